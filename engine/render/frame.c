#include "render/frame.h"

#include "platform/window.h"
#include "render/state.h"

bool frame_add_layer(Layer *layer, Vec2 offset) {
    PlacementList *listed = &layer->render->frame.listed;
    if (listed->count >= QUEUE_LIMIT) return false;
    layer->ever_used = layer->render->frame.names_layers = true;
    if (layer->visible) array_push(listed, (Placement){layer, offset});
    return true;
}

void frame_begin(Render *render) {
    Frame *frame = &render->frame;
    if (render->stepped) frame->listed_by_steps = frame->listed.count;
    frame->state = FRAME_OPEN;
    render->backend->backlog.needs_frame = false;
}

static void gather_layers(const Render *render, PlacementList *list) {
    list->count = 0;
    array_each (placement, &render->frame.listed) array_push(list, *placement);
    if (!list->count) {
        array_each (layer, &render->layers) array_push(list, (Placement){.layer = *layer});
    }
    array_each (placement, list) {
        const Layer *layer = placement->layer;
        placement->offset.x +=
            layer->scroll.x * (float)render->game.width / (float)layer->size.width;
        placement->offset.y +=
            layer->scroll.y * (float)render->game.height / (float)layer->size.height;
    }
}

void frame_end(Render *render) {
    Frame *frame = &render->frame;
    gather_layers(render, &frame->shown);
    array_each (layer, &render->layers) {
        (*layer)->ever_used |= (*layer)->lately_rendered && !frame->names_layers;
        (*layer)->lately_rendered = false;
    }
    frame->names_layers = false;
    frame->listed.count = frame->listed_by_steps; // For a frame with no step before it.
    frame->state = FRAME_IN_LAYERS;
}

// Paints layers over the target, which is `area` pixels large.
static void draw_layers(Render *render, const PlacementList *list, Size area) {
    array_each (placement, list) {
        const Layer *layer = placement->layer;
        Vec2 shift = vec2(placement->offset.x / (float)render->game.width,
                          placement->offset.y / (float)render->game.height);
        if (layer->canvas->blank || !(fabsf(shift.x) < 1 && fabsf(shift.y) < 1)) continue;
        // Shrinking by the nearest pixel would drop whole rows.
        bool linear = layer->kind == LAYER_NATIVE ? !size_equal(layer->canvas->size, area)
                                                  : area.width < render->game.width;
        Source pixels = {layer->canvas->image.texture, linear ? SAMPLE_LINEAR : SAMPLE_NEAREST};
        job_copy(render->backend, pixels, shift, layer_overhang(layer), EQUATION_PREMULTIPLIED);
    }
}

// Whether the last frame has detail that is finer than the game's pixels.
static bool is_fine(const Render *render) {
    array_each (placement, &render->frame.shown) {
        const Canvas *canvas = placement->layer->canvas;
        Vec2 offset = placement->offset;
        if (canvas->blank) continue;
        if (offset.x != floorf(offset.x) || offset.y != floorf(offset.y)) return true;
        if (!size_equal(canvas->size, render->game)) return true;
    }
    return false;
}

void frame_flatten(Render *render) {
    Backend *backend = render->backend;
    Size size = is_fine(render) ? backend->resolution : render->game;
    gpu_target_surface(backend->gpu, &backend->picture, size);
    gpu_clear(backend->gpu, true);
    draw_layers(render, &render->frame.shown, size);
}

void frame_preserve(Render *render) {
    if (!render->backend->gpu || render->frame.state != FRAME_IN_LAYERS) return;
    render->frame.state = FRAME_IN_PICTURE;
    backlog_preserve_frame(render);
}

// Compositing at the game's size and scaling up once touches far fewer pixels than scaling up each
// layer.
static bool is_better_flattened(const Render *render) {
    int count = 0;
    array_each (placement, &render->frame.shown) count += !placement->layer->canvas->blank;
    return count > 1 && !is_fine(render);
}

// Paints the layers of the list, or with none the last frame, between black bars.
static void show(Render *render, const PlacementList *list, Viewport viewport) {
    Backend *backend = render->backend;
    gpu_clear(backend->gpu, true);
    int bottom = viewport.window.height - viewport.y - viewport.picture.height;
    gpu_begin_area(backend->gpu, viewport.x, bottom, viewport.picture);
    if (list || render->frame.state != FRAME_IN_PICTURE) {
        draw_layers(render, list ? list : &render->frame.shown, viewport.picture);
    } else {
        bool shrinks = viewport.picture.width < backend->picture.size.width;
        Source pixels = {backend->picture.texture, shrinks ? SAMPLE_LINEAR : SAMPLE_NEAREST};
        job_copy(backend, pixels, vec2(0, 0), vec2(0, 0), EQUATION_REPLACE);
    }
    gpu_end_area(backend->gpu);
}

void render_present(Render *render, Viewport viewport) {
    Gpu *gpu = render->backend->gpu;
    if (!gpu) return;
    backlog_flush(render->backend);
    if (is_better_flattened(render)) frame_preserve(render);
    gpu_target_window(gpu, viewport.window);
    show(render, NULL, viewport);
}

static Viewport viewport_of_pictures(const Render *render) {
    const Window *window = render->backend->window;
    if (window && window_is_sized(window)) return window_viewport(window);
    return (Viewport){.window = render->game, .picture = render->game};
}

Size render_picture_size(const Render *render) {
    return viewport_of_pictures(render).window;
}

static Image black_image(Size size) {
    Image image = image_blank(size.width, size.height);
    for (size_t i = 0; i < (size_t)size.width * size.height; i++) image.pixels[4 * i + 3] = 255;
    return image;
}

static Image read_layers(Render *render, const PlacementList *list) {
    Gpu *gpu = render->backend->gpu;
    Viewport viewport = viewport_of_pictures(render);
    if (!gpu) return black_image(viewport.window);
    backlog_flush(render->backend);
    Surface surface = {0};
    gpu_target_surface(gpu, &surface, viewport.window);
    show(render, list, viewport);
    Image image = gpu_read_target(gpu, viewport.window);
    gpu_delete_surface(gpu, &surface);
    return image;
}

Image render_read_frame(Render *render) {
    return read_layers(render, NULL);
}

Image render_capture(Render *render) {
    PlacementList list = {0};
    gather_layers(render, &list);
    array_each (placement, &list) layer_note_read(placement->layer);
    Image image = read_layers(render, &list);
    array_free(&list);
    return image;
}

void frame_free(Render *render) {
    array_free(&render->frame.listed);
    array_free(&render->frame.shown);
}
