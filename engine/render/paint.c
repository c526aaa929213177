#include "render/paint.h"

#include "render/clip.h"
#include "render/frame.h"
#include "render/state.h"

static void submit(Layer *target, Job job) {
    job.target = target->canvas;
    backlog_submit(target->render->backend, &job);
}

// What running the queue means for the bookkeeping, which cannot wait until it has run.
static void note_commands(Layer *layer) {
    queue_each_waiting (command, &layer->canvas->queue) {
        if (command->type == COMMAND_BATCH) {
            layer->render->draw_calls++;
            layer->unseen = true;
        } else if (command->type == COMMAND_EFFECT || command->type == COMMAND_STOCK_EFFECT) {
            layer->effect_to_undo = !layer->effect_to_undo;
        }
        const Canvas *source = canvas_read_by(layer->render->backend, command);
        if (source) layer_note_read(layer_numbered(layer->render, source->number));
    }
}

// A native layer follows the window only when it is next painted on.
static void fit_to_window(Layer *layer) {
    Size size = layer_resolution(layer);
    if (size_equal(size, layer->canvas->size)) return;
    backlog_flush(layer->render->backend);
    canvas_stretch(layer->canvas, size);
    layer->effect_to_undo = false;
}

bool paint_layer(Layer *layer, bool clear_first) {
    Render *render = layer->render;
    Queue *queue = &layer->canvas->queue;
    layer->ever_rendered = layer->lately_rendered = true;
    if (clear_first) paint_clear(layer);
    if (queue->commands.count > queue->start.commands) {
        frame_preserve(render);
        canvas_note_use(layer->canvas);
        fit_to_window(layer);
        note_commands(layer);
        Vec2 scale = layer->kind == LAYER_NATIVE ? layer_density(layer) : vec2(0, 0);
        submit(layer, (Job){JOB_QUEUE, .queue = *queue, .shader = render->draw_shader,
                            .smooth = layer_is_smooth(layer), .scale = scale});
    }
    bool whole = !queue->overflowed;
    queue_finish(queue);
    clip_repeat(layer);
    return whole;
}

void paint_clear(Layer *layer) {
    if (!layer->visible) return;
    frame_preserve(layer->render);
    canvas_note_wipe(layer->canvas);
    layer->effect_to_undo = layer->unseen = false;
    submit(layer, (Job){.type = JOB_CLEAR});
}

void paint_from(Layer *target, Layer *source, const Shader *effect) {
    if (!target->visible) return;
    frame_preserve(target->render);
    canvas_note_use(target->canvas);
    layer_note_read(source);
    fit_to_window(target);
    target->unseen = true;
    Vec2 from = layer_overhang(source), to = layer_overhang(target);
    Vec2 overhang = vec2((from.x - to.x) / (1 + to.x), (from.y - to.y) / (1 + to.y));
    submit(target,
           (Job){JOB_FROM, .source = source->canvas, .shader = effect, .overhang = overhang});
}

void paint_undo_effect(Layer *layer) {
    if (!layer->effect_to_undo) return;
    frame_preserve(layer->render);
    canvas_note_use(layer->canvas);
    layer->effect_to_undo = false;
    submit(layer, (Job){.type = JOB_UNDO});
}

void paint_set_uniform(Render *render, Shader *shader, int uniform, UniformValue value) {
    Command command = {COMMAND_UNIFORM, uniform, shader, .value = value};
    backlog_submit(render->backend, &(Job){JOB_UNIFORMS, .queue.commands = {&command, 1, 1}});
}
