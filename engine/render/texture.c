#include "render/texture.h"

#include "render/resample.h"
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

void texture_place(Render *render, Texture *texture) {
    Sprite *whole = &texture->whole;
    whole->size = vec2((float)texture->width, (float)texture->height);
    if (render->draw_shader || !suits_atlas(texture)) {
        whole->source = own_source(render, texture, SAMPLE_NEAREST);
        whole->from = vec2(0, 0);
        whole->to = vec2(1, 1);
        texture->texel = vec2(1 / whole->size.x, 1 / whole->size.y);
        return;
    }
    if (!texture->spot.texture && texture->image.pixels) {
        texture->spot = atlas_add(&render->atlas, render->gpu, &texture->image);
    }
    *whole = atlas_sprite(texture->spot, whole->size);
    texture->texel = vec2(1.0f / ATLAS_SIDE, 1.0f / ATLAS_SIDE);
}
