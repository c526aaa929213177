// The inside of an Input, which the files of this folder share.
#pragma once
#include "input/actions.h"
#include "input/gestures.h"
#include "input/texts.h"
#include "input/touch.h"

typedef struct {
    float value;
    InputFlags sides[3]; // By a Control's sign, plus one.
} Axis;

typedef struct {
    bool connected;
    PadKind kind;
    InputFlags buttons[PAD_BUTTON_COUNT];
    Axis axes[PAD_AXIS_COUNT];
    unsigned moved_axes; // A bit for each whose sides have yet to follow its value.
} Pad;

typedef struct {
    TextList members;
    ARRAY(double) seconds;
    InputFlags flags;
    size_t progress; // How many members of a sequence have been pressed.
    int64_t steps;   // Since a sequence last advanced, or for which a hold has been held.
} Gesture;

typedef struct {
    ZoneShape shape;
    int64_t id;
    bool is_offered; // Since the latest step began.
    InputFlags flags;
    Axis tilt[2];
    Vec2 origin; // Of the tilt.
    bool floats; // The origin is where the finger landed, and trails after it.
} Zone;

struct Input {
    InputFlags keys[KEY_COUNT], mouse_buttons[MOUSE_BUTTON_COUNT];
    Pad pads[1 + PAD_SLOT_COUNT]; // By player. MAIN_PAD mirrors that of `main_player`.
    int main_player;              // 0 while no gamepad is plugged in.
    float deadzone;
    Mouse mouse;
    Fingers fingers;
    ARRAY(Zone) zones;
    int64_t last_zone;
    Codepoints typed;
    Texts texts;
    DeviceKind last_device;
    bool focused, capturing, has_captured;
    Control captured;
    EventList injected;

    Names action_names;
    ARRAY(ControlList) actions;

    Names gesture_names[GESTURE_KIND_COUNT];
    ARRAY(Gesture) gestures[GESTURE_KIND_COUNT];
};

// Puts something up or down, and notes the edge if that is a change.
static inline void flags_set_down(InputFlags *flags, bool down) {
    if (down == ((*flags & IS_DOWN) != 0)) return;
    *flags = (*flags ^ IS_DOWN) | (down ? IS_PRESSED : IS_RELEASED);
}

// Puts the sides of a gamepad's axes up or down, as their values have it. With `steady`, a side
// stays as it is while the axis trembles at a boundary.
void axes_press_sides(Axis axes[PAD_AXIS_COUNT], float deadzone, bool steady);
void axes_press_stick(Axis axes[2], float deadzone, bool steady);

void touch_begin_step(Input *input);
void touch_apply(Input *input, Event event);
void touch_lift_all(Input *input);
void touch_end_step(Input *input);

// What the zones do to an action.
typedef struct {
    InputFlags flags;
    float strength;
    bool has_button_down;
} Push;

Push touch_push(const Input *input, int action);

void texts_apply(Texts *texts, Event event);
void texts_free(Texts *texts);

void actions_free(Input *input);
void gestures_advance(Input *input);
void gestures_end_step(Input *input);
void gestures_free(Input *input);
