#include "render/texture.h"

#include "render/state.h"

// A texture's pixels, outside the heap. They go to the graphics card when they are first drawn.
typedef struct Texels {
    Shared shared;
    Backend *backend;
    size_t bytes; // As they count in the backend.
    Image image;  // Kept only while the atlas or `own` may yet need it.
    AtlasSpot spot;
    uint32_t own;
} Texels;

static void destroy_texels(Shared *shared) {
    Texels *texels = (Texels *)shared;
    Backend *backend = texels->backend;
    backend->texture_bytes -= texels->bytes;
    atlas_remove(&backend->atlas, texels->spot);
    gpu_delete_texture(backend->gpu, texels->own);
    image_free(&texels->image);
    free(texels);
}

static void hold_texels(Backend *backend, Texture *texture, Image image) {
    Texels texels = {{.destroy = destroy_texels}, backend, .image = image};
    texels.bytes = texture_bytes(texture);
    backend->texture_bytes += texels.bytes;
    if (!backend->gpu) image_free(&texels.image);
    texture->texels = memory_copy(&texels, sizeof texels);
    heap_hold(&texture->texels->shared);
}

static void release_texture(Backend *backend, void *object) {
    Texture *texture = object;
    backlog_hold(backend, &texture->texels->shared, texture->texels->bytes);
    heap_drop(&texture->texels->shared);
    heap_free(texture);
}

// What is on the graphics card stays for the draws that are queued. The image goes at once, so that
// a loop may load and unload any number, unless a snapshot may return to it.
static void retire_texture(Render *render, Texture *texture) {
    if (texture->texels->shared.users == 1) image_free(&texture->texels->image);
    render_retire(render, release_texture, texture);
}

bool texture_replace(Render *render, Texture *texture, Image image, Error *error) {
    Size fit = texture->options.fit;
    if (fit.width) image_shrink_to_fit(&image, fit.width, fit.height);
    if (!gpu_can_hold(render->backend->gpu, (Size){image.width, image.height}, error)) {
        image_free(&image);
        return false;
    }
    if (texture->texels) retire_texture(render, heap_copy(texture, sizeof *texture));
    *texture = (Texture){image.width, image.height, .options = texture->options};
    hold_texels(render->backend, texture, image);
    return true;
}

bool texture_create(Render *render, Image image, TextureOptions options, Handle *handle,
                    Error *error) {
    Texture texture = {.options = options};
    if (!texture_replace(render, &texture, image, error)) return false;
    *handle = pool_add(&render->textures, heap_copy(&texture, sizeof texture));
    return true;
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
    Texels *texels = texture->texels;
    bool smooth = texture->options.smooth;
    if (!texels->own && texels->image.pixels) {
        if (smooth) image_spread_edges(&texels->image);
        Size size = {texture->width, texture->height};
        texels->own = gpu_create_texture(render->backend->gpu, size, texels->image.pixels, smooth);
        if (!suits_atlas(texture)) image_free(&texels->image);
    }
    return (Source){texels->own, smooth ? SAMPLE_MIPMAPS : unless_smooth};
}

Source texture_for_sampler(Render *render, Texture *texture) {
    return own_source(render, texture,
                      texture->options.interpolate ? SAMPLE_LINEAR : SAMPLE_NEAREST);
}

void texture_place(Render *render, Texture *texture) {
    Texels *texels = texture->texels;
    Sprite *whole = &texture->whole;
    whole->size = vec2((float)texture->width, (float)texture->height);
    if (render->draw_shader || !suits_atlas(texture)) {
        whole->source = own_source(render, texture, SAMPLE_NEAREST);
        whole->from = vec2(0, 0);
        whole->to = vec2(1, 1);
        texture->texel = vec2(1 / whole->size.x, 1 / whole->size.y);
        return;
    }
    if (!texels->spot.texture && texels->image.pixels) {
        texels->spot = atlas_add(&render->backend->atlas, render->backend->gpu, &texels->image);
    }
    *whole = atlas_sprite(texels->spot, whole->size);
    texture->texel = vec2(1.0f / ATLAS_SIDE, 1.0f / ATLAS_SIDE);
}
