#include "base/text.h"
#include "render/face.h"
#include "render/state.h"

#include FT_BITMAP_H
#include FT_SIZES_H

// A damaged font may claim any size for a glyph. One that claims more is left blank.
enum { GLYPH_MAX_SIDE = 2 * FONT_MAX_SIZE };

static bool load_into_slot(const Font *font, uint32_t index, FT_Int32 flags) {
    FT_Activate_Size(font->size);
    if (font->style == FONT_ROUGH) flags |= FT_LOAD_TARGET_MONO;
    return FT_Load_Glyph(font->face->ft, index, flags) == 0;
}

static Glyph *measure_glyph(Font *font, uint32_t index) {
    Glyph *glyph = NEW(Glyph);
    *glyph = (Glyph){.font = font, .index = index};
    if (!load_into_slot(font, index, FT_LOAD_DEFAULT)) return glyph;
    FT_GlyphSlot slot = font->face->ft->glyph;
    glyph->advance = (int)CLAMP(slot->advance.x / 64, -GLYPH_MAX_SIDE, GLYPH_MAX_SIDE);
    if (MAX(slot->bitmap.width, slot->bitmap.rows) > GLYPH_MAX_SIDE) return glyph;
    glyph->left = slot->bitmap_left;
    glyph->top = slot->bitmap_top;
    glyph->size = (Size){(int)slot->bitmap.width, (int)slot->bitmap.rows};
    return glyph;
}

static Glyph *glyph_at(Font *font, uint32_t index) {
    if (index >= (uint32_t)font->face->ft->num_glyphs) index = 0;
    Glyph ***page = &font->pages[index / GLYPHS_PER_PAGE];
    if (!*page) *page = NEW_ARRAY(Glyph *, GLYPHS_PER_PAGE);
    Glyph **glyph = &(*page)[index % GLYPHS_PER_PAGE];
    if (!*glyph) *glyph = measure_glyph(font, index);
    return *glyph;
}

static Glyph *own_glyph(Font *font, uint32_t codepoint) {
    uint32_t index = FT_Get_Char_Index(font->face->ft, codepoint);
    if (!index) return NULL;
    Glyph *glyph = glyph_at(font, index);
    if (codepoint < ASCII_COUNT) font->ascii[codepoint] = glyph;
    return glyph;
}

static bool is_control(uint32_t codepoint) {
    return codepoint < ' ' || (codepoint >= 0x80 && codepoint < 0xA0);
}

// Joiners, direction marks, variation selectors and the byte-order mark.
static bool is_invisible(uint32_t codepoint) {
    return (codepoint >= 0x200B && codepoint <= 0x200F) ||
           (codepoint >= 0xFE00 && codepoint <= 0xFE0F) || codepoint == 0xFEFF;
}

Glyph *font_find_glyph(Render *render, Font *font, uint32_t codepoint) {
    if (is_control(codepoint)) return NULL;
    Glyph *glyph = own_glyph(font, codepoint);
    for (size_t i = 0; !glyph && i < font->fallbacks.count; i++) {
        Font *fallback = font_get(render, font->fallbacks.items[i]);
        if (fallback) glyph = own_glyph(fallback, codepoint);
    }
    return glyph;
}

Glyph *font_choose_glyph(Render *render, Font *font, uint32_t codepoint) {
    if (is_control(codepoint) || is_invisible(codepoint)) return NULL;
    Glyph *glyph = font_find_glyph(render, font, codepoint);
    if (glyph) return glyph;
    // Many pixel fonts leave their own sign for a missing character blank.
    glyph = glyph_at(font, 0);
    Glyph *question_mark = glyph->size.height > 1 ? NULL : own_glyph(font, '?');
    return question_mark ? question_mark : glyph;
}

// White, with the coverage in alpha, and `border` transparent pixels all round.
static Image image_of(FT_Library library, const FT_Bitmap *bitmap, int border) {
    FT_Bitmap grey;
    FT_Bitmap_Init(&grey);
    bool usable = FT_Bitmap_Convert(library, bitmap, &grey, 1) == 0 && grey.num_grays > 1;
    Image image = image_blank((int)bitmap->width + 2 * border, (int)bitmap->rows + 2 * border);
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        memset(image.pixels + 4 * i, 255, 3);
    }
    for (size_t y = 0; usable && y < grey.rows; y++) {
        uint8_t *row = image.pixels + ((y + border) * image.width + border) * 4;
        for (size_t x = 0; x < grey.width; x++) {
            row[4 * x + 3] =
                (uint8_t)(grey.buffer[y * grey.width + x] * 255 / (grey.num_grays - 1));
        }
    }
    FT_Bitmap_Done(library, &grey);
    return image;
}

static void store_image(Render *render, Glyph *glyph, const Image *image) {
    Sprite *sprite = &glyph->sprite;
    Size size = {image->width, image->height};
    Error error;
    sprite->size = vec2((float)size.width, (float)size.height);
    if (atlas_accepts(size.width, size.height)) {
        glyph->spot = atlas_add(&render->atlas, render->gpu, image);
        *sprite = atlas_sprite(glyph->spot, sprite->size);
    } else if (gpu_can_hold(render->gpu, size, &error)) {
        sprite->source.texture = gpu_create_texture(render->gpu, size, image->pixels, false);
        sprite->to = vec2(1, 1);
    }
}

void font_paint_glyph(Render *render, Glyph *glyph) {
    const Font *font = glyph->font;
    glyph->painted = true;
    if (!glyph->size.width || !glyph->size.height) return;
    if (!load_into_slot(font, glyph->index, FT_LOAD_RENDER)) return;

    FT_GlyphSlot slot = font->face->ft->glyph;
    int border = font->style == FONT_LINEAR; // For the edge to fade into.
    Image image = image_of(render->fonts.library, &slot->bitmap, border);
    bool inked = false;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        inked |= image.pixels[4 * i + 3];
    if (inked) store_image(render, glyph, &image);
    image_free(&image);
    glyph->sprite.source.sampling = border ? SAMPLE_LINEAR : SAMPLE_NEAREST;
    glyph->corner = vec2((float)slot->bitmap_left - border, -(float)slot->bitmap_top - border);
}

static void free_glyph(Render *render, Glyph *glyph) {
    if (glyph->spot.texture) {
        atlas_remove(&render->atlas, glyph->spot);
    } else {
        gpu_delete_texture(render->gpu, glyph->sprite.source.texture);
    }
    free(glyph);
}

void glyphs_free(Render *render, Font *font) {
    for (size_t number = 0; number < face_page_count(font->face); number++) {
        Glyph **page = font->pages[number];
        for (int i = 0; page && i < GLYPHS_PER_PAGE; i++) {
            if (page[i]) free_glyph(render, page[i]);
        }
        free(page);
    }
    free(font->pages);
}
