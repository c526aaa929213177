#include "platform/devices.h"

#include "base/text.h"
#include "platform/gamepads.h"
#include "platform/page.h"
#include "platform/touchscreen.h"
#include "platform/typing.h"

#include <stdio.h>

enum { LAST_MOUSE_BUTTON = 5 };

// By scancode. The digits are on their keys in every layout, whatever those type.
static const char US_LAYOUT[] = "    abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";

struct Devices {
    bool started, unfocused, must_report_afresh;
    Gamepads pads;
    Touchscreen touchscreen;
    Typing typing;
    uint32_t pretended_layout[sizeof US_LAYOUT];
    Claims claims;
    Vec2 pointer, travel; // In the window system's units; the travel is that of this poll.
    Event position;       // As last reported.
    bool is_touched;      // A finger has come since the mouse was last used.
};

Devices *devices_create(void) {
    return NEW(Devices);
}

void devices_destroy(Devices *devices) {
    if (devices->started) gamepads_close(&devices->pads);
    claims_close(&devices->claims);
    free(devices);
}

static void report_key(const SDL_KeyboardEvent *key, EventList *events) {
    Press press = key->repeat ? PRESS_REPEAT : PRESS_DOWN;
    int modifiers = (key->keysym.mod & KMOD_ALT ? MODIFIER_ALT : 0) |
                    (key->keysym.mod & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CTRL : 0);
    if (IN_BROWSER && key->keysym.scancode == SDL_SCANCODE_ESCAPE) modifiers |= MODIFIER_STAY;
    Event event = {.kind = EVENT_KEY,
                   .code = key->keysym.scancode,
                   .x = key->state == SDL_PRESSED ? press : PRESS_UP,
                   .y = modifiers};
    bool is_alt_enter = is_key_press(&event, KEY_ENTER) && modifiers & MODIFIER_ALT;
    array_push(events, is_alt_enter ? (Event){.kind = EVENT_ALT_ENTER} : event);
}

static void report_text(const char *text, EventList *events) {
    while (*text) {
        int32_t codepoint = (int32_t)text_next_codepoint(&text);
        array_push(events, (Event){.kind = EVENT_TEXT, .code = codepoint});
    }
}

static void report_click(const SDL_MouseButtonEvent *click, EventList *events) {
    if (click->button > LAST_MOUSE_BUTTON) return;
    array_push(events, (Event){.kind = EVENT_MOUSE_BUTTON,
                               .code = click->button,
                               .x = click->state == SDL_PRESSED ? PRESS_DOWN : PRESS_UP});
}

static void report_wheel(const SDL_MouseWheelEvent *wheel, EventList *events) {
    if (!wheel->x && !wheel->y) return; // A touchpad has yet to scroll a whole notch.
    int sign = wheel->direction == SDL_MOUSEWHEEL_FLIPPED ? -1 : 1;
    array_push(events, (Event){.kind = EVENT_WHEEL, .x = sign * wheel->x, .y = sign * wheel->y});
}

// A window that moves or goes full screen under a still pointer is told of no motion. Only these
// two systems say where both of them are on the desktop.
static void find_pointer(Devices *devices, SDL_Window *window) {
    if (!window || SDL_GetMouseFocus() != window || SDL_GetRelativeMouseMode()) return;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!text_equal(driver, "x11") && !text_equal(driver, "windows")) return;
    int x, y, left, top;
    SDL_GetGlobalMouseState(&x, &y);
    SDL_GetWindowPosition(window, &left, &top);
    devices->pointer = vec2((float)(x - left), (float)(y - top));
}

static void handle_window(Devices *devices, const SDL_WindowEvent *event, EventList *events) {
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        devices->unfocused = event->event == SDL_WINDOWEVENT_FOCUS_LOST;
        devices->must_report_afresh = true;
        devices->typing.is_applied = false;
        array_push(events, (Event){.kind = EVENT_FOCUS, .x = !devices->unfocused});
        break;
    case SDL_WINDOWEVENT_MINIMIZED: array_push(events, (Event){.kind = EVENT_HIDDEN}); break;
    case SDL_WINDOWEVENT_MOVED: find_pointer(devices, SDL_GetWindowFromID(event->windowID)); break;
    default: break;
    }
}

static void report_drop(const SDL_DropEvent *drop, EventList *events) {
    Event event = {.kind = EVENT_DROP, .x = drop->type == SDL_DROPTEXT ? DROP_TEXT : DROP_FILE};
    if (drop->file && !events_add_with_text(events, event, drop->file)) {
        fprintf(stderr, "warning: a dropped text of over %d bytes was left out\n", MAX_EVENT_TEXT);
    }
    SDL_free(drop->file);
}

// A finger may have taken the game's mouse from where the real one lies.
static void use_mouse(Devices *devices) {
    if (devices->is_touched) devices->position = (Event){0};
    devices->is_touched = false;
}

static void handle_event(Devices *devices, const SDL_Event *event, Viewport viewport,
                         EventList *events) {
    const SDL_MouseMotionEvent *motion = &event->motion;
    switch (event->type) {
    case SDL_QUIT: array_push(events, (Event){.kind = EVENT_CLOSE}); break;
    case SDL_WINDOWEVENT: handle_window(devices, &event->window, events); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        report_key(&event->key, events);
        typing_guess_text(&event->key, events);
        break;
    case SDL_TEXTINPUT: report_text(event->text.text, events); break;
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT: typing_report_composition(&devices->typing, event, events); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: report_drop(&event->drop, events); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        devices->is_touched |=
            touchscreen_handle(&devices->touchscreen, &event->tfinger, viewport, events);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        use_mouse(devices);
        report_click(&event->button, events);
        break;
    case SDL_MOUSEWHEEL: report_wheel(&event->wheel, events); break;
    case SDL_MOUSEMOTION:
        use_mouse(devices);
        devices->pointer = vec2((float)motion->x, (float)motion->y);
        devices->travel = vec2_add(devices->travel, vec2((float)motion->xrel, (float)motion->yrel));
        break;
    default: gamepads_handle(&devices->pads, event, !devices->unfocused, events); break;
    }
}

static Event mouse_event(EventKind kind, Vec2 pixels) {
    return (Event){.kind = kind, .x = event_units(pixels.x), .y = event_units(pixels.y)};
}

// The position is worked out at every poll, as a resize changes it without any motion.
static void report_mouse(Devices *devices, Viewport viewport, EventList *events) {
    Event position = mouse_event(EVENT_MOUSE_MOVE, viewport_to_game(viewport, devices->pointer));
    if (!devices->is_touched && memcmp(&position, &devices->position, sizeof position) != 0) {
        array_push(events, position);
        devices->position = position;
    }
    if (devices->travel.x != 0 || devices->travel.y != 0) {
        Vec2 travel = vec2_scale(devices->travel, viewport.density / viewport.scale);
        array_push(events, mouse_event(EVENT_MOUSE_DELTA, travel));
        devices->travel = vec2(0, 0);
    }
}

static void start(Devices *devices) {
    int x, y;
    SDL_GetMouseState(&x, &y); // The window may be one that an earlier run of the game had.
    devices->pointer = vec2((float)x, (float)y);
    devices->position.kind = EVENT_MOUSE_MOVE;
    devices->started = true;
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // Input knows which finger is the mouse.
    gamepads_start();
}

void devices_poll(Devices *devices, const Window *window, EventList *events) {
    if (!devices->started) start(devices);
    SDL_PumpEvents(); // The window then has the size that the events were made at.
    Viewport viewport = window_viewport(window);
    for (SDL_Event event; SDL_PollEvent(&event);) handle_event(devices, &event, viewport, events);
    for (Event event; IN_BROWSER && page_take_event(&event);) array_push(events, event);
    touchscreen_report_moves(&devices->touchscreen, events);
    typing_after_poll(&devices->typing, viewport, events);
    claims_poll(&devices->claims, events);
    if (IN_BROWSER && page_has_lost_graphics()) {
        array_push(events, (Event){.kind = EVENT_CLOSE, .x = CLOSING_FORCED});
    }
    report_mouse(devices, window_viewport(window), events);
    if (devices->unfocused) return;
    if (devices->must_report_afresh) gamepads_report_afresh(&devices->pads, events);
    devices->must_report_afresh = false;
    gamepads_report_axes(&devices->pads, events);
}

void devices_want_text(Devices *devices) {
    typing_ask(&devices->typing);
}

void devices_want_composition(Devices *devices, Vec2 place) {
    typing_ask_composition(&devices->typing, place);
}

void devices_want_drops(Devices *devices) {
    if (IN_BROWSER && devices->started) page_accept_drops();
}

static bool types_character(int key) {
    return (size_t)key < sizeof US_LAYOUT - 1 && US_LAYOUT[key] != ' ';
}

uint32_t devices_key_character(const Devices *devices, const Window *window, int key) {
    if (!types_character(key)) return 0;
    uint32_t usual = (uint32_t)US_LAYOUT[key], own = devices->pretended_layout[key];
    if (window_is_visible(window)) {
        own = (uint32_t)(IN_BROWSER ? page_key_character(key) : SDL_GetKeyFromScancode(key));
    }
    return own > ' ' && own <= 0x10FFFF && !(usual >= '0' && usual <= '9') ? own : usual;
}

bool devices_pretend_key(Devices *devices, int key, uint32_t character) {
    if (types_character(key)) devices->pretended_layout[key] = character;
    return types_character(key);
}

void devices_claim(Devices *devices, EventKind kind, int code) {
    claims_add(&devices->claims, kind, code);
}

bool devices_rumble(Devices *devices, int slot, float low, float high, double seconds) {
    return gamepads_rumble(&devices->pads, slot, low, high, seconds);
}
