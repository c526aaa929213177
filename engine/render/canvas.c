#include "render/canvas.h"

#include "render/backend.h"

struct Print {
    Shared shared;
    Canvas *canvas;
    bool with_before_effect;
    bool used;
    Surface image, before_effect; // The copy, if there is one.
};

static size_t bytes_of(const Print *print) {
    Size size = print->image.size;
    return (size_t)size.width * (size_t)size.height * (print->before_effect.texture ? 8 : 4);
}

static void delete_copy(Print *print) {
    Backend *backend = print->canvas->backend;
    if (!print->image.texture) return;
    size_t index = 0;
    while (backend->prints.items[index] != print) index++;
    array_remove(&backend->prints, index);
    backend->print_bytes -= bytes_of(print);
    gpu_delete_surface(backend->gpu, &print->image);
    gpu_delete_surface(backend->gpu, &print->before_effect);
}

// Gives the canvas's print a copy, so that the two can part.
static void part_with_print(Canvas *canvas) {
    Backend *backend = canvas->backend;
    Print *print = canvas->print;
    canvas->print = NULL;
    if (!print || print->image.texture) return;
    gpu_copy_surface(backend->gpu, &canvas->image, &print->image);
    if (print->with_before_effect) {
        gpu_copy_surface(backend->gpu, &canvas->before_effect, &print->before_effect);
    }
    array_push(&backend->prints, print);
    backend->print_bytes += bytes_of(print);
}

static void keep_to_budget(Backend *backend) {
    while (backend->print_bytes > PRINT_BUDGET) delete_copy(backend->prints.items[0]);
}

void canvas_will_change(Canvas *canvas) {
    part_with_print(canvas);
    keep_to_budget(canvas->backend);
}

void canvas_note_use(Canvas *canvas) {
    if (canvas->print) canvas->print->used = true;
}

void canvas_note_wipe(Canvas *canvas) {
    if (!canvas->print || canvas->print->used) return;
    delete_copy(canvas->print);
    canvas->print = NULL;
}

static void delete_surfaces(Canvas *canvas) {
    Gpu *gpu = canvas->backend->gpu;
    gpu_delete_surface(gpu, &canvas->image);
    gpu_delete_surface(gpu, &canvas->before_effect);
    gpu_delete_surface(gpu, &canvas->copy);
    for (int i = 0; i < 2 * WORK_LEVELS; i++) gpu_delete_surface(gpu, &canvas->work[i / 2][i % 2]);
    gpu_delete_stencil(gpu, canvas->stencil);
    canvas->stencil = 0;
    canvas->blank = true;
}

void canvas_resize(Canvas *canvas, Size size) {
    canvas_will_change(canvas);
    delete_surfaces(canvas);
    canvas->size = size;
}

void canvas_stretch(Canvas *canvas, Size size) {
    Backend *backend = canvas->backend;
    Surface stretched = {0};
    if (!canvas->blank) {
        gpu_target_surface(backend->gpu, &stretched, size);
        job_copy(backend, (Source){canvas->image.texture, SAMPLE_LINEAR}, vec2(0, 0), vec2(0, 0),
                 EQUATION_REPLACE);
    }
    canvas_resize(canvas, size);
    canvas->image = stretched;
    canvas->blank = !stretched.texture;
}

void canvas_release(Canvas *canvas) {
    canvas_resize(canvas, (Size){0});
    queue_free(&canvas->queue);
}

void canvas_target(Canvas *canvas) {
    Gpu *gpu = canvas->backend->gpu;
    gpu_target_surface(gpu, &canvas->image, canvas->size);
    if (canvas->blank) gpu_clear(gpu, false);
    canvas->blank = false;
}

Source canvas_source(Canvas *canvas, const Canvas *target) {
    bool blank = canvas->blank;
    canvas_target(canvas);
    canvas->blank = blank; // A read must leave no trace, since the backlog may drop it.
    if (canvas != target) return (Source){.texture = canvas->image.texture};
    gpu_copy_surface(canvas->backend->gpu, &canvas->image, &canvas->copy);
    return (Source){.texture = canvas->copy.texture};
}

Canvas *canvas_read_by(const Backend *backend, const Command *command) {
    if (command->type == COMMAND_SAMPLER) return command->sampler.canvas;
    int layer = command->type == COMMAND_BATCH ? batch_layer(&command->batch) : -1;
    return layer < 0 ? NULL : backend->canvases.items[layer];
}

void canvas_swap_images(Canvas *canvas) {
    ASSERT(!canvas->print);
    Surface image = canvas->image;
    canvas->image = canvas->before_effect;
    canvas->before_effect = image;
}

static void destroy_print(Shared *shared) {
    Print *print = (Print *)shared;
    if (print->canvas->print == print) print->canvas->print = NULL;
    delete_copy(print);
    free(print);
}

Print *canvas_take_print(Canvas *canvas, bool with_before_effect) {
    if (canvas->blank) return NULL;
    if (!canvas->print) {
        Print print = {
            {.destroy = destroy_print}, canvas, .with_before_effect = with_before_effect};
        canvas->print = memory_copy(&print, sizeof print);
    }
    shared_retain(&canvas->print->shared);
    return canvas->print;
}

void print_release(Print *print) {
    if (print) shared_release(&print->shared);
}

bool canvas_return_to(Canvas *canvas, Print *print, Size size) {
    if (print && print == canvas->print) return true;
    bool lost = print && !print->image.texture;
    part_with_print(canvas);
    if (!size_equal(size, canvas->size)) delete_surfaces(canvas);
    canvas->size = size;
    if (!print) canvas->blank = true;
    if (print && !lost) {
        Gpu *gpu = canvas->backend->gpu;
        gpu_copy_surface(gpu, &print->image, &canvas->image);
        if (print->with_before_effect) {
            gpu_copy_surface(gpu, &print->before_effect, &canvas->before_effect);
        }
        canvas->print = print;
        canvas->blank = false;
    }
    keep_to_budget(canvas->backend);
    return !lost;
}
