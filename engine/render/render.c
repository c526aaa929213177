#include "render/render.h"

#include "render/frame.h"
#include "render/sheet.h"
#include "render/state.h"

Render *render_create(void) {
    Render *render = NEW(Render);
    layer_init(&render->hud, render, (Size){IMAGE_MAX_SIDE, IMAGE_MAX_SIDE});
    return render;
}

void render_retire(Render *render, Release *release, void *object) {
    array_push(&render->retired, (Retired){release, object});
}

static void release_retired(Render *render) {
    array_each (retired, &render->retired) retired->release(render, retired->object);
    render->retired.count = 0;
}

static void unload_all(Render *render, const Pool *pool, void (*unload)(Render *, Handle)) {
    for (uint32_t slot = 0; slot < pool->slots.count; slot++) {
        unload(render, (Handle){slot, pool->slots.items[slot].generation});
    }
}

void render_destroy(Render *render) {
    unload_all(render, &render->fonts.pool, font_unload);
    unload_all(render, &render->sheets, sheet_unload);
    unload_all(render, &render->textures, texture_unload);
    array_each (shader, &render->shaders) {
        if (*shader) shader_destroy(render, *shader);
    }
    release_retired(render);
    array_free(&render->retired);
    array_free(&render->shaders);
    fonts_free(&render->fonts);
    pool_free(&render->sheets);
    pool_free(&render->textures);
    atlas_free(&render->atlas, render->gpu);

    array_each (layer, &render->layers) {
        layer_release(*layer);
        free(*layer);
    }
    array_free(&render->layers);
    names_free(&render->layer_names);
    layer_release(&render->hud);
    frame_free(render);

    for (int i = 0; i < VARIANT_COUNT; i++) program_delete(render->gpu, &render->variants[i]);
    program_delete(render->gpu, &render->copy_program);
    if (render->gpu) gpu_destroy(render->gpu);
    free(render);
}

bool render_start(Render *render, Size game, GlLoader *loader, Error *error) {
    render->game = game;
    if (loader && !render->gpu) render->gpu = gpu_create(loader, error);
    if (loader && !render->gpu) return false;
    render->hud.visible = render->gpu != NULL;
    return gpu_can_hold(render->gpu, game, error) ||
           fail(error, "the game is too large: %s", error->message);
}

void render_begin_step(Render *render) {
    array_each (layer, &render->layers) queue_clear(&(*layer)->queue);
    if (!render->stepped) render->frame.listed.count = 0;
    release_retired(render);
    render->stepped = true;
}

void render_begin_frame(Render *render) {
    array_each (layer, &render->layers) {
        (render->stepped ? queue_keep : queue_rewind)(&(*layer)->queue);
    }
    frame_begin(render);
    render->frame_filter = render->filter;
    render->draw_calls = 0;
}

void render_end_frame(Render *render) {
    array_each (layer, &render->layers) (*layer)->effect_to_undo = false;
    frame_end(render);
    render->stepped = false;
}

int render_draw_calls(const Render *render) {
    return render->draw_calls;
}
