#include "app/engine.h"

#include "api/tools.h"
#include "audio/audio.h"
#include "input/input.h"
#include "physics/physics.h"
#include "platform/clock.h"
#include "platform/devices.h"
#include "platform/files.h"
#include "platform/saves.h"
#include "platform/steam.h"
#include "render/render.h"
#include "world/world.h"

// An exported game should leave a replay of a crash even after hours of play, but nobody asked for
// that memory.
static size_t recording_limit(const Options *options) {
    return options->exported && !options->record && !options->replay ? 32 << 20 : MAX_TAPE_SIZE;
}

static Launch initial_launch(const Options *options) {
    bool unattended = options_are_unattended(options);
    Launch launch = {
        .mode = options->headless ? MODE_HEADLESS
                : options->render ? MODE_RENDER
                                  : MODE_NORMAL,
        .display = options->headless ? DISPLAY_NONE
                   : unattended      ? DISPLAY_OFFSCREEN
                                     : DISPLAY_WINDOW,
        .strict = options->strict,
        .exported = options->exported,
        .trusts_replay = options->trust_replay,
        .watched = options->watch,
        .virtual_clock = unattended,
        .seeded = options->seed != NULL,
        .seed = options->seed_number,
    };
    array_each (flag, &options->flags) text_list_add(&launch.flags, *flag);
    return launch;
}

static void pass_option(void *api, const char *name, const char *value) {
    api_set_option(api, name, value);
}

// No tool's play reaches the player's own Steam.
static void find_steam(Engine *engine) {
    const Options *options = engine->options;
    const char *player = launch_flag(&engine->launch, "--pretend-steam=");
    if (player) {
        steam_pretend(engine->modules.steam, player);
    } else if (!options->command && !options->job && !options->monkey && !options->console &&
               !options->replay) {
        steam_connect(engine->modules.steam, !options->exported);
    }
}

Engine *engine_create(const Options *options, Window *window, const char *save_folder,
                      const Replay *replay) {
    Engine *engine = NEW(Engine);
    engine->options = options;
    engine->launch = initial_launch(options);
    engine->progress = HEAP_NEW(Progress);
    engine->wishes = HEAP_NEW(Wishes);
    *engine->wishes = (Wishes){.quit_on_escape = true, .time_scale = 1};
    window_reset(window);
    window_set_size(window, (Size){options->window_width, options->window_height});
    engine->modules = (Modules){
        .launch = &engine->launch,
        .progress = engine->progress,
        .wishes = engine->wishes,
        .observer = HEAP_NEW(Observer),
        .events = HEAP_NEW(EventList),
        .random = HEAP_NEW(Random),
        .files = files_create(),
        .saves = saves_create(save_folder),
        .window = window,
        .devices = devices_create(),
        .steam = steam_create(),
        .gate = gate_create(replay ? replay->tape : NULL, recording_limit(options)),
        .input = input_create(),
        .audio = audio_create(),
        .render = render_create(),
        .physics = physics_create(),
        .world = world_create(),
    };
    render_follow_window(engine->modules.render, window);
    engine->modules.observer->active = options->job || options->console || options->eval;
    engine->api = api_create(engine->modules);
    if (options->watch) api_start_watchdog(engine->api);
    options_each(options, pass_option, engine->api);
    recorder_start(&engine->recorder, &engine->modules, engine->api, replay, options->record);
    find_steam(engine);
    engine->recorder.full_journal = options->record_state;
    engine->recorder.last_step = options->steps ? options->step_count
                                 : replay       ? replay->tape->end.steps
                                                : 0;
    bool watched = engine->launch.display == DISPLAY_WINDOW || options->screenshot;
    engine->launch.illustrated = watched && engine->launch.mode == MODE_HEADLESS;
    return engine;
}

void engine_destroy(Engine *engine) {
    const Modules *modules = &engine->modules;
    api_destroy(engine->api);
    recorder_free(&engine->recorder);
    world_destroy(modules->world);
    physics_destroy(modules->physics);
    render_destroy(modules->render);
    audio_destroy(modules->audio);
    input_destroy(modules->input);
    gate_destroy(modules->gate);
    steam_destroy(modules->steam);
    devices_destroy(modules->devices);
    saves_destroy(modules->saves);
    files_destroy(modules->files);
    observer_free(modules->observer);
    array_free(modules->events);
    heap_free(modules->observer);
    heap_free(modules->events);
    heap_free(modules->random);
    heap_free(engine->wishes);
    heap_free(engine->progress);
    text_list_free(&engine->launch.flags);
    free(engine);
}

void engine_load(Engine *engine) {
    const Options *options = engine->options;
    if (options->watch) api_tool(engine->api, "watch", "begin");
    if (options->why && !api_tool(engine->api, "why", "begin")) {
        *engine->wishes = (Wishes){.quit = true, .status = STATUS_USAGE};
        return;
    }
    if (options->profile) api_tool(engine->api, "profile", "start");
    api_run_main(engine->api);
    if (options->why) api_tool(engine->api, "why", "loaded");
    if (options->profile) api_tool(engine->api, "profile", "start");
    recorder_after_load(&engine->recorder);
    if (options->watch) api_tool(engine->api, "watch", "loaded");
}

bool engine_is_running(const Engine *engine) {
    return !engine->wishes->quit && !api_failure(engine->api);
}

// It acts on the events that passed the gate, so that tests and replays quit as players do. Returns
// whether the game ends with this step, unless it refuses.
static bool hear_of_leaving(Engine *engine) {
    Wishes *wishes = engine->wishes;
    bool escape_quits = wishes->quit_on_escape && !input_is_capturing(engine->modules.input);
    bool ends = false;
    wishes->refuses_closing = false;
    array_each (event, engine->modules.events) {
        bool closes = event->kind == EVENT_CLOSE;
        ends |= escape_quits && is_key_press(event, KEY_ESCAPE) && !(event->y & MODIFIER_STAY);
        ends |= closes && event->x == CLOSING_ASKED;
        wishes->quit |= closes && event->x == CLOSING_FORCED;
        wishes->is_closing |= closes || ends;
        wishes->is_hidden |= event->kind == EVENT_HIDDEN;
    }
    return ends;
}

static bool draw_frame(Engine *engine, bool draw(Api *api)) {
    double start = clock_now();
    render_begin_frame(engine->modules.render);
    engine->progress->drawing = true;
    bool ok = draw(engine->api);
    engine->progress->drawing = false;
    render_end_frame(engine->modules.render);
    engine->progress->timings.draw = clock_now() - start;
    engine->progress->spent.draw += engine->progress->timings.draw;
    observer_end_frame(engine->modules.observer);
    return ok;
}

// Draws a frame where a headless recording had none. The next update must not see that it did.
static void illustrate(Engine *engine) {
    engine->progress->frame = engine->progress->step / 2;
    draw_frame(engine, api_draw_aside);
    engine->progress->frame = 0;
}

void engine_step(Engine *engine) {
    const Modules *modules = &engine->modules;
    observer_begin_step(modules->observer);
    if (engine->options->monkey && !recorder_is_replaying(&engine->recorder)) {
        api_tool(engine->api, "monkey", "step");
    }
    recorder_begin_step(&engine->recorder);
    bool ends = hear_of_leaving(engine);
    render_begin_step(modules->render);
    input_begin_step(modules->input, engine->modules.events);
    engine->modules.events->count = 0;
    audio_step(modules->audio);

    double start = clock_now();
    physics_step(modules->physics, engine->wishes->time_scale * STEP_SECONDS);
    double middle = clock_now();
    bool ok = api_update(engine->api);
    engine->wishes->quit |= ends && !engine->wishes->refuses_closing;
    engine->wishes->is_closing = engine->wishes->is_hidden = false;
    engine->progress->timings.physics = middle - start;
    engine->progress->timings.update = clock_now() - middle;
    engine->progress->spent.physics += engine->progress->timings.physics;
    engine->progress->spent.update += engine->progress->timings.update;
    if (!ok) return;

    engine->progress->step++;
    engine->progress->time += STEP_SECONDS;
    input_end_step(modules->input);
    recorder_end_step(&engine->recorder);
    if (engine->options->record_state) api_tool(engine->api, "state_log", "write");
    if (engine->launch.illustrated && engine->progress->step % 2 == 0) illustrate(engine);
}

void engine_frame(Engine *engine) {
    engine->progress->frame++;
    recorder_begin_frame(&engine->recorder);
    if (draw_frame(engine, api_draw)) api_after_frame(engine->api);
    recorder_end_move(&engine->recorder);
}

int64_t engine_frames_drawn(const Engine *engine) {
    return engine->launch.illustrated ? engine->progress->step / 2 : engine->progress->frame;
}

static void draw_due_frames(Engine *engine) {
    while (recorder_frame_is_due(&engine->recorder) && !api_failure(engine->api)) {
        engine_frame(engine);
    }
}

void engine_advance(Engine *engine) {
    bool replaying = recorder_is_replaying(&engine->recorder);
    if (!recorder_frame_is_due(&engine->recorder)) engine_step(engine);
    if (api_failure(engine->api)) return;
    if (replaying) {
        draw_due_frames(engine);
    } else if (engine->progress->step % 2 == 0 && engine->launch.mode == MODE_HEADLESS) {
        observer_end_frame(engine->modules.observer);
    } else if (engine->progress->step % 2 == 0 && !engine->wishes->quit) {
        engine_frame(engine);
    }
}

Snapshot *engine_take_snapshot(Engine *engine, const Snapshot *similar) {
    render_save(engine->modules.render);
    return snapshot_take(similar);
}

void engine_restore(Engine *engine, const Snapshot *snapshot) {
    snapshot_restore(snapshot);
    render_restore(engine->modules.render);
    recorder_follow(&engine->recorder);
}
