// Images that can be drawn. Keep the Handle and look the texture up at each use: a pointer is good
// until the next step begins, even if the texture is unloaded meanwhile.
#pragma once
#include "base/handle.h"
#include "render/atlas.h"
#include "render/render.h"

typedef struct {
    bool smooth;      // Drawn with mipmaps and linear filtering, not by the nearest texel.
    bool interpolate; // A shader's sampler reads it with linear filtering.
    Size fit;         // Unless zero, a larger image is scaled down to fit inside this.
} TextureOptions;

typedef struct Texture {
    int width, height;
    TextureOptions options;
    struct Texels *texels; // Held.
    Sprite whole;          // With no source until it is next drawn.
    Vec2 texel;            // The size of one, in the coordinates of `whole`.
} Texture;

// Takes over the image, even on failure, which means that the graphics card cannot hold it.
bool texture_create(Render *render, Image image, TextureOptions options, Handle *handle,
                    Error *error);

// Draws that are already queued still show it.
void texture_unload(Render *render, Handle handle);

// NULL if it has been unloaded.
Texture *texture_get(const Render *render, Handle handle);

// Puts the texture on the graphics card, and fills in `whole`. It goes in the atlas, unless it is
// large or smooth or a game's draw shader is in use, which is promised the image alone.
SELDOM void texture_place(Render *render, Texture *texture);

static inline const Sprite *texture_sprite(Render *render, Texture *texture) {
    if (!texture->whole.source.texture) texture_place(render, texture);
    return &texture->whole;
}

// The texture by itself, outside the atlas, for a shader's sampler.
Source texture_for_sampler(Render *render, Texture *texture);

// Swaps in a new image, which it takes over as texture_create does.
bool texture_replace(Render *render, Texture *texture, Image image, Error *error);

static inline size_t texture_bytes(const Texture *texture) {
    return (size_t)texture->width * (size_t)texture->height * 4;
}

static inline Rect texture_bounds(const Texture *texture) {
    return (Rect){0, 0, (float)texture->width, (float)texture->height};
}
