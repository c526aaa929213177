// Queues parts of textures on a layer. Nothing outside the part is ever sampled, at any position or
// zoom. The result is texel * tint + flash, and the flash's alpha is ignored.
#pragma once
#include "render/layer.h"
#include "render/texture.h"

// `part` is in texels from the top left, and is cut to the texture. A NULL texture draws nothing.
static ALWAYS_INLINE Sprite sprite_of(Render *render, Texture *texture, Rect part) {
    if (!texture) return (Sprite){0};
    const Sprite *whole = texture_sprite(render, texture);
    Vec2 from = vec2(MAX(part.x, 0), MAX(part.y, 0)), texel = texture->texel;
    Vec2 to =
        vec2(MIN(part.x + part.width, whole->size.x), MIN(part.y + part.height, whole->size.y));
    if (!(from.x < to.x && from.y < to.y)) return (Sprite){0};
    return (Sprite){
        .source = whole->source,
        .from = vec2_add(whole->from, vec2(from.x * texel.x, from.y * texel.y)),
        .to = vec2_add(whole->from, vec2(to.x * texel.x, to.y * texel.y)),
        .size = vec2_sub(to, from),
    };
}

// `placed` takes the sprite's texels, from (0, 0) at its top left, to the layer's pixels: the
// layer's transform is not applied.
static ALWAYS_INLINE void draw_sprite_absolute(Layer *layer, const Sprite *sprite, Transform placed,
                                               Color tint, Color flash) {
    if (!layer_admits_sized(layer, &placed, sprite->size, 0) || !sprite->source.texture) return;
    unsigned uses = flash >> 8 ? USES_SPRITES | USES_SECOND_COLOR : USES_SPRITES;
    Instance *instance = queue_instance(&layer->canvas->queue, layer->blend, sprite->source, uses);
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
static ALWAYS_INLINE void draw_sprite(Layer *layer, const Sprite *sprite, const Transform *local,
                                      Color tint, Color flash) {
    draw_sprite_absolute(layer, sprite, transform_multiply(&layer->transform, local), tint, flash);
}

// Upright and at its own size.
static ALWAYS_INLINE void draw_sprite_at(Layer *layer, const Sprite *sprite, Vec2 top_left,
                                         Color tint, Color flash) {
    draw_sprite_absolute(layer, sprite, transform_moved(&layer->transform, top_left), tint, flash);
}
