#include "render/font.h"

#include "base/file_kind.h"
#include "platform/embedded.h"
#include "render/emoji.h"
#include "render/shaper.h"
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

static Face *open_face(Backend *backend, Span file) {
    for (size_t i = 0; i < backend->faces.count; i++) {
        Face *face = backend->faces.items[i];
        if (face->file_size != file.size || memcmp(face->file, file.data, file.size) != 0) continue;
        face->users++;
        return face;
    }
    if (!has_known_signature(file) || is_cut_short(file)) return NULL;
    if (!backend->freetype && FT_Init_FreeType(&backend->freetype)) return NULL;
    Face face = {.file = memory_copy(file.data, file.size), .file_size = file.size, .users = 1};
    if (FT_New_Memory_Face(backend->freetype, face.file, (FT_Long)file.size, 0, &face.ft)) {
        free(face.file);
        return NULL;
    }
    // Icon fonts have a symbol map in place of a Unicode one.
    if (!face.ft->charmap && face.ft->num_charmaps) FT_Set_Charmap(face.ft, face.ft->charmaps[0]);
    array_push(&backend->faces, memory_copy(&face, sizeof face));
    emoji_detect(array_last(&backend->faces));
    return array_last(&backend->faces);
}

static void close_face(Backend *backend, Face *face) {
    if (--face->users) return;
    size_t index = 0;
    while (backend->faces.items[index] != face) index++;
    array_remove(&backend->faces, index);
    shaper_close(face);
    FT_Done_Face(face->ft);
    free(face->file);
    free(face);
}

static bool make_size(const Face *opened, int pixels, FT_Size *size, Error *error) {
    FT_Face face = opened->ft;
    if (opened->emoji == EMOJI_PICTURES) return true;
    if (FT_New_Size(face, size)) return fail(error, "it is damaged");
    FT_Activate_Size(*size);
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixels) == 0) return true;
    FT_Done_Size(*size);
    if (!face->num_fixed_sizes) return fail(error, "it cannot be scaled to size %d", pixels);
    return fail(error, "it is a bitmap font that lacks size %d; try %d", pixels,
                (int)((face->available_sizes[0].y_ppem + 32) / 64));
}

static void destroy_glyph_set(Shared *shared) {
    GlyphSet *set = (GlyphSet *)shared;
    glyphs_free(set);
    if (set->size) FT_Done_Size(set->size);
    close_face(set->backend, set->face);
    if (set->original) shared_release(&set->original->shared);
    free(set);
}

GlyphSet *glyph_set_resized(GlyphSet *original, int size) {
    Face *face = original->face;
    GlyphSet set = {
        {.destroy = destroy_glyph_set}, original->backend,       face, .pixel_size = size,
        .original = original,           .style = original->style};
    Error error;
    if (!face || !(FT_IS_SCALABLE(face->ft) || face->emoji) ||
        !make_size(face, size, &set.size, &error))
        return NULL;
    face->users++;
    shared_retain(&original->shared);
    set.pages = NEW_ARRAY(Glyph **, face_page_count(face));
    return memory_copy(&set, sizeof set);
}

static bool open_font(Backend *backend, Font *font, Span file, int size, FontStyle style,
                      Error *error) {
    GlyphSet set = {{.destroy = destroy_glyph_set},
                    backend,
                    open_face(backend, file),
                    .pixel_size = size,
                    .style = style};
    if (!set.face) {
        fail(error, "it is damaged, cut short, or not a TrueType, OpenType or BDF font");
        file_kind_explain(file, USE_FONT, error);
        return false;
    }
    if (!make_size(set.face, size, &set.size, error)) {
        close_face(backend, set.face);
        return false;
    }
    set.pages = NEW_ARRAY(Glyph **, face_page_count(set.face));
    *font = (Font){.glyphs = memory_copy(&set, sizeof set)};
    if (set.size) {
        font->line_height = (int)(set.size->metrics.height / 64);
        font->ascent = (int)((set.size->metrics.ascender + 63) / 64);
    } else {
        emoji_measure_lines(font);
    }
    return true;
}

void font_open_built_in(Backend *backend, Font *font, int scale) {
    Error error;
    Span file = embedded_find("font.otf");
    if (open_font(backend, font, file, BUILT_IN_FONT_SIZE * scale, FONT_ROUGH, &error)) {
        font->glyphs->built_in_scale = scale;
    }
}

Shared *font_shared(const Font *font) {
    return &font->glyphs->shared;
}

static Font *add_font(Fonts *fonts, const char *name, const Font *opened) {
    Font *font = heap_copy(opened, sizeof *opened);
    heap_hold(font_shared(font));
    font->handle = pool_add(&fonts->pool, font);
    size_t number = (size_t)names_add(&fonts->names, name);
    if (number == fonts->by_name.count) array_push(&fonts->by_name, (Handle){0});
    fonts->by_name.items[number] = font->handle;
    return font;
}

Font *font_load(Render *render, const char *name, Span file, int size, FontStyle style,
                Error *error) {
    Font font;
    if (!open_font(render->backend, &font, file, size, style, error)) return NULL;
    return add_font(&render->fonts, name, &font);
}

Font *font_load_built_in(Render *render, const char *name, int scale) {
    Font font;
    font_open_built_in(render->backend, &font, scale);
    return add_font(&render->fonts, name, &font);
}

static void release_font(Backend *backend, void *object) {
    Font *font = object;
    backlog_hold(backend, font_shared(font), GLYPH_SET_BYTES);
    heap_drop(font_shared(font));
    array_free(&font->fallbacks);
    heap_free(font);
}

Font *font_install(Render *render, const char *name, const Font *opened) {
    opened->glyphs->backend = render->backend;
    Font *font = font_named(render, name);
    if (!font) return add_font(&render->fonts, name, opened);
    Font old = {.glyphs = font->glyphs};
    render_retire(render, release_font, heap_copy(&old, sizeof old));
    font->line_height = opened->line_height;
    font->ascent = opened->ascent;
    font->glyphs = opened->glyphs;
    memset(font->ascii, 0, sizeof font->ascii);
    heap_hold(font_shared(font));
    return font;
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

void faces_free(Backend *backend) {
    ASSERT(!backend->faces.count);
    if (backend->freetype) FT_Done_FreeType(backend->freetype);
    array_free(&backend->faces);
}

void fonts_free(Fonts *fonts) {
    pool_free(&fonts->pool);
    names_free(&fonts->names);
    array_free(&fonts->by_name);
}
