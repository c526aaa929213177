#include "render/glyph_sizes.h"

#include "render/face.h"
#include "render/state.h"

// Text that is larger still is stretched.
enum { LARGEST_SIZE = 400, WIDEST_OUTLINE = 64, IDLE_STEPS_KEPT = STEPS_PER_SECOND / 2 };

// NULL if the font cannot be had in that size.
static GlyphSet *set_of_size(Render *render, GlyphSet *original, int size) {
    for (size_t i = 0; i < render->glyph_sizes.count; i++) {
        GlyphSize *known = &render->glyph_sizes.items[i];
        if (known->original != original || known->size != size) continue;
        known->idle_steps = 0;
        return known->resized;
    }
    GlyphSet *resized = glyph_set_resized(original, size);
    if (!resized) return NULL;
    heap_hold(&resized->shared);
    array_push(&render->glyph_sizes, (GlyphSize){original, resized, size, 0});
    return resized;
}

void snap_sprite(const Layer *layer, Sprite *sprite, Transform *placed) {
    // A native layer's glyphs come in whole sizes, and are a few per cent off.
    bool native = layer->kind == LAYER_NATIVE;
    Vec2 density = native ? layer_density(layer) : vec2(1, 1);
    float tolerance = native ? 0.07f : 1e-4f;
    if (placed->x_axis.y != 0 || placed->y_axis.x != 0 ||
        !(fabsf(placed->x_axis.x * density.x - 1) < tolerance) ||
        !(fabsf(placed->y_axis.y * density.y - 1) < tolerance)) {
        return;
    }
    Vec2 pixel = vec2(1 / density.x, 1 / density.y);
    *placed = (Transform){{pixel.x, 0},
                          {0, pixel.y},
                          {ceilf(placed->origin.x * density.x - 0.5f) * pixel.x,
                           ceilf(placed->origin.y * density.y - 0.5f) * pixel.y}};
    const Batch *open = layer->canvas->queue.open;
    if (sprite->source.sampling == SAMPLE_MIPMAPS) return;
    bool joins = open && open->source.texture == sprite->source.texture &&
                 open->source.sampling == SAMPLE_LINEAR;
    sprite->source.sampling = joins ? SAMPLE_LINEAR : SAMPLE_NEAREST;
}

// Changes the glyph for one that has the layer's own pixels, and gives how much larger that is.
static float sharpen(Layer *layer, Glyph **glyph, Transform *placed) {
    GlyphSet *original = (*glyph)->set;
    if (!original->face || (*glyph)->sign) return 1;
    Vec2 density = layer_density(layer);
    float wanted = (float)original->pixel_size * transform_zoom(placed) * MAX(density.x, density.y);
    int size = wanted > 1 ? (int)MIN(wanted + 0.5f, MAX(LARGEST_SIZE, original->pixel_size)) : 1;
    GlyphSet *set =
        size == original->pixel_size ? NULL : set_of_size(layer->render, original, size);
    if (!set) return 1;
    float growth = (float)size / (float)original->pixel_size;
    *glyph = glyph_at(set, (*glyph)->index);
    placed->x_axis = vec2_scale(placed->x_axis, 1 / growth);
    placed->y_axis = vec2_scale(placed->y_axis, 1 / growth);
    return growth;
}

void draw_placed_glyph(Layer *layer, Glyph *glyph, Transform placed, GlyphLook look) {
    Vec2 ink = {(float)glyph->size.width, (float)glyph->size.height};
    Transform box = transform_moved(&placed, vec2((float)glyph->left, -(float)glyph->top));
    if (!layer_admits(layer, &box, ink, 2 + (float)look.outline) || ink.x == 0) return;

    bool native = layer->kind == LAYER_NATIVE;
    float growth = native ? sharpen(layer, &glyph, &placed) : 1;
    Color tint = look.color, flash = 0;
    if (look.outline) {
        glyph = glyph_outline(glyph,
                              (int)CLAMP((float)look.outline * growth + 0.5f, 1, WIDEST_OUTLINE));
    } else if (glyph_is_emoji(glyph)) {
        tint = look.silhouette ? look.color & 0xFF : look.color | ~0xFFu;
        flash = look.silhouette ? look.color : 0;
    }
    if (!glyph->painted) font_paint_glyph(glyph);
    Sprite sprite = glyph->sprite;
    placed = transform_moved(&placed, glyph->corner);
    if (native || look.snaps) snap_sprite(layer, &sprite, &placed);
    draw_sprite_absolute(layer, &sprite, placed, tint, flash);
}

static void release_set(Backend *backend, void *set) {
    backlog_hold(backend, &((GlyphSet *)set)->shared, GLYPH_SET_BYTES);
    heap_drop(&((GlyphSet *)set)->shared);
}

void glyph_sizes_age(Render *render) {
    size_t kept = 0;
    array_each (known, &render->glyph_sizes) {
        if (known->idle_steps++ < IDLE_STEPS_KEPT) {
            render->glyph_sizes.items[kept++] = *known;
        } else {
            render_retire(render, release_set, known->resized);
        }
    }
    render->glyph_sizes.count = kept;
}

void glyph_sizes_free(Render *render) {
    array_each (known, &render->glyph_sizes) release_set(render->backend, known->resized);
    array_free(&render->glyph_sizes);
}
