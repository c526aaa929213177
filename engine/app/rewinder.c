#include "app/rewinder.h"

#include "audio/audio.h"
#include "platform/clock.h"

// A longer way is shown as it goes, and the window keeps answering.
#define LONGEST_PASS_SECONDS 0.25

enum { STEPS_BEFORE_ERROR = 2 * STEPS_PER_SECOND };

static bool tells_state(const Event *event) {
    switch (event->kind) {
    case EVENT_KEY: return event->x != PRESS_REPEAT;
    case EVENT_MOUSE_BUTTON:
    case EVENT_MOUSE_MOVE:
    case EVENT_FINGER:
    case EVENT_LIFT:
    case EVENT_PAD_PLUG:
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS:
    case EVENT_FOCUS: return true;
    default: return false;
    }
}

static bool is_same_control(const Event *a, const Event *b) {
    EventKind first = a->kind == EVENT_LIFT ? EVENT_FINGER : a->kind;
    EventKind second = b->kind == EVENT_LIFT ? EVENT_FINGER : b->kind;
    return first == second && a->pad == b->pad && a->code == b->code;
}

void rewinder_watch_hands(Rewinder *rewinder, const EventList *events) {
    array_each (event, events) {
        if (!tells_state(event)) continue;
        size_t kept = 0;
        array_each (old, &rewinder->hands) {
            // A loss of focus lets go of all that came before it, whatever follows.
            bool is_let_go = event->kind == EVENT_FOCUS && !event->x &&
                             old->kind != EVENT_PAD_PLUG && old->kind != EVENT_MOUSE_MOVE;
            if (is_let_go) old->x = 0;
            if (is_let_go && old->kind == EVENT_FINGER) old->kind = EVENT_LIFT;
            if (!is_same_control(old, event)) rewinder->hands.items[kept++] = *old;
        }
        rewinder->hands.count = kept;
        array_push(&rewinder->hands, *event);
    }
}

static void set_out(Rewinder *rewinder, Session *session, Destination destination) {
    const Modules *modules = &session->engine->modules;
    audio_set_muted(modules->audio, true);
    window_set_mouse_grabbed(modules->window, false);
    window_set_mouse_visible(modules->window, true);
    cursors_choose(window_cursors(modules->window), 0);
    rewinder->away = rewinder->travelling = true;
    rewinder->destination = destination;
}

void rewinder_wind(Rewinder *rewinder, Session *session, int frames) {
    const Engine *engine = session->engine;
    bool has_future = engine_is_running(engine) && recorder_is_replaying(&engine->recorder);
    if (frames > 0 ? !has_future : !session->timeline.keyframes.count) return;
    set_out(rewinder, session, (Destination){.frame = engine_frames_drawn(engine) + frames});
}

void rewinder_go_to_step(Rewinder *rewinder, Session *session, int64_t step) {
    set_out(rewinder, session, (Destination){.step = step});
}

void rewinder_travel(Rewinder *rewinder, Session *session) {
    rewinder->travelling = !timeline_travel(&session->timeline, rewinder->destination,
                                            clock_now() + LONGEST_PASS_SECONDS);
    if (!rewinder->travelling && engine_is_running(session->engine)) rewinder->resumes_at = 0;
    session_forget_failure(session);
}

void rewinder_restart(Rewinder *rewinder, Session *session) {
    *rewinder = (Rewinder){.hands = rewinder->hands};
    session_set_tape(session, NULL);
    session_restart(session);
}

// A fix that fails on the way there does not move the goal.
static int64_t step_to_resume_at(const Rewinder *rewinder, const Session *session) {
    const Engine *engine = session->engine;
    if (rewinder->resumes_at) return rewinder->resumes_at;
    if (api_failure(engine->api)) return engine->progress->step - STEPS_BEFORE_ERROR;
    return session->options->replay ? engine->progress->step : 0;
}

void rewinder_resume(Rewinder *rewinder, Session *session, bool in_place) {
    int64_t step = step_to_resume_at(rewinder, session);
    if (step <= 0) {
        rewinder_restart(rewinder, session);
        return;
    }
    if (!in_place || rewinder->resumes_at || timeline_first_step(&session->timeline) >= step) {
        if (!rewinder->resumes_at) {
            session_set_tape(session, gate_copy_past(session->engine->modules.gate));
        }
        session_restart(session);
        rewinder->resumes_at = step;
    }
    rewinder_go_to_step(rewinder, session, step);
}

void rewinder_play_on(Rewinder *rewinder, Session *session) {
    Engine *engine = session->engine;
    rewinder->away = rewinder->travelling = false;
    rewinder->resumes_at = 0;
    audio_set_muted(engine->modules.audio, false);
    window_set_mouse_grabbed(engine->modules.window, engine->wishes->mouse_grabbed);
    window_set_mouse_visible(engine->modules.window, !engine->wishes->mouse_hidden);
    cursors_choose(window_cursors(engine->modules.window), engine->wishes->cursor);
    if (session_is_playing_replay(session)) return;
    // The game remembers the controls as they were. Telling it what it knows already is harmless.
    engine->modules.events->count = 0;
    timeline_branch(&session->timeline);
    array_each (event, &rewinder->hands) array_push(engine->modules.events, *event);
}

void rewinder_free(Rewinder *rewinder) {
    array_free(&rewinder->hands);
}
