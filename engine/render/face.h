// The bulk of fonts, outside the heap, for the files that open and paint them.
#pragma once
#include "render/font.h"
#include "render/punctuation.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum { GLYPHS_PER_PAGE = 64 };

// Roughly, what a set's painted glyphs take.
enum { GLYPH_SET_BYTES = 64 << 10 };

// A damaged font may claim any size for a glyph. One that claims more is left blank.
enum { GLYPH_MAX_SIDE = 2 * FONT_MAX_SIZE };

// A font file opened by FreeType. Fonts of any size and style share one.
typedef struct Face {
    FT_Face ft;
    void *file;
    size_t file_size;
    int users;
    struct hb_font_t *shaper; // Made when it is first needed.
    enum {
        EMOJI_NONE,
        EMOJI_LAYERS,
        EMOJI_PICTURES
    } emoji; // With pictures, its sets have no size.
} Face;

// A face at one size and in one style, and those of its glyphs that have been asked for.
typedef struct GlyphSet {
    Shared shared;
    Backend *backend;
    Face *face;
    FT_Size size;
    int pixel_size;
    struct GlyphSet *original; // Retained, if this is that set at another size.
    FontStyle style;
    Glyph ***pages; // By glyph index, in two levels.

    struct Alphabet *alphabet; // A bitmap font has this, and no face, size or pages.

    int built_in_scale; // Zero for a game's font.
    Glyph *signs[PUNCTUATION_COUNT];
} GlyphSet;

static inline size_t face_page_count(const Face *face) {
    return (size_t)face->ft->num_glyphs / GLYPHS_PER_PAGE + 1;
}

// The same face and style at another size, or NULL if it cannot be scaled.
GlyphSet *glyph_set_resized(GlyphSet *original, int size);

Glyph *glyph_at(GlyphSet *set, uint32_t index);
void glyphs_free(GlyphSet *set);

// The glyph's pixels, with its `corner` filled in. They are none if it is blank. The caller frees
// them.
Image glyph_image(Glyph *glyph);

// Puts them on the graphics card, as its sprite.
void glyph_store_image(Glyph *glyph, const Image *image);

// Gives back the glyph's room on the graphics card.
void glyph_release(const Glyph *glyph);

// Gives a name to a font whose glyphs are new. One that has the name already takes them instead.
Font *font_install(Render *render, const char *name, const Font *opened);

// NULL if it has none. A glyph's index is its codepoint.
Glyph *alphabet_find(const struct Alphabet *alphabet, uint32_t codepoint);
Image alphabet_image(const struct Alphabet *alphabet, const Glyph *glyph, int border);
