#include "input/actions.h"

#include "input/state.h"

#include <stdio.h>

const Names *action_names(const Input *input) {
    return &input->action_names;
}

int action_find(const Input *input, const char *name) {
    return names_find(&input->action_names, name);
}

int action_find_or_add(Input *input, const char *name) {
    int action = names_add(&input->action_names, name);
    if ((size_t)action == input->actions.count) array_push(&input->actions, (ControlList){0});
    return action;
}

// The list's count if the control is not in it.
static size_t place_of(const ControlList *controls, Control control) {
    size_t place = 0;
    while (place < controls->count && !control_equal(controls->items[place], control)) place++;
    return place;
}

void action_bind(Input *input, int action, Control control) {
    ControlList *controls = &input->actions.items[action];
    if (place_of(controls, control) == controls->count) array_push(controls, control);
}

bool action_unbind(Input *input, int action, Control control) {
    ControlList *controls = &input->actions.items[action];
    size_t place = place_of(controls, control);
    if (place == controls->count) return false;
    array_remove(controls, place);
    return true;
}

void action_unbind_all(Input *input, int action) {
    input->actions.items[action].count = 0;
}

static void bind_under_own_name(Input *input, const char *prefix, Control control) {
    char name[sizeof(ControlName)];
    snprintf(name, sizeof name, "%s%s", prefix, control_code_name(control.kind, control.code));
    action_bind(input, action_find_or_add(input, name), control);
}

void actions_bind_basic_controls(Input *input) {
    for (int i = 0; i < BASIC_KEY_COUNT; i++) bind_under_own_name(input, "", control_basic_key(i));
    for (int code = 1; code <= MOUSE_BUTTON_COUNT; code++) {
        bind_under_own_name(input, "mouse_", (Control){.kind = CONTROL_MOUSE, .code = code});
    }
    for (int code = 0; code < PAD_BUTTON_COUNT; code++) {
        bind_under_own_name(input, "button_", (Control){.kind = CONTROL_BUTTON, .code = code});
    }
}

const ControlList *action_controls(const Input *input, int action) {
    return &input->actions.items[action];
}

InputFlags action_flags(const Input *input, int action) {
    if (action == NO_ACTION) return 0;
    InputFlags flags = touch_push(input, action).flags;
    array_each (control, &input->actions.items[action]) {
        flags |= input_control_flags(input, *control);
    }
    return flags;
}

float action_strength(const Input *input, int action) {
    if (action == NO_ACTION) return 0;
    float strongest = touch_push(input, action).strength;
    array_each (control, &input->actions.items[action]) {
        float strength = input_control_strength(input, *control);
        strongest = MAX(strength, strongest);
    }
    return strongest;
}

bool action_has_button_down(const Input *input, int action) {
    if (action == NO_ACTION) return false;
    array_each (control, &input->actions.items[action]) {
        if (control->kind == CONTROL_AXIS) continue;
        if (input_control_flags(input, *control) & IS_DOWN) return true;
    }
    return touch_push(input, action).has_button_down;
}

int action_first_pressed(const Input *input) {
    for (int action = 0; (size_t)action < input->actions.count; action++) {
        if (action_flags(input, action) & IS_PRESSED) return action;
    }
    return NO_ACTION;
}

void actions_free(Input *input) {
    array_each (controls, &input->actions) array_free(controls);
    array_free(&input->actions);
    names_free(&input->action_names);
}
