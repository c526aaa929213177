#include "render/job.h"

#include "render/backend.h"
#include "render/effects.h"
#include "render/native.h"
#include "render/shader.h"

// The state of one run through a queue.
typedef struct {
    Gpu *gpu;
    Canvas *canvas;
    const Queue *queue;
    Size size;
    bool smooth;
    const Shader *draw_shader;
    Vec2 scale;

    Stencil stencil;
    Clip clip;
    bool uses_stencil; // Or the depth test, anywhere in the queue.

    // The samplers that have been given a picture. Each has a unit of its own.
    const Command *samplers[UNIT_EDGES];
} Pass;

// Turns every test off, so that something else can be painted.
static void suspend(Pass *pass) {
    gpu_set_stencil(pass->gpu, STENCIL_OFF, CLIP_NONE);
    gpu_end_area(pass->gpu);
}

// The first pixel whose centre lies at the place or after it.
static int first_pixel(float place, float scale, int count) {
    return (int)CLAMP(ceilf(place * scale - 0.5f), 0, (float)count);
}

static void set_scissor(Pass *pass) {
    Size size = pass->size;
    int left = first_pixel(pass->clip.low.x, pass->scale.x, size.width);
    int right = first_pixel(pass->clip.high.x, pass->scale.x, size.width);
    int top = first_pixel(pass->clip.low.y, pass->scale.y, size.height);
    int bottom = first_pixel(pass->clip.high.y, pass->scale.y, size.height);
    gpu_set_scissor(pass->gpu, left, size.height - bottom, (Size){right - left, bottom - top});
}

// Makes the canvas's image the target again, with the tests as they should be.
static void resume(Pass *pass) {
    Canvas *canvas = pass->canvas;
    suspend(pass);
    canvas_target(canvas);
    if (pass->uses_stencil) gpu_target_with_stencil(pass->gpu, &canvas->image, &canvas->stencil);
    if (pass->clip.stage != CLIP_NONE) set_scissor(pass);
    if (pass->clip.stage == CLIP_MARKING) gpu_clear_clip_marks(pass->gpu);
    gpu_set_stencil(pass->gpu, pass->stencil, pass->clip.stage);
}

static void change_stencil(Pass *pass, Stencil mode) {
    // A test does nothing unless a mask came since the stencil was last off.
    if (pass->stencil == STENCIL_OFF && mode != STENCIL_MASK) return;
    pass->stencil = mode;
    resume(pass);
}

static void change_clip(Pass *pass, Clip clip) {
    pass->clip = clip;
    resume(pass);
}

static Source read_canvas(Pass *pass, Canvas *canvas) {
    suspend(pass);
    Source source = canvas_source(canvas, pass->canvas);
    resume(pass);
    return source;
}

// Points a sampler back at the source, as it was before it was given a picture.
static void release_unit(Pass *pass, int unit) {
    const Command *command = pass->samplers[unit];
    shader_set_uniform(command->shader, command->uniform, uniform_int(UNIT_SOURCE));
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
    Canvas *canvas = command->sampler.canvas;
    Source source = canvas ? read_canvas(pass, canvas) : command->sampler.source;
    gpu_bind_source(pass->gpu, unit, source);
    shader_set_uniform(command->shader, command->uniform, uniform_int(unit));
    pass->samplers[unit] = command;
}

static void apply_effect(Pass *pass, const Shader *effect) {
    Canvas *canvas = pass->canvas;
    suspend(pass);
    gpu_target_surface(pass->gpu, &canvas->before_effect, canvas->size);
    gpu_clear(pass->gpu, false);
    program_use(pass->gpu, &effect->program);
    gpu_bind_source(pass->gpu, UNIT_SOURCE, (Source){.texture = canvas->image.texture});
    gpu_set_equation(pass->gpu, EQUATION_REPLACE);
    gpu_draw_quad(pass->gpu);
    canvas_swap_images(canvas);
    for (int unit = 0; unit < UNIT_EDGES; unit++) {
        if (pass->samplers[unit] && pass->samplers[unit]->shader == effect)
            release_unit(pass, unit);
    }
    resume(pass);
}

static void apply_stock_effect(Pass *pass, const Effect *effect) {
    suspend(pass);
    effect_paint(pass->canvas, effect, pass->scale, pass->smooth);
    resume(pass);
}

// Adds the lights up beside the layer, and multiplies the layer by the sum.
static void draw_lights(Pass *pass, const Batch *batch, size_t count) {
    Gpu *gpu = pass->gpu;
    Backend *backend = pass->canvas->backend;
    Surface *sum = &pass->canvas->work[0][0];
    Program *program = &backend->stages[STAGE_LIGHT];
    suspend(pass);
    gpu_target_surface(gpu, sum, pass->size);
    gpu_fill(gpu, pass->queue->instances.items[batch->first].color); // The ambient light.
    program_use_stage(gpu, program, STAGE_LIGHT);
    program_set_uniform(gpu, program->layer_size,
                        uniform_vec2((float)pass->size.width, (float)pass->size.height));
    gpu_set_equation(gpu, EQUATION_SUM);
    gpu_draw_instances(gpu, batch->first + 1 - pass->queue->start.instances, count - 1, 3);
    resume(pass);
    job_copy(backend, (Source){.texture = sum->texture}, vec2(0, 0), vec2(0, 0), EQUATION_MULTIPLY);
}

static bool is_premultiplied(const Batch *batch) {
    return batch->blend > BLEND_ADDITIVE || batch_layer(batch) >= 0;
}

static const Program *use_program_for(Pass *pass, const Batch *batch) {
    bool premultiplied = is_premultiplied(batch);
    if (pass->draw_shader && !premultiplied &&
        !(batch->uses & (USES_LONG_POLYGONS | USES_MESHES))) {
        const Program *program = &pass->draw_shader->program;
        program_use(pass->gpu, program);
        program_set_uniform(pass->gpu, program->aa_width, uniform_float(pass->smooth));
        return program;
    }
    // What replaces cannot be mixed with what lies under its edge.
    bool replaces = batch->blend == BLEND_REPLACE, smooth = pass->smooth && !replaces;
    unsigned variant = batch->uses & USES_OF_VARIANTS;
    if (smooth && variant & (USES_BOXES | USES_POLYGONS)) variant |= VARIANT_SMOOTH;
    if (pass->stencil == STENCIL_MASK) variant |= VARIANT_MASK;
    if (premultiplied) variant |= VARIANT_PREMULTIPLIED;
    Backend *backend = pass->canvas->backend;
    if (backend->prepared && !backend->variants[variant].id) variant = VARIANT_GENERAL;
    Program *program = &backend->variants[variant];
    program_use_built_in(pass->gpu, program, variant);
    program_set_uniform(pass->gpu, program->mode,
                        uniform_vec2(smooth, pass->stencil == STENCIL_MASK));
    program_set_uniform(
        pass->gpu, program->batch,
        uniform_vec4(premultiplied, batch_layer(batch) >= 0, replaces, (float)batch->first));
    return program;
}

static Source source_of(Pass *pass, const Batch *batch) {
    int layer = batch_layer(batch);
    if (layer < 0) return batch->source;
    Source source = read_canvas(pass, pass->canvas->backend->canvases.items[layer]);
    source.sampling = batch->source.sampling - SAMPLE_LAYER;
    return source;
}

static void draw_batch(Pass *pass, const Command *command) {
    const Queue *queue = pass->queue;
    const Command *next = command + 1, *end = queue->commands.items + queue->commands.count;
    while (next < end && next->type != COMMAND_BATCH) next++;
    const Batch *batch = &command->batch;
    size_t count = (next < end ? next->batch.first : queue->instances.count) - batch->first;

    if (batch->uses & USES_LIGHTS) {
        draw_lights(pass, batch, count);
        return;
    }
    bool uses_depth = batch->uses & USES_DEPTH;
    gpu_bind_source(pass->gpu, UNIT_SOURCE, source_of(pass, batch));
    const Program *program = use_program_for(pass, batch);
    UniformValue size = uniform_vec2((float)pass->size.width, (float)pass->size.height);
    program_set_uniform(pass->gpu, program->layer_size, size);
    Equation first = is_premultiplied(batch) ? EQUATION_PREMULTIPLIED : EQUATION_ALPHA;
    gpu_set_equation(pass->gpu, first + batch->blend);
    if (uses_depth) gpu_set_depth_test(pass->gpu, true);
    gpu_draw_instances(pass->gpu, batch->first - queue->start.instances, count,
                       batch->vertex_count ? batch->vertex_count : 6);
    if (uses_depth) gpu_set_depth_test(pass->gpu, false);
}

static void run_queue(Pass *pass) {
    const Queue *queue = pass->queue;
    size_t first = queue->start.instances, count = queue->instances.count - first;
    if (count) gpu_upload_instances(pass->gpu, queue->instances.items + first, count);
    if (queue->edges.count > queue->start.edges) {
        gpu_upload_edges(pass->gpu, queue->edges.items, queue->edges.count);
    }
    queue_each_waiting (command, queue) {
        switch (command->type) {
        case COMMAND_BATCH: draw_batch(pass, command); break;
        case COMMAND_STENCIL: change_stencil(pass, command->stencil); break;
        case COMMAND_CLIP: change_clip(pass, command->clip); break;
        case COMMAND_EFFECT: apply_effect(pass, command->shader); break;
        case COMMAND_STOCK_EFFECT: apply_stock_effect(pass, &command->effect); break;
        case COMMAND_SAMPLER: give_sampler(pass, command); break;
        case COMMAND_UNIFORM:
            shader_set_uniform(command->shader, command->uniform, command->value);
            break;
        }
    }
    for (int unit = 0; unit < UNIT_EDGES; unit++) {
        if (pass->samplers[unit]) release_unit(pass, unit);
    }
    if (pass->stencil != STENCIL_OFF || pass->clip.stage != CLIP_NONE) suspend(pass);
}

static bool uses_stencil(const Queue *queue) {
    queue_each_waiting (command, queue) {
        if ((command->type == COMMAND_STENCIL && command->stencil == STENCIL_MASK) ||
            (command->type == COMMAND_CLIP && command->clip.stage > CLIP_BOX) ||
            (command->type == COMMAND_BATCH && command->batch.uses & USES_DEPTH)) {
            return true;
        }
    }
    return false;
}

static void paint_queue(const Job *job) {
    Canvas *canvas = job->target;
    Pass pass = {.gpu = canvas->backend->gpu,
                 .canvas = canvas,
                 .queue = &job->queue,
                 .size = canvas->size,
                 .smooth = job->smooth,
                 .draw_shader = job->shader,
                 .scale = {1, 1},
                 .uses_stencil = uses_stencil(&job->queue)};
    if (job->scale.x) {
        Queue *enlarged = &canvas->backend->enlarged;
        queue_copy(enlarged, &job->queue);
        native_enlarge(enlarged, job->scale);
        pass.queue = enlarged;
        pass.scale = job->scale;
    }
    canvas_target(canvas);
    if (pass.uses_stencil) {
        resume(&pass);
        gpu_clear_stencil(pass.gpu);
    }
    run_queue(&pass);
}

static void draw_over_target(Gpu *gpu, const Program *program, Source pixels, Vec2 overhang,
                             Equation equation) {
    bool overhangs = overhang.x != 0 || overhang.y != 0;
    if (overhangs)
        program_set_uniform(gpu, program->overhang, uniform_vec2(overhang.x, overhang.y));
    gpu_bind_source(gpu, UNIT_SOURCE, pixels);
    gpu_set_equation(gpu, equation);
    gpu_draw_quad(gpu);
    if (overhangs) program_set_uniform(gpu, program->overhang, uniform_vec2(0, 0));
}

void job_copy(Backend *backend, Source pixels, Vec2 offset, Vec2 overhang, Equation equation) {
    Program *program = &backend->copy_program;
    program_use_copy(backend->gpu, program);
    program_set_uniform(backend->gpu, program->offset, uniform_vec2(2 * offset.x, -2 * offset.y));
    draw_over_target(backend->gpu, program, pixels, overhang, equation);
}

static void paint_source(const Job *job) {
    Backend *backend = job->target->backend;
    Source pixels = canvas_source(job->source, job->target);
    canvas_target(job->target);
    if (job->shader) {
        program_use(backend->gpu, &job->shader->program);
        draw_over_target(backend->gpu, &job->shader->program, pixels, job->overhang,
                         EQUATION_ALPHA);
    } else {
        job_copy(backend, pixels, vec2(0, 0), job->overhang, EQUATION_ALPHA);
    }
}

static void set_uniforms(const Queue *queue) {
    queue_each_waiting (command, queue) {
        if (command->type == COMMAND_UNIFORM) {
            shader_set_uniform(command->shader, command->uniform, command->value);
        } else if (command->type == COMMAND_SAMPLER) {
            shader_set_uniform(command->shader, command->uniform, uniform_int(UNIT_SOURCE));
        }
    }
}

void job_run(const Job *job) {
    if (job->type != JOB_UNIFORMS) canvas_will_change(job->target);
    switch (job->type) {
    case JOB_CLEAR: job->target->blank = true; break;
    case JOB_QUEUE: paint_queue(job); break;
    case JOB_FROM: paint_source(job); break;
    case JOB_UNDO: canvas_swap_images(job->target); break;
    case JOB_UNIFORMS: set_uniforms(&job->queue); break;
    }
}

void job_run_on_window(Canvas *canvas, Size window) {
    Gpu *gpu = canvas->backend->gpu;
    gpu_target_window(gpu, window);
    run_queue(&(Pass){.gpu = gpu, .canvas = canvas, .queue = &canvas->queue, .size = window});
}
