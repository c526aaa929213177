#include "app/overlay.h"

#include "api/tools.h"
#include "render/hud.h"

enum { KEY_SHOW = 60, KEY_PAUSE = 61, KEY_STEP = 62 }; // F3, F4 and F5.

// A key that is let go always reaches the game, which may have seen it go down.
static bool take_key(Overlay *overlay, const Event *event) {
    if (event->kind != EVENT_KEY || event->x == PRESS_UP) return false;
    bool is_new = event->x == PRESS_DOWN;
    if (event->code == KEY_SHOW) {
        if (is_new) *overlay = (Overlay){.visible = !overlay->visible};
        return true;
    }
    if (!overlay->visible) return false;
    if (event->code == KEY_PAUSE && is_new) overlay->paused = !overlay->paused;
    if (event->code == KEY_STEP) {
        overlay->single_steps += overlay->paused;
        overlay->paused = true;
    }
    if (event->code == KEY_ESCAPE) overlay->paused = false; // It takes a step to quit.
    return event->code == KEY_PAUSE || event->code == KEY_STEP;
}

void overlay_take_keys(Overlay *overlay, EventList *events) {
    size_t kept = 0;
    array_each (event, events) {
        if (!take_key(overlay, event)) events->items[kept++] = *event;
    }
    events->count = kept;
}

int overlay_steps(Overlay *overlay, int due) {
    int steps = overlay->paused ? overlay->single_steps : due;
    overlay->single_steps = 0;
    return steps;
}

void overlay_present(const Overlay *overlay, Engine *engine) {
    if (overlay->visible) {
        api_tool(engine->api, "overlay", overlay->paused ? "draw_paused" : "draw_running");
    }
    bool has_notice = engine->options->watch && api_tool(engine->api, "watch", "draw");
    if (overlay->visible || has_notice) {
        hud_present(engine->modules.render, window_viewport(engine->modules.window).window);
    }
}
