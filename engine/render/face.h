// A font file opened by FreeType, for font.c and glyph.c. Fonts of any size and style share one.
#pragma once
#include "render/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum { GLYPHS_PER_PAGE = 64 };

typedef struct Face {
    FT_Face ft;
    void *file;
    size_t file_size;
    int users;
} Face;

static inline size_t face_page_count(const Face *face) {
    return (size_t)face->ft->num_glyphs / GLYPHS_PER_PAGE + 1;
}

// Releases all the glyphs of a font.
void glyphs_free(Render *render, Font *font);
