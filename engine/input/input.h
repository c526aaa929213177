// What the player is doing: the state of keys, mouse, gamepads and fingers. It is built from events
// alone, so the same events give the same answers. Positions are in game pixels.
#pragma once
#include "base/vec2.h"
#include "input/controls.h"

typedef struct Input Input;

// A control or an action is in any number of these states at once: a tap that fell between two
// steps is pressed and released, and not down. All but the first last for one step.
typedef enum { IS_DOWN = 1, IS_PRESSED = 2, IS_RELEASED = 4, IS_REPEATED = 8 } InputFlag;
typedef uint8_t InputFlags;

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_GAMEPAD, DEVICE_TOUCH } DeviceKind;

// In the units of the events that set them.
typedef struct {
    int32_t x, y;
    int64_t delta_x, delta_y, wheel_x, wheel_y; // Since the previous step.
} Mouse;

typedef ARRAY(uint32_t) Codepoints;

Input *input_create(void);
void input_destroy(Input *input);

// Applies the events that arrived for this step and the injected ones, then advances the gestures.
void input_begin_step(Input *input, const EventList *events);

// Ends the edges, the mouse's movement and the wheel's, so that only one update sees them.
void input_end_step(Input *input);

InputFlags input_control_flags(const Input *input, Control control);

// How far a control is pushed, from 0 to 1, with no dead zone.
float input_control_strength(const Input *input, Control control);

// From -1 to 1, with no dead zone.
float input_axis_value(const Input *input, int player, int axis);

// From 0 to 1.
void input_set_deadzone(Input *input, float deadzone);

// Zero within the dead zone's circle; beyond it, the same direction with a length rising to 1.
Vec2 input_apply_deadzone(const Input *input, Vec2 stick);

// The player whose gamepad MAIN_PAD stands for, or 1 when there is none; any other, unchanged.
int input_resolve_player(const Input *input, int player);
bool input_pad_is_connected(const Input *input, int player);
PadKind input_pad_kind(const Input *input, int player);

const Mouse *input_mouse(const Input *input);
const Codepoints *input_typed(const Input *input);
DeviceKind input_last_device(const Input *input);
bool input_has_focus(const Input *input);

// Either way, forgets what was captured.
void input_set_capturing(Input *input, bool capturing);
bool input_is_capturing(const Input *input);

// The first control that was pressed since capture began, or NULL.
const Control *input_captured(const Input *input);

// Input that the game makes for itself. It arrives at the next step and is never recorded.
void input_inject(Input *input, Control control, double value);
void input_inject_mouse(Input *input, Vec2 position);

// Appends the events that put a control such as "key:a" or "axis:leftx+" at `value`: 0 is released
// and 1 fully pressed; an axis without a sign takes -1 to 1. Gamepad slots count from 0.
bool input_control_events(const char *control, double value, int pad, EventList *events,
                          Error *error);
