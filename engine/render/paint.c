#include "render/paint.h"

#include "render/frame.h"
#include "render/state.h"

// The state of one run through a queue.
typedef struct {
    Render *render;
    Gpu *gpu;
    Layer *layer;
    Size size;
    bool smooth;
    const Shader *draw_shader;

    Stencil stencil;
    bool stencil_cleared;

    // The samplers that have been given a picture. Each has a unit of its own.
    const Command *samplers[UNIT_EDGES];
} Pass;

static void clear_if_blank(Layer *layer) {
    Gpu *gpu = layer->render->gpu;
    gpu_target_surface(gpu, &layer->image, layer->size);
    if (layer->blank) gpu_clear(gpu, false);
    layer->blank = false;
}

static void swap_images(Layer *layer) {
    Surface image = layer->image;
    layer->image = layer->before_effect;
    layer->before_effect = image;
    layer->effect_to_undo = !layer->effect_to_undo;
}

// A layer's pixels as a texture. Nothing can be read while it is painted, so `target` is copied.
static Source source_of(Layer *layer, const Layer *target) {
    clear_if_blank(layer);
    if (layer != target) return (Source){.texture = layer->image.texture};
    gpu_copy_surface(layer->render->gpu, &layer->image, &layer->copy);
    return (Source){.texture = layer->copy.texture};
}

// Makes the layer's image the target again, with the stencil as it was.
static void resume(Pass *pass) {
    Layer *layer = pass->layer;
    clear_if_blank(layer);
    if (pass->stencil != STENCIL_OFF) {
        gpu_attach_stencil(pass->gpu, &layer->image, &layer->stencil);
        if (!pass->stencil_cleared) gpu_clear_stencil(pass->gpu);
        pass->stencil_cleared = true;
    }
    gpu_set_stencil(pass->gpu, pass->stencil);
}

static void change_stencil(Pass *pass, Stencil mode) {
    // A test does nothing unless a mask came since the stencil was last off.
    if (pass->stencil == STENCIL_OFF && mode != STENCIL_MASK) return;
    pass->stencil = mode;
    resume(pass);
}

// Points a sampler back at the source, as it was before it was given a picture.
static void release_unit(Pass *pass, int unit) {
    const Command *command = pass->samplers[unit];
    shader_set_uniform(pass->render, command->shader, command->uniform, uniform_int(UNIT_SOURCE));
    gpu_bind_source(pass->gpu, unit, (Source){0});
    pass->samplers[unit] = NULL;
}

// The unit that was asked for, unless another sampler has it. Zero if all are taken.
static int claim_unit(Pass *pass, const Command *command) {
    int free_unit = 0;
    for (int unit = UNIT_EDGES - 1; unit > UNIT_SOURCE; unit--) {
        const Command *holder = pass->samplers[unit];
        if (holder && holder->shader == command->shader && holder->uniform == command->uniform) {
            release_unit(pass, unit);
        }
        if (!pass->samplers[unit]) free_unit = unit;
    }
    int wanted = command->sampler.unit;
    return wanted > UNIT_SOURCE && !pass->samplers[wanted] ? wanted : free_unit;
}

static void give_sampler(Pass *pass, const Command *command) {
    int unit = claim_unit(pass, command);
    if (!unit) return;
    Source source = command->sampler.source;
    if (command->sampler.layer) {
        gpu_set_stencil(pass->gpu, STENCIL_OFF);
        source = source_of(command->sampler.layer, pass->layer);
        resume(pass);
    }
    gpu_bind_source(pass->gpu, unit, source);
    shader_set_uniform(pass->render, command->shader, command->uniform, uniform_int(unit));
    pass->samplers[unit] = command;
}

static void apply_effect(Pass *pass, const Shader *effect) {
    Layer *layer = pass->layer;
    gpu_set_stencil(pass->gpu, STENCIL_OFF);
    gpu_target_surface(pass->gpu, &layer->before_effect, layer->size);
    gpu_clear(pass->gpu, false);
    program_use(pass->gpu, &effect->program);
    gpu_bind_source(pass->gpu, UNIT_SOURCE, (Source){.texture = layer->image.texture});
    gpu_set_equation(pass->gpu, EQUATION_REPLACE);
    gpu_draw_quad(pass->gpu);
    swap_images(layer);
    for (int unit = 0; unit < UNIT_EDGES; unit++) {
        if (pass->samplers[unit] && pass->samplers[unit]->shader == effect)
            release_unit(pass, unit);
    }
    resume(pass);
}

static const Program *use_program_for(Pass *pass, const Batch *batch) {
    if (pass->draw_shader && !(batch->uses & USES_LONG_POLYGONS)) {
        const Program *program = &pass->draw_shader->program;
        program_use(pass->gpu, program);
        program_set_uniform(pass->gpu, program->aa_width, uniform_float(pass->smooth));
        return program;
    }
    unsigned variant = batch->uses & ~(unsigned)USES_LONG_POLYGONS;
    if (pass->smooth && variant & (USES_BOXES | USES_POLYGONS)) variant |= VARIANT_SMOOTH;
    if (pass->stencil == STENCIL_MASK) variant |= VARIANT_MASK;
    program_use_built_in(pass->gpu, &pass->render->variants[variant], variant);
    return &pass->render->variants[variant];
}

static void draw_batch(Pass *pass, const Command *command) {
    const Queue *queue = &pass->layer->queue;
    const Command *next = command + 1, *end = queue->commands.items + queue->commands.count;
    while (next < end && next->type != COMMAND_BATCH) next++;
    const Batch *batch = &command->batch;
    size_t count = (next < end ? next->batch.first : queue->instances.count) - batch->first;

    const Program *program = use_program_for(pass, batch);
    UniformValue size = uniform_vec2((float)pass->size.width, (float)pass->size.height);
    program_set_uniform(pass->gpu, program->layer_size, size);
    gpu_bind_source(pass->gpu, UNIT_SOURCE, batch->source);
    gpu_set_equation(pass->gpu, (Equation)batch->blend);
    gpu_draw_instances(pass->gpu, batch->first - queue->start.instances, count);
    if (pass->layer != &pass->render->hud) pass->render->draw_calls++;
}

static void run_queue(Pass *pass) {
    const Queue *queue = &pass->layer->queue;
    size_t first = queue->start.instances, count = queue->instances.count - first;
    if (count) gpu_upload_instances(pass->gpu, queue->instances.items + first, count);
    if (queue->edges.count > queue->start.edges) {
        gpu_upload_edges(pass->gpu, queue->edges.items, queue->edges.count);
    }
    for (size_t i = queue->start.commands; i < queue->commands.count; i++) {
        const Command *command = &queue->commands.items[i];
        switch (command->type) {
        case COMMAND_BATCH: draw_batch(pass, command); break;
        case COMMAND_STENCIL: change_stencil(pass, command->stencil); break;
        case COMMAND_EFFECT: apply_effect(pass, command->shader); break;
        case COMMAND_SAMPLER: give_sampler(pass, command); break;
        case COMMAND_UNIFORM:
            shader_set_uniform(pass->render, command->shader, command->uniform, command->value);
            break;
        }
    }
    for (int unit = 0; unit < UNIT_EDGES; unit++) {
        if (pass->samplers[unit]) release_unit(pass, unit);
    }
    if (pass->stencil != STENCIL_OFF) gpu_set_stencil(pass->gpu, STENCIL_OFF);
}

bool paint_layer(Layer *layer, bool clear_first) {
    Render *render = layer->render;
    Queue *queue = &layer->queue;
    layer->ever_rendered = true;
    if (clear_first) paint_clear(layer);
    if (queue->commands.count > queue->start.commands) {
        Filter mode = render->frame.state == FRAME_OPEN ? render->frame_filter : render->filter;
        Pass pass = {
            .render = render,
            .gpu = render->gpu,
            .layer = layer,
            .size = layer->size,
            .smooth = (layer->filter == FILTER_DEFAULT ? mode : layer->filter) == FILTER_SMOOTH,
            .draw_shader = render->draw_shader,
        };
        frame_preserve(render);
        clear_if_blank(layer);
        run_queue(&pass);
    }
    bool whole = !queue->overflowed;
    queue_finish(queue);
    return whole;
}

void paint_clear(Layer *layer) {
    if (!layer->blank) frame_preserve(layer->render);
    layer->blank = true;
    layer->effect_to_undo = false;
}

void paint_from(Layer *target, Layer *source, const Shader *effect) {
    Render *render = target->render;
    if (!render->gpu) return;
    frame_preserve(render);
    Source pixels = source_of(source, target);
    clear_if_blank(target);
    if (effect) {
        program_use(render->gpu, &effect->program);
    } else {
        program_use_copy(render->gpu, &render->copy_program);
        program_set_uniform(render->gpu, render->copy_program.offset, uniform_vec2(0, 0));
    }
    gpu_bind_source(render->gpu, UNIT_SOURCE, pixels);
    gpu_set_equation(render->gpu, EQUATION_ALPHA);
    gpu_draw_quad(render->gpu);
}

void paint_undo_effect(Layer *layer) {
    if (!layer->effect_to_undo) return;
    frame_preserve(layer->render);
    swap_images(layer);
}

void paint_on_window(Layer *layer, Size window) {
    Render *render = layer->render;
    if (layer->queue.commands.count) {
        gpu_target_window(render->gpu, window);
        run_queue(&(Pass){.render = render, .gpu = render->gpu, .layer = layer, .size = window});
    }
    queue_clear(&layer->queue);
}
