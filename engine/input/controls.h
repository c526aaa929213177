// The things that a player can press or push, and the strings that name them.
#pragma once
#include "base/error.h"
#include "platform/event.h"

enum { KEY_COUNT = 256, MOUSE_BUTTON_COUNT = 5, BASIC_KEY_COUNT = 69 };
enum { AXIS_LEFT_X, AXIS_LEFT_Y, AXIS_RIGHT_X, AXIS_RIGHT_Y, AXIS_FIRST_TRIGGER };

// Players' gamepads count from 1. This is the one that was found first and is still plugged in.
enum { MAIN_PAD = 0 };

typedef enum { CONTROL_KEY, CONTROL_MOUSE, CONTROL_BUTTON, CONTROL_AXIS } ControlKind;

typedef struct {
    ControlKind kind;
    int code;   // As events have it.
    int sign;   // Of an axis: -1, 1, or 0 for either direction.
    int player; // Whose gamepad, or MAIN_PAD.
} Control;

typedef struct {
    char text[40];
} ControlName;

// By PadKind, and then NULL.
extern const char *const PAD_KIND_NAMES[];

// Reads "key:a", "mouse:1", "button:a", "axis:leftx+" or "button:a@2". The error says what is
// wrong and, where it can, what was meant.
bool control_parse(const char *text, Control *control, Error *error);

// Reads the part after the colon, without a player.
bool control_find(ControlKind kind, const char *name, Control *control, Error *error);

// The one spelling that has no alias in it.
ControlName control_name(Control control);

bool control_equal(Control a, Control b);

// The name of a key, button or axis, or NULL if it has none and so cannot be bound.
const char *control_code_name(ControlKind kind, int code);

// The keys that input_bind_all binds, from 0 to BASIC_KEY_COUNT - 1.
Control control_basic_key(int index);

// The event that puts a control at `value`; see input_control_events.
Event control_event(Control control, double value, int slot);
