#include "input/input.h"

#include "input/state.h"

#define DEFAULT_DEADZONE 0.2f

// An axis that goes past this was moved on purpose.
#define DELIBERATE_PUSH 0.5f

Input *input_create(void) {
    Input *input = HEAP_NEW(Input);
    input->deadzone = DEFAULT_DEADZONE;
    input->focused = true;
    return input;
}

void input_destroy(Input *input) {
    gestures_free(input);
    actions_free(input);
    texts_free(&input->texts);
    array_free(&input->fingers);
    array_free(&input->zones);
    array_free(&input->typed);
    array_free(&input->injected);
    heap_free(input);
}

static void note_press(Input *input, DeviceKind device, Control control) {
    input->last_device = device;
    if (!input->capturing || input->has_captured) return;
    if (control.player == input->main_player) control.player = MAIN_PAD;
    input->captured = control;
    input->has_captured = control_code_name(control.kind, control.code) != NULL;
}

// Returns true for a new press.
static bool apply_press(InputFlags *flags, int32_t press) {
    bool was_down = *flags & IS_DOWN;
    if (press == PRESS_REPEAT) {
        if (was_down && !(*flags & IS_PRESSED)) *flags |= IS_REPEATED;
        return false;
    }
    flags_set_down(flags, press == PRESS_DOWN);
    return press == PRESS_DOWN && !was_down;
}

// Moves every control to where `model` has it, with the edges that this makes.
static void imitate_pad(Pad *pad, const Pad *model) {
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        flags_set_down(&pad->buttons[i], model->buttons[i] & IS_DOWN);
    }
    for (int i = 0; i < PAD_AXIS_COUNT; i++) {
        pad->axes[i].value = model->axes[i].value;
        for (size_t side = 0; side < COUNT_OF(pad->axes[i].sides); side++) {
            flags_set_down(&pad->axes[i].sides[side], model->axes[i].sides[side] & IS_DOWN);
        }
    }
}

static void mirror_main_pad(Input *input) {
    if (input->main_player) imitate_pad(&input->pads[MAIN_PAD], &input->pads[input->main_player]);
}

static void release_pad(Pad *pad) {
    imitate_pad(pad, &(Pad){0});
}

// A stick's two axes arrive one after the other, and only the pair says where it points.
static void settle_pad(Input *input, Pad *pad) {
    if (!pad->moved_axes) return;
    pad->moved_axes = 0;
    axes_press_sides(pad->axes, input->deadzone, true);
    mirror_main_pad(input);
}

static void plug_pad(Input *input, int player, bool connected) {
    input->pads[player].connected = connected;
    if (!connected) release_pad(&input->pads[player]);
    if (input->main_player && input->pads[input->main_player].connected) return;

    release_pad(&input->pads[MAIN_PAD]);
    input->main_player = 0;
    for (int other = PAD_SLOT_COUNT; other >= 1; other--) {
        if (input->pads[other].connected) input->main_player = other;
    }
    input->pads[MAIN_PAD].connected = input->main_player != 0;
}

static void apply_axis(Input *input, int player, Event event) {
    Pad *pad = &input->pads[player];
    if (pad->moved_axes & 1u << event.code) settle_pad(input, pad); // Or a flick would be lost.
    pad->moved_axes |= 1u << event.code;
    Axis *axis = &pad->axes[event.code];
    float lowest = event.code >= AXIS_FIRST_TRIGGER ? 0 : -1;
    float value = CLAMP((float)event.x / INT16_MAX, lowest, 1);
    int sign = value < 0 ? -1 : 1;
    if (sign * value > DELIBERATE_PUSH && sign * axis->value <= DELIBERATE_PUSH) {
        note_press(input, DEVICE_GAMEPAD, (Control){CONTROL_AXIS, event.code, sign, player});
    }
    axis->value = value;
}

static void apply_pad_event(Input *input, Event event) {
    if (event.pad < 0 || event.pad >= PAD_SLOT_COUNT || event.code < 0) return;
    int player = event.pad + 1;
    // A gamepad that is used is there, so tests and bots need not plug one in first.
    if (event.kind == EVENT_PAD_PLUG || event.x != 0) plug_pad(input, player, event.x != 0);
    if (event.kind == EVENT_PAD_PLUG) {
        input->pads[player].kind = (uint32_t)event.y < PAD_KIND_COUNT ? event.y : PAD_GENERIC;
    }

    if (event.kind == EVENT_PAD_AXIS && event.code < PAD_AXIS_COUNT) {
        apply_axis(input, player, event);
    } else if (event.kind == EVENT_PAD_BUTTON && event.code < PAD_BUTTON_COUNT &&
               apply_press(&input->pads[player].buttons[event.code], event.x)) {
        note_press(input, DEVICE_GAMEPAD, (Control){CONTROL_BUTTON, event.code, 0, player});
    }
    mirror_main_pad(input);
}

// The releases would go to another window, and leave the controls stuck here.
static void release_everything(Input *input) {
    for (int i = 0; i < KEY_COUNT; i++) flags_set_down(&input->keys[i], false);
    for (int i = 0; i < MOUSE_BUTTON_COUNT; i++) flags_set_down(&input->mouse_buttons[i], false);
    for (size_t i = 0; i < COUNT_OF(input->pads); i++) release_pad(&input->pads[i]);
    touch_lift_all(input);
    texts_apply(&input->texts, (Event){.kind = EVENT_COMPOSE});
}

static bool is_printable(int32_t codepoint) {
    bool is_surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
    return codepoint >= ' ' && codepoint != 0x7F && codepoint <= 0x10FFFF && !is_surrogate;
}

static void apply_event(Input *input, Event event) {
    Mouse *mouse = &input->mouse;
    switch (event.kind) {
    case EVENT_KEY:
        if (event.code < 0 || event.code >= KEY_COUNT) break;
        if (!apply_press(&input->keys[event.code], event.x)) break;
        note_press(input, DEVICE_KEYBOARD, (Control){.kind = CONTROL_KEY, .code = event.code});
        break;
    case EVENT_TEXT:
        if (!is_printable(event.code)) break;
        array_push(&input->typed, (uint32_t)event.code);
        texts_apply(&input->texts, event);
        break;
    case EVENT_BYTE:
    case EVENT_DROP:
    case EVENT_COMPOSE: texts_apply(&input->texts, event); break;
    case EVENT_FINGER:
    case EVENT_LIFT: touch_apply(input, event); break;
    case EVENT_MOUSE_BUTTON:
        if (event.code < 1 || event.code > MOUSE_BUTTON_COUNT) break;
        if (!apply_press(&input->mouse_buttons[event.code - 1], event.x)) break;
        note_press(input, DEVICE_MOUSE, (Control){.kind = CONTROL_MOUSE, .code = event.code});
        break;
    case EVENT_MOUSE_MOVE: // A resize moves the position too, so this is no sign of the player.
        mouse->x = event.x, mouse->y = event.y;
        break;
    case EVENT_MOUSE_DELTA:
        mouse->delta_x += event.x, mouse->delta_y += event.y;
        if (event.x || event.y) input->last_device = DEVICE_MOUSE;
        break;
    case EVENT_WHEEL: mouse->wheel_x += event.x, mouse->wheel_y += event.y; break;
    case EVENT_PAD_PLUG:
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS: apply_pad_event(input, event); break;
    case EVENT_FOCUS:
        input->focused = event.x != 0;
        if (!input->focused) release_everything(input);
        break;
    default: break;
    }
}

static int32_t saturate(double value) {
    return (int32_t)CLAMP(value, INT32_MIN, INT32_MAX);
}

void input_begin_step(Input *input, const EventList *events) {
    touch_begin_step(input);
    array_each (event, events) apply_event(input, *event);
    array_each (event, &input->injected) {
        if (event->kind == EVENT_MOUSE_MOVE) {
            apply_event(input, (Event){.kind = EVENT_MOUSE_DELTA,
                                       .x = saturate((double)event->x - input->mouse.x),
                                       .y = saturate((double)event->y - input->mouse.y)});
        }
        apply_event(input, *event);
    }
    input->injected.count = 0;
    for (int player = 1; player <= PAD_SLOT_COUNT; player++)
        settle_pad(input, &input->pads[player]);
    gestures_advance(input);
}

static void end_edges(InputFlags *flags, size_t count) {
    for (size_t i = 0; i < count; i++) flags[i] &= IS_DOWN;
}

void input_end_step(Input *input) {
    end_edges(input->keys, KEY_COUNT);
    end_edges(input->mouse_buttons, MOUSE_BUTTON_COUNT);
    for (Pad *pad = input->pads; pad < input->pads + COUNT_OF(input->pads); pad++) {
        end_edges(pad->buttons, PAD_BUTTON_COUNT);
        for (int i = 0; i < PAD_AXIS_COUNT; i++) end_edges(pad->axes[i].sides, 3);
    }
    input->mouse = (Mouse){.x = input->mouse.x, .y = input->mouse.y};
    input->typed.count = 0;
    touch_end_step(input);
    gestures_end_step(input);
}

InputFlags input_control_flags(const Input *input, Control control) {
    const Pad *pad = &input->pads[control.player];
    switch (control.kind) {
    case CONTROL_KEY: return input->keys[control.code];
    case CONTROL_MOUSE: return input->mouse_buttons[control.code - 1];
    case CONTROL_BUTTON: return pad->buttons[control.code];
    default: return pad->axes[control.code].sides[control.sign + 1];
    }
}

float input_control_strength(const Input *input, Control control) {
    if (control.kind != CONTROL_AXIS) return input_control_flags(input, control) & IS_DOWN ? 1 : 0;
    float value = input_axis_value(input, control.player, control.code);
    return control.sign ? MAX(control.sign * value, 0) : fabsf(value);
}

float input_axis_value(const Input *input, int player, int axis) {
    return input->pads[player].axes[axis].value;
}

void input_set_deadzone(Input *input, float deadzone) {
    if (deadzone == input->deadzone) return;
    input->deadzone = deadzone;
    for (size_t i = 0; i < COUNT_OF(input->pads); i++) {
        axes_press_sides(input->pads[i].axes, deadzone, false);
    }
}

Vec2 input_apply_deadzone(const Input *input, Vec2 stick) {
    float length = vec2_length(stick), reach = MIN(length, 1);
    if (reach <= input->deadzone) return vec2(0, 0);
    return vec2_scale(stick, (reach - input->deadzone) / (1 - input->deadzone) / length);
}

int input_resolve_player(const Input *input, int player) {
    return player == MAIN_PAD ? MAX(input->main_player, 1) : player;
}

bool input_pad_is_connected(const Input *input, int player) {
    return input->pads[player].connected;
}

PadKind input_pad_kind(const Input *input, int player) {
    return input->pads[input_resolve_player(input, player)].kind;
}

const Mouse *input_mouse(const Input *input) {
    return &input->mouse;
}

const Codepoints *input_typed(const Input *input) {
    return &input->typed;
}

DeviceKind input_last_device(const Input *input) {
    return input->last_device;
}

bool input_has_focus(const Input *input) {
    return input->focused;
}

void input_set_capturing(Input *input, bool capturing) {
    input->capturing = capturing;
    input->has_captured = false;
}

bool input_is_capturing(const Input *input) {
    return input->capturing;
}

const Control *input_captured(const Input *input) {
    return input->has_captured ? &input->captured : NULL;
}

void input_inject(Input *input, Control control, double value) {
    int slot = input_resolve_player(input, MAIN_PAD) - 1;
    array_push(&input->injected, control_event(control, value, slot));
}

void input_inject_mouse(Input *input, Vec2 position) {
    Event event = {EVENT_MOUSE_MOVE, .x = event_units(position.x), .y = event_units(position.y)};
    array_push(&input->injected, event);
}

bool input_control_events(const char *control, double value, int pad, EventList *events,
                          Error *error) {
    Control parsed;
    if (!control_parse(control, &parsed, error)) return false;
    array_push(events, control_event(parsed, value, pad));
    return true;
}
