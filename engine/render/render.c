#include "render/render.h"

#include "platform/window.h"
#include "render/clip.h"
#include "render/frame.h"
#include "render/glyph_sizes.h"
#include "render/hud.h"
#include "render/sheet.h"
#include "render/sightings.h"
#include "render/state.h"

Render *render_create(void) {
    Render *render = HEAP_NEW(Render);
    render->backend = NEW(Backend);
    hud_init(render);
    return render;
}

void render_retire(Render *render, Release *release, void *object) {
    array_push(&render->retired, (Retired){release, object});
}

static void release_retired(Render *render) {
    array_each (retired, &render->retired) retired->release(render->backend, retired->object);
    render->retired.count = 0;
}

static void unload_all(Render *render, const Pool *pool, void (*unload)(Render *, Handle)) {
    for (uint32_t slot = 0; slot < pool->slots.count; slot++) {
        unload(render, (Handle){slot, pool->slots.items[slot].generation});
    }
}

static void destroy_backend(Backend *backend) {
    ASSERT(!backend->texture_bytes && !backend->keepsake_bytes); // No snapshot is left.
    array_each (canvas, &backend->canvases) {
        canvas_release(*canvas);
        free(*canvas);
    }
    array_free(&backend->canvases);
    array_free(&backend->prints);
    queue_free(&backend->enlarged);
    array_free(&backend->line_body);
    array_free(&backend->line_edges);
    layout_free(&backend->layout);
    light_scratch_free(&backend->light_scratch);
    faces_free(backend);
    atlas_free(&backend->atlas, backend->gpu);
    gpu_delete_surface(backend->gpu, &backend->picture);
    for (int i = 0; i < VARIANT_COUNT; i++) program_delete(backend->gpu, &backend->variants[i]);
    for (int i = 0; i < STAGE_COUNT; i++) program_delete(backend->gpu, &backend->stages[i]);
    program_delete(backend->gpu, &backend->copy_program);
    if (backend->gpu) gpu_destroy(backend->gpu);
    free(backend);
}

void render_destroy(Render *render) {
    backlog_discard(render->backend);
    keepsake_drop(render);
    unload_all(render, &render->fonts.pool, font_unload);
    unload_all(render, &render->sheets, sheet_unload);
    unload_all(render, &render->textures, texture_unload);
    array_each (shader, &render->shaders) {
        if (*shader) shader_destroy(render, *shader);
    }
    glyph_sizes_free(render);
    release_retired(render);
    array_free(&render->retired);
    array_free(&render->shaders);
    fonts_free(&render->fonts);
    pool_free(&render->sheets);
    pool_free(&render->textures);
    layers_free(render);
    frame_free(render);
    hud_free(render);
    heap_free(render->scouting);
    destroy_backend(render->backend);
    heap_free(render);
}

void render_follow_window(Render *render, const Window *window) {
    render->backend->window = window;
}

static void measure_window(Render *render) {
    Backend *backend = render->backend;
    const Window *window = backend->window;
    bool real = backend->gpu && window && (window_is_on_screen(window) || window_is_sized(window));
    Size size = real ? window_viewport(window).picture : render->game;
    Error error;
    if (!size.width || !size.height || !gpu_can_hold(backend->gpu, size, &error))
        size = render->game;
    backend->resolution = size;
}

bool render_start(Render *render, Size game, GlLoader *loader, Error *error) {
    Backend *backend = render->backend;
    render->game = game;
    if (loader && !backend->gpu) backend->gpu = gpu_create(loader, error);
    if (loader && !backend->gpu) return false;
    backend->hud.layer.visible = backend->gpu != NULL;
    measure_window(render);
    if (!gpu_can_hold(backend->gpu, render_picture_size(render), error) &&
        !size_equal(game, render_picture_size(render))) {
        return fail(error, "the window is too large: %s", error->message);
    }
    return gpu_can_hold(backend->gpu, game, error) ||
           fail(error, "the game is too large: %s", error->message);
}

// Drivers finish a program only when something is drawn with it.
static void warm_up(Backend *backend, unsigned variant) {
    Gpu *gpu = backend->gpu;
    Program *program = &backend->variants[variant];
    program_use_built_in(gpu, program, variant);
    program_set_uniform(gpu, program->layer_size, uniform_vec2(1, 1));
    gpu_draw_instances(gpu, 0, 1, 6);
}

void render_prepare(Render *render) {
    Backend *backend = render->backend;
    Gpu *gpu = backend->gpu;
    unsigned boxes = USES_BOXES | (render->filter == FILTER_SMOOTH ? VARIANT_SMOOTH : 0);
    const unsigned variants[] = {VARIANT_GENERAL, USES_SPRITES, boxes, boxes | USES_SPRITES};
    const Size size = {1, 1};
    Surface target = {0};
    gpu_target_surface(gpu, &target, size);
    Source source = {.texture = gpu_create_texture(gpu, size, &(Color){0}, false)};
    gpu_bind_source(gpu, UNIT_SOURCE, source);
    gpu_upload_edges(gpu, &(Edge){0}, 1);
    gpu_upload_instances(gpu, &(Instance){.transform = TRANSFORM_IDENTITY, .size = {1, 1}}, 1);
    gpu_set_equation(gpu, EQUATION_ALPHA);
    for (size_t i = 0; i < COUNT_OF(variants); i++) warm_up(backend, variants[i]);
    program_use_copy(gpu, &backend->copy_program);
    gpu_delete_texture(gpu, source.texture);
    gpu_delete_surface(gpu, &target);
    backend->prepared = true;
}

void render_begin_step(Render *render) {
    keepsake_drop(render);
    array_each (layer, &render->layers) {
        queue_clear(&(*layer)->canvas->queue);
        clip_repeat(*layer);
        (*layer)->unseen = false;
    }
    glyph_sizes_age(render);
    if (!render->stepped) render->frame.listed.count = 0;
    release_retired(render);
    render->stepped = true;
}

void render_begin_frame(Render *render) {
    keepsake_drop(render);
    array_each (layer, &render->layers) {
        (render->stepped ? queue_keep : queue_rewind)(&(*layer)->canvas->queue);
        if (!render->stepped) clip_repeat(*layer);
    }
    Scouting *scouting = render->scouting;
    if (scouting) {
        scouting->lines_of_text.count = scouting->shapes.count = scouting->widgets.count = 0;
        scouting->under_camera = scouting->under_latest = 0;
    }
    measure_window(render);
    frame_begin(render);
    render->frame_filter = render->filter;
    render->draw_calls = 0;
}

void render_end_frame(Render *render) {
    array_each (layer, &render->layers) {
        (*layer)->effect_to_undo = false;
        layer_note_read(*layer);
    }
    frame_end(render);
    render->stepped = false;
}

void render_set_hurried(Render *render, bool hurried) {
    if (!hurried) backlog_flush(render->backend);
    render->backend->backlog.collecting = hurried;
}

int render_draw_calls(const Render *render) {
    return render->draw_calls;
}
