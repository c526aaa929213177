// What a game has asked of the input lately, which tells a search what is worth pressing just now.
#pragma once
#include "input/input.h"

enum { ATTENDED_ACTIONS = 256 };

// Each entry has the flags that were asked for. All zero is a game that has asked nothing.
typedef struct {
    InputFlags controls[CONTROL_AXIS + 1][KEY_COUNT], actions[ATTENDED_ACTIONS];
    bool any_action, pointer, wheel, text, gamepad, fingers;
} Attention;

static inline void attend_to_control(Attention *attention, Control control, InputFlags flags) {
    attention->controls[control.kind][control.code % KEY_COUNT] |= flags;
}

// It takes NO_ACTION too, which stands for a gesture, made of who knows which actions.
static inline void attend_to_action(Attention *attention, int action, InputFlags flags) {
    if (action >= 0 && action < ATTENDED_ACTIONS)
        attention->actions[action] |= flags;
    else
        attention->any_action = true;
}

static inline bool attention_is_on_holding(const Attention *attention) {
    InputFlags asked = 0;
    for (size_t i = 0; i < ATTENDED_ACTIONS; i++) asked |= attention->actions[i];
    for (size_t kind = 0; kind < COUNT_OF(attention->controls); kind++) {
        for (size_t code = 0; code < KEY_COUNT; code++) asked |= attention->controls[kind][code];
    }
    return asked & IS_DOWN;
}
