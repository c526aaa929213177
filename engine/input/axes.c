// Sticks and triggers as buttons.
#include "input/state.h"

// What is down comes up again only within this share of the dead zone.
#define RELEASE_SHARE 0.75f

// A side is down when the stick leans towards it by over 22.5 degrees, which makes eight sectors of
// 45. Once in a sector, it must go 2 degrees further to leave. These are the sines.
#define LEAN_FROM_REST 0.38268f
#define LEAN_TO_PRESS 0.41469f
#define LEAN_TO_HOLD 0.35021f

static bool is_down(const Axis *axis, int sign) {
    return axis->sides[sign + 1] & IS_DOWN;
}

// `count` is 2 for a stick and 1 for a trigger.
static void press_sides(Axis *axes, int count, float deadzone, bool steady) {
    Vec2 tilt = vec2(axes[0].value, count == 2 ? axes[1].value : 0);
    bool was_out = steady && (is_down(&axes[0], 0) || is_down(&axes[count - 1], 0));
    float length = vec2_length(tilt);
    bool is_out = MIN(length, 1) > (was_out ? deadzone * RELEASE_SHARE : deadzone);
    for (Axis *axis = axes; axis < axes + count; axis++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            float lean = is_down(axis, sign) ? LEAN_TO_HOLD : LEAN_TO_PRESS;
            bool leans = sign * axis->value > length * (was_out ? lean : LEAN_FROM_REST);
            flags_set_down(&axis->sides[sign + 1], is_out && leans);
        }
        flags_set_down(&axis->sides[1], is_down(axis, -1) || is_down(axis, 1));
    }
}

void axes_press_stick(Axis axes[2], float deadzone, bool steady) {
    press_sides(axes, 2, deadzone, steady);
}

void axes_press_sides(Axis axes[PAD_AXIS_COUNT], float deadzone, bool steady) {
    axes_press_stick(&axes[AXIS_LEFT_X], deadzone, steady);
    axes_press_stick(&axes[AXIS_RIGHT_X], deadzone, steady);
    for (int i = AXIS_FIRST_TRIGGER; i < PAD_AXIS_COUNT; i++) {
        press_sides(&axes[i], 1, deadzone, steady);
    }
}
