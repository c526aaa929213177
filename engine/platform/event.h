// One thing that the player did. Replays store these, so no number here may ever change meaning.
#pragma once
#include "base/array.h"

#include <math.h>

// Positions count in this fraction of a game pixel, which is exact at the common scales.
enum { EVENT_UNITS_PER_PIXEL = 3840 };

enum { PAD_SLOT_COUNT = 16, PAD_BUTTON_COUNT = 15, PAD_AXIS_COUNT = 6 };

typedef enum {
    EVENT_KEY = 1,          // code: USB scancode, as SDL has them. x: a Press. y: Modifier bits.
    EVENT_TEXT = 2,         // code: a typed codepoint.
    EVENT_MOUSE_BUTTON = 3, // code: 1 to 5. x: a Press.
    EVENT_MOUSE_MOVE = 4,   // x, y: the new position.
    EVENT_MOUSE_DELTA = 5,  // x, y: the movement, which goes on at the edge when it is grabbed.
    EVENT_WHEEL = 6,        // x, y: notches.
    EVENT_PAD_PLUG = 7,     // pad: its slot. x: 1 when plugged in, 0 when pulled out. y: PadKind.
    EVENT_PAD_BUTTON = 8,   // code: in SDL's controller order. x: a Press.
    EVENT_PAD_AXIS = 9,     // code: in SDL's controller order. x: -32768 to 32767.
    EVENT_FOCUS = 10,       // x: 1 when the window gains it, 0 when it loses it.
    EVENT_CLOSE = 11,       // x: a Closing.
    EVENT_ALT_ENTER = 12,   // In place of that press of Enter, which is not meant for the game.
    EVENT_FINGER = 13,      // code: its id. x, y: where it has landed, or moved to.
    EVENT_LIFT = 14,        // code: the finger's id.
    EVENT_BYTE = 15,        // code: the next byte of the text of one of the following two.
    EVENT_DROP = 16,        // x: a DropKind.
    EVENT_COMPOSE = 17, // An input method's unfinished text. x: the characters before its cursor.
    EVENT_HIDDEN = 18,  // The window is minimised, or the page is out of sight.
    EVENT_KIND_END
} EventKind;

typedef enum { PAD_GENERIC, PAD_XBOX, PAD_PLAYSTATION, PAD_SWITCH, PAD_KIND_COUNT } PadKind;
typedef enum { DROP_FILE, DROP_TEXT } DropKind;

typedef enum {
    CLOSING_ASKED,
    CLOSING_FORCED,  // The game cannot refuse.
    CLOSING_BROWSER, // The page may yet stay, so the game goes on either way.
} Closing;

enum { MAX_EVENT_TEXT = 1 << 16 };

typedef enum { PRESS_UP, PRESS_DOWN, PRESS_REPEAT } Press;

typedef enum {
    MODIFIER_ALT = 1,
    MODIFIER_CTRL = 2,
    MODIFIER_STAY = 4, // On a browser's Escape, which leaves full screen and must not quit.
} Modifier;

// Events may come from a stranger's replay: whoever takes them must accept any numbers.
typedef struct {
    EventKind kind;
    int32_t pad, code, x, y;
} Event;

typedef ARRAY(Event) EventList;

// Appends an event after the bytes of its text. One with too long a text is left out.
static inline bool events_add_with_text(EventList *events, Event event, const char *text) {
    if (strlen(text) > MAX_EVENT_TEXT) return false;
    while (*text) array_push(events, (Event){.kind = EVENT_BYTE, .code = (uint8_t)*text++});
    array_push(events, event);
    return true;
}

static inline int32_t event_units(double game_pixels) {
    double units = round(game_pixels * EVENT_UNITS_PER_PIXEL);
    return (int32_t)CLAMP(units, INT32_MIN, INT32_MAX);
}

// The keys that the engine itself answers to.
enum { KEY_C = 6, KEY_R = 21, KEY_ENTER = 40, KEY_ESCAPE = 41, KEY_F11 = 68 };

static inline bool is_key_press(const Event *event, int32_t code) {
    return event->kind == EVENT_KEY && event->code == code && event->x == PRESS_DOWN;
}
