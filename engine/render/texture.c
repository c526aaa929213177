#include "render/texture.h"

#include "render/resample.h"
#include "render/sprite.h"
#include "render/state.h"

static void release_texture(Render *render, void *object) {
    Texture *texture = object;
    atlas_remove(&render->atlas, texture->spot);
    gpu_delete_texture(render->gpu, texture->own);
    free(texture);
}

// Its image goes at once. What is on the graphics card stays for the draws that are queued.
static void retire_texture(Render *render, Texture *texture) {
    image_free(&texture->image);
    render_retire(render, release_texture, texture);
}

bool texture_replace(Render *render, Texture *texture, Image image, Error *error) {
    if (texture->options.fit.width) resample_to_fit(&image, texture->options.fit);
    if (!gpu_can_hold(render->gpu, (Size){image.width, image.height}, error)) {
        image_free(&image);
        return false;
    }
    if (texture->width) retire_texture(render, memory_copy(texture, sizeof *texture));
    *texture = (Texture){image.width, image.height, texture->options, .image = image};
    if (!render->gpu) image_free(&texture->image);
    return true;
}

bool texture_create(Render *render, Image image, TextureOptions options, Handle *handle,
                    Error *error) {
    Texture texture = {.options = options};
    if (!texture_replace(render, &texture, image, error)) return false;
    *handle = pool_add(&render->textures, memory_copy(&texture, sizeof texture));
    return true;
}

bool texture_load(Render *render, Span file, TextureOptions options, Handle *handle, Error *error) {
    Image image;
    return image_decode(file, &image, error) &&
           texture_create(render, image, options, handle, error);
}

bool texture_reload(Render *render, Handle handle, Span file, Error *error) {
    Texture *texture = texture_get(render, handle);
    if (!texture) return true;
    Image image;
    return image_decode(file, &image, error) && texture_replace(render, texture, image, error);
}

void texture_unload(Render *render, Handle handle) {
    Texture *texture = pool_remove(&render->textures, handle);
    if (texture) retire_texture(render, texture);
}

Texture *texture_get(const Render *render, Handle handle) {
    return pool_get(&render->textures, handle);
}

static bool suits_atlas(const Texture *texture) {
    return !texture->options.smooth && atlas_accepts(texture->width, texture->height);
}

static Source own_source(Render *render, Texture *texture, Sampling unless_smooth) {
    bool smooth = texture->options.smooth;
    if (!texture->own && texture->image.pixels) {
        if (smooth) resample_spread_edges(&texture->image);
        Size size = {texture->width, texture->height};
        texture->own = gpu_create_texture(render->gpu, size, texture->image.pixels, smooth);
        if (!suits_atlas(texture)) image_free(&texture->image);
    }
    return (Source){texture->own, smooth ? SAMPLE_MIPMAPS : unless_smooth};
}

Source texture_for_sampler(Render *render, Texture *texture) {
    return own_source(render, texture,
                      texture->options.interpolate ? SAMPLE_LINEAR : SAMPLE_NEAREST);
}

Sprite sprite_of(Render *render, Texture *texture, Rect part) {
    if (!texture) return (Sprite){0};
    float width = (float)texture->width, height = (float)texture->height;
    Vec2 from = vec2(MAX(part.x, 0), MAX(part.y, 0));
    Vec2 to = vec2(MIN(part.x + part.width, width), MIN(part.y + part.height, height));
    if (!(from.x < to.x && from.y < to.y)) return (Sprite){0};

    Sprite sprite = {.size = vec2_sub(to, from)};
    if (render->draw_shader || !suits_atlas(texture)) {
        sprite.source = own_source(render, texture, SAMPLE_NEAREST);
        sprite.from = vec2(from.x / width, from.y / height);
        sprite.to = vec2(to.x / width, to.y / height);
        return sprite;
    }
    if (!texture->spot.texture && texture->image.pixels) {
        texture->spot = atlas_add(&render->atlas, render->gpu, &texture->image);
    }
    Vec2 corner = vec2((float)texture->spot.x, (float)texture->spot.y);
    sprite.source.texture = texture->spot.texture;
    sprite.from = vec2_scale(vec2_add(corner, from), 1.0f / ATLAS_SIDE);
    sprite.to = vec2_scale(vec2_add(corner, to), 1.0f / ATLAS_SIDE);
    return sprite;
}
