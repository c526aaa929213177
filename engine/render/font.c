#include "render/font.h"

#include "platform/embedded.h"
#include "render/face.h"
#include "render/state.h"

#include FT_SIZES_H

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) value = value << 8 | bytes[i];
    return value;
}

// A system's FreeType reads more formats than an exported game's, so we keep to those of both.
static bool has_known_signature(Span file) {
    static const char *const signatures[] = {"\0\1\0\0", "OTTO", "true", "ttcf", "wOFF", "STAR"};
    for (size_t i = 0; i < COUNT_OF(signatures) && file.size >= 4; i++) {
        if (memcmp(file.data, signatures[i], 4) == 0) return true;
    }
    return false;
}

// FreeType passes over the tables that a TrueType or OpenType file has lost, and shows blanks.
static bool is_cut_short(Span file) {
    enum { HEADER = 12, ENTRY = 16 };
    const uint8_t *bytes = file.data;
    if (file.size < HEADER) return true;
    if (memcmp(bytes, "\0\1\0\0", 4) != 0 && memcmp(bytes, "OTTO", 4) != 0) return false;
    size_t table_count = big_endian(bytes + 4, 2);
    if (HEADER + table_count * ENTRY > file.size) return true;
    for (size_t i = 0; i < table_count; i++) {
        const uint8_t *entry = bytes + HEADER + i * ENTRY;
        uint64_t end = (uint64_t)big_endian(entry + 8, 4) + big_endian(entry + 12, 4);
        if (end > (uint64_t)file.size + 3) return true; // Some count the last table's padding.
    }
    return false;
}

static Face *open_face(Fonts *fonts, Span file) {
    for (size_t i = 0; i < fonts->faces.count; i++) {
        Face *face = fonts->faces.items[i];
        if (face->file_size != file.size || memcmp(face->file, file.data, file.size) != 0) continue;
        face->users++;
        return face;
    }
    if (!has_known_signature(file) || is_cut_short(file)) return NULL;
    if (!fonts->library && FT_Init_FreeType(&fonts->library)) return NULL;
    Face face = {.file = memory_copy(file.data, file.size), .file_size = file.size, .users = 1};
    if (FT_New_Memory_Face(fonts->library, face.file, (FT_Long)file.size, 0, &face.ft)) {
        free(face.file);
        return NULL;
    }
    // Icon fonts have a symbol map in place of a Unicode one.
    if (!face.ft->charmap && face.ft->num_charmaps) FT_Set_Charmap(face.ft, face.ft->charmaps[0]);
    array_push(&fonts->faces, memory_copy(&face, sizeof face));
    return array_last(&fonts->faces);
}

static void close_face(Fonts *fonts, Face *face) {
    if (--face->users) return;
    size_t index = 0;
    while (fonts->faces.items[index] != face) index++;
    array_remove(&fonts->faces, index);
    FT_Done_Face(face->ft);
    free(face->file);
    free(face);
}

static bool set_size(Font *font, int size, Error *error) {
    FT_Face face = font->face->ft;
    if (FT_New_Size(face, &font->size)) return fail(error, "it is damaged");
    FT_Activate_Size(font->size);
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size)) {
        FT_Done_Size(font->size);
        if (!face->num_fixed_sizes) return fail(error, "it cannot be scaled to size %d", size);
        return fail(error, "it is a bitmap font that lacks size %d; try %d", size,
                    (int)((face->available_sizes[0].y_ppem + 32) / 64));
    }
    font->line_height = (int)(font->size->metrics.height / 64);
    font->ascent = (int)((font->size->metrics.ascender + 63) / 64);
    return true;
}

Font *font_load(Render *render, const char *name, Span file, int size, FontStyle style,
                Error *error) {
    Fonts *fonts = &render->fonts;
    Font loaded = {.style = style, .face = open_face(fonts, file)};
    if (!loaded.face) {
        fail(error, "it is damaged, cut short, or not a TrueType, OpenType or BDF font");
        return NULL;
    }
    if (!set_size(&loaded, size, error)) {
        close_face(fonts, loaded.face);
        return NULL;
    }
    Font *font = memory_copy(&loaded, sizeof loaded);
    font->pages = NEW_ARRAY(Glyph **, face_page_count(font->face));
    font->handle = pool_add(&fonts->pool, font);
    if (name) {
        size_t number = (size_t)names_add(&fonts->names, name);
        if (number == fonts->by_name.count) array_push(&fonts->by_name, (Handle){0});
        fonts->by_name.items[number] = font->handle;
    }
    return font;
}

Font *font_load_built_in(Render *render, const char *name, int scale) {
    Error error;
    return font_load(render, name, embedded_find("font.otf"), BUILT_IN_FONT_SIZE * scale,
                     FONT_ROUGH, &error);
}

static void release_font(Render *render, void *object) {
    Font *font = object;
    glyphs_free(render, font);
    FT_Done_Size(font->size);
    close_face(&render->fonts, font->face);
    array_free(&font->fallbacks);
    free(font);
}

void font_unload(Render *render, Handle handle) {
    Font *font = pool_remove(&render->fonts.pool, handle);
    if (font) render_retire(render, release_font, font);
}

Font *font_get(const Render *render, Handle handle) {
    return pool_get(&render->fonts.pool, handle);
}

Font *font_named(const Render *render, const char *name) {
    int number = names_find(&render->fonts.names, name);
    return number < 0 ? NULL : font_get(render, render->fonts.by_name.items[number]);
}

const Names *font_names(const Render *render) {
    return &render->fonts.names;
}

void fonts_free(Fonts *fonts) {
    if (fonts->library) FT_Done_FreeType(fonts->library);
    array_free(&fonts->faces);
    pool_free(&fonts->pool);
    names_free(&fonts->names);
    array_free(&fonts->by_name);
}
