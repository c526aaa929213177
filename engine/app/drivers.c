#include "app/drivers.h"

#include "app/explore/explore.h"
#include "app/player.h"
#include "app/watcher.h"
#include "platform/clock.h"
#include "platform/devices.h"
#include "platform/interrupt.h"
#include "platform/page.h"
#include "platform/program.h"
#include "render/render.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

enum { MONKEY_STEPS = 60 * STEPS_PER_SECOND };

// Offscreen, a frame need be painted only if it gets into a picture. --render asks for them all.
static void paint_on_demand(const Engine *engine) {
    bool wants_all = engine->options->render && !engine->options->replay;
    if (engine->launch.display == DISPLAY_OFFSCREEN && !wants_all) {
        render_set_hurried(engine->modules.render, true);
    }
}

void drive_script(Session *session) {
    Engine *engine = session->engine;
    paint_on_demand(engine);
    api_start_script(engine->api, session->options->job ? "jobs" : "console");
    for (ScriptWish wish; (wish = api_resume_script(engine->api)) != SCRIPT_DONE;) {
        if (interrupt_is_pending()) return;
        if (wish == SCRIPT_WANTS_START) engine_load(engine);
#ifndef __EMSCRIPTEN__ // A page has no commands, and its size counts.
        else if (wish == SCRIPT_WANTS_SEARCH)
            explore(engine);
#endif
        else if (engine->wishes->started && engine_is_running(engine))
            engine_advance(engine);
    }
}

// In render mode the game gets no input, but the window can still be closed.
static void show_rendered_frame(Engine *engine) {
    const Modules *modules = &engine->modules;
    EventList events = {0};
    devices_poll(modules->devices, modules->window, &events);
    array_each (event, &events) {
        engine->wishes->quit |= event->kind == EVENT_CLOSE || is_key_press(event, KEY_ESCAPE);
    }
    array_free(&events);
    render_present(modules->render, window_viewport(modules->window));
    window_swap(modules->window);
}

static int64_t last_step(const Session *session) {
    const Options *options = session->options;
    int64_t replayed = options->replay ? session->replay.tape->end.steps : 0;
    if (options->steps) return options->step_count;
    if (options->monkey) return replayed + MONKEY_STEPS;
    return options->replay ? replayed : INT64_MAX;
}

static void run_unpaced(Session *session) {
    for (int64_t end = last_step(session);;) {
        watcher_pass(session);
        Engine *engine = session->engine;
        if (!engine_is_running(engine) || engine->progress->step >= end) return;
        if (interrupt_is_pending()) return;
        paint_on_demand(engine);
        int64_t frame = engine_frames_drawn(engine);
        engine_advance(engine);
        if (engine->launch.display == DISPLAY_WINDOW && engine_frames_drawn(engine) > frame) {
            show_rendered_frame(engine);
        }
    }
}

void drive_unpaced(Session *session) {
    do run_unpaced(session);
    while (!interrupt_is_pending() && watcher_wait(session));
}

#ifdef __EMSCRIPTEN__

// An error ends the run, and the page shows it as text that the player can copy.
static void take_browser_frame(void *context) {
    Player *player = context;
    if (!pacer_is_due(&player->pacer, clock_now())) return;
    Session *session = player->session;
    if (!api_failure(session->engine->api) && player_pass(player)) return;
    emscripten_cancel_main_loop();
    player_free(player);
    program_exit(session_close(session));
}

static bool leave_page(void *player, bool is_closing) {
    return player_leave_page(player, is_closing);
}

// The browser owns the loop. Emscripten leaves this call's stack in place, and never returns.
void drive_window(Session *session) {
    Player player = {.session = session};
    page_on_leaving(leave_page, &player);
    emscripten_set_main_loop_arg(take_browser_frame, &player, 0, true);
}

#else

void drive_window(Session *session) {
    Player player = {.session = session};
    while (!interrupt_is_pending() && player_pass(&player)) {
        clock_sleep(pacer_wait(&player.pacer, clock_now()));
    }
    player_free(&player);
}

#endif
