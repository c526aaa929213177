// Queues parts of textures on a layer. Nothing outside the part is ever sampled, at any position or
// zoom. The result is texel * tint + flash, and the flash's alpha is ignored.
#pragma once
#include "render/layer.h"
#include "render/texture.h"

// A part of a texture, ready to be drawn any number of times. Do not keep it while Lua runs.
typedef struct {
    Source source;
    Vec2 from, to; // Texture coordinates.
    Vec2 size;     // In texels.
} Sprite;

// `part` is in texels from the top left, and is cut to the texture. A NULL texture draws nothing.
Sprite sprite_of(Render *render, Texture *texture, Rect part);

// `placed` takes the sprite's texels, from (0, 0) at its top left, to the layer's pixels: the
// layer's transform is not applied.
static inline void draw_sprite_absolute(Layer *layer, const Sprite *sprite, Transform placed,
                                        Color tint, Color flash) {
    if (!layer_admits(layer, &placed, sprite->size, 0) || !sprite->source.texture) return;
    unsigned uses = flash >> 8 ? USES_SPRITES | USES_FLASH : USES_SPRITES;
    Instance *instance = queue_instance(&layer->queue, layer->blend, sprite->source, uses);
    if (!instance) return;
    instance->transform = placed;
    instance->size = sprite->size;
    instance->sprite.from = sprite->from;
    instance->sprite.to = sprite->to;
    instance->kind = KIND_SPRITE;
    instance->color = tint;
    instance->second_color = flash;
}

// `local` places the sprite's texels, and is applied before the layer's transform.
static inline void draw_sprite(Layer *layer, const Sprite *sprite, const Transform *local,
                               Color tint, Color flash) {
    draw_sprite_absolute(layer, sprite, transform_multiply(&layer->transform, local), tint, flash);
}

// Upright and at its own size.
static inline void draw_sprite_at(Layer *layer, const Sprite *sprite, Vec2 top_left, Color tint,
                                  Color flash) {
    draw_sprite_absolute(layer, sprite, transform_moved(&layer->transform, top_left), tint, flash);
}
