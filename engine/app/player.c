#include "app/player.h"

#include "app/watcher.h"
#include "input/actions.h"
#include "platform/clock.h"
#include "platform/devices.h"
#include "platform/page.h"
#include "platform/steam.h"
#include "render/hud.h"

static void toggle_fullscreen(Window *window) {
    WindowSettings settings = window_settings(window);
    settings.fullscreen = !window_is_fullscreen(window);
    window_configure(window, settings);
}

static void take_saves(Player *player) {
    Session *session = player->session;
    Saved saved = watcher_poll(session);
    if (saved == SAVED_IN_PLACE) {
        session->timeline.off_course = true;
        if (!player->rewinder.away) timeline_branch(&session->timeline);
    } else if (saved != SAVED_NOTHING) {
        error_screen_free(&player->error_screen);
        player->overlay.paused &= !api_failure(session->engine->api);
        rewinder_resume(&player->rewinder, session, saved == SAVED_FIX);
    }
}

static void take_developer_events(Player *player) {
    Session *session = player->session;
    Overlay *overlay = &player->overlay;
    bool has_failed = api_failure(session->engine->api);
    if (has_failed) overlay_show_for_rewinding(overlay, &player->events);
    overlay_take_keys(overlay, &player->events);
    int64_t step;
    if (timeline_bar_take_mouse(&player->bar, &session->timeline, overlay->paused && !has_failed,
                                &player->events, &step)) {
        rewinder_go_to_step(&player->rewinder, session, step);
    }
}

// With --watch, the end of a replay hands the game to the player.
static bool only_spectates(const Session *session) {
    return session->options->replay &&
           (!session->options->watch || session_is_playing_replay(session));
}

static void claim_bound_controls(const Input *input, Devices *devices) {
    if (input_is_capturing(input)) devices_claim(devices, EVERY_CONTROL, 0);
    for (size_t action = 0; action < action_names(input)->list.count; action++) {
        array_each (control, action_controls(input, (int)action)) {
            if (control->kind != CONTROL_KEY && control->kind != CONTROL_MOUSE) continue;
            devices_claim(devices, control_event(*control, 1, 0).kind, control->code);
        }
    }
}

// Whether the game would like a step before its window goes, and can have one.
static bool minds_leaving(const Player *player) {
    const Engine *engine = player->session->engine;
    return engine->wishes->minds_leaving && engine_is_running(engine) && !player->overlay.paused &&
           !player->rewinder.away && !recorder_is_replaying(&engine->recorder) &&
           !only_spectates(player->session);
}

bool player_leave_page(Player *player, bool is_closing) {
    if (!minds_leaving(player)) return false;
    Engine *engine = player->session->engine;
    Event event = {.kind = is_closing ? EVENT_CLOSE : EVENT_HIDDEN, .x = CLOSING_BROWSER};
    array_push(engine->modules.events, event);
    engine_step(engine);
    return is_closing && engine->wishes->refuses_closing;
}

// Acts on the events that are meant for the engine. Returns false if the window was closed.
static bool poll_events(Player *player) {
    Engine *engine = player->session->engine;
    player->events.count = 0;
    if (IN_BROWSER) claim_bound_controls(engine->modules.input, engine->modules.devices);
    devices_poll(engine->modules.devices, engine->modules.window, &player->events);
    steam_pump(engine->modules.steam);
    if (!engine->launch.exported) take_developer_events(player);
    array_each (event, &player->events) {
        if (event->kind == EVENT_CLOSE && !minds_leaving(player)) return false;
        if (event->kind == EVENT_FOCUS && event->x) engine->wishes->resync = true;
        if (is_key_press(event, KEY_F11) || event->kind == EVENT_ALT_ENTER) {
            toggle_fullscreen(engine->modules.window);
        }
        if (is_key_press(event, KEY_ESCAPE) && only_spectates(player->session)) return false;
    }
    return true;
}

// Returns how many steps to run in this pass.
static int steer_time(Player *player, int due) {
    Session *session = player->session;
    Rewinder *rewinder = &player->rewinder;
    timeline_keep(&session->timeline);
    int steps = overlay_steps(&player->overlay, due);
    int frames = overlay_frames_to_wind(&player->overlay, due);
    if (frames) rewinder_wind(rewinder, session, frames);
    if (rewinder->travelling) {
        error_screen_free(&player->error_screen);
        rewinder_travel(rewinder, session);
        return 0;
    }
    bool steps_past_tape = steps && !recorder_is_replaying(&session->engine->recorder);
    if (rewinder->away && engine_is_running(session->engine) &&
        (!player->overlay.paused || steps_past_tape)) {
        rewinder_play_on(rewinder, session);
    }
    return steps;
}

static void run_live(Engine *engine, int steps) {
    for (int i = 0; i < steps && engine_is_running(engine); i++) engine_step(engine);
    bool is_news = steps > 0 || (engine->wishes->render_uncapped && engine->progress->step > 0);
    if (is_news && engine_is_running(engine)) engine_frame(engine);
}

static void run_replay(Engine *engine, int steps) {
    while (steps-- > 0 && engine_is_running(engine) && recorder_is_replaying(&engine->recorder)) {
        engine_advance(engine);
    }
}

static double passes_per_second(const Engine *engine) {
    int refresh_rate = window_refresh_rate(engine->modules.window);
    return engine->wishes->render_uncapped ? MAX(refresh_rate, FRAMES_PER_SECOND)
                                           : FRAMES_PER_SECOND;
}

static void present(Player *player) {
    Session *session = player->session;
    const Modules *modules = &session->engine->modules;
    Viewport viewport = window_viewport(modules->window);
    render_present(modules->render, viewport);
    bool has_bar = player->overlay.paused || player->rewinder.away;
    if (has_bar) timeline_bar_draw(&session->timeline);
    if (overlay_draw(&player->overlay, session->engine) || has_bar) {
        hud_present(modules->render, viewport.window);
    }
    window_swap(modules->window);
}

static bool play(Player *player, int steps) {
    Session *session = player->session;
    Engine *engine = session->engine;
    array_each (event, &player->events) array_push(engine->modules.events, *event);
    engine->progress->frame_rate = pacer_rate(&player->pacer);
    bool is_over = false;
    if (recorder_is_replaying(&engine->recorder))
        run_replay(engine, steps);
    else if (only_spectates(session))
        is_over = true;
    else if (!player->rewinder.away)
        run_live(engine, steps);
    if (api_failure(engine->api)) return true;
    if (is_over || engine->wishes->quit) {
        // The overlay holds a replay at its end, from where it can be wound back.
        if (!session->options->replay || !player->overlay.visible) return false;
        player->overlay.paused = true;
    }
    present(player);
    return true;
}

static bool show_failure(Player *player) {
    Session *session = player->session;
    ErrorChoice choice = error_screen_pass(&player->error_screen, session, &player->events);
    if (choice == ERROR_RESTART) {
        error_screen_free(&player->error_screen);
        rewinder_restart(&player->rewinder, session);
    }
    return choice != ERROR_QUIT || (session->options->watch && !window_is_visible(session->window));
}

bool player_pass(Player *player) {
    take_saves(player);
    Engine *engine = player->session->engine;
    bool is_developed = !engine->launch.exported;
    if (window_is_open(engine->modules.window) && !poll_events(player)) return false;
    if (engine->wishes->resync) player->pacer = (Pacer){0};
    engine->wishes->resync = false;
    int steps = pacer_pass(&player->pacer, clock_now(), passes_per_second(engine));
    if (is_developed) {
        steps = steer_time(player, steps);
        rewinder_watch_hands(&player->rewinder, &player->events);
    }
    return api_failure(engine->api) ? show_failure(player) : play(player, steps);
}

void player_free(Player *player) {
    array_free(&player->events);
    error_screen_free(&player->error_screen);
    rewinder_free(&player->rewinder);
}
