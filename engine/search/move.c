#include "search/move.h"

#include "base/text.h"
#include "input/touch.h"

enum { FULL_PUSH = 127 };

_Static_assert(sizeof(Move) == 92, "a move has no padding");

Grip grip_of(Control control, float push) {
    if (control.kind != CONTROL_AXIS) push = 1;
    if (control.sign) push = fabsf(push) * (float)control.sign;
    int pad = control.player == MAIN_PAD ? 0 : control.player - 1;
    return (Grip){(uint8_t)control.kind, (uint8_t)control.code, (uint8_t)pad,
                  (int8_t)roundf(push * FULL_PUSH)};
}

static bool is_same_control(Grip a, Grip b) {
    return a.kind == b.kind && a.code == b.code && a.pad == b.pad;
}

static size_t count_held(const Move *move) {
    size_t count = 0;
    while (count < MOST_HELD && move->held[count].push) count++;
    return count;
}

static int push_of(const Move *move, Grip grip) {
    for (size_t i = 0; i < count_held(move); i++) {
        if (is_same_control(move->held[i], grip)) return move->held[i].push;
    }
    return 0;
}

void move_let_go(Move *move, Grip grip) {
    Grip kept[MOST_HELD] = {0};
    for (size_t i = 0, count = 0; i < count_held(move); i++) {
        if (!is_same_control(move->held[i], grip)) kept[count++] = move->held[i];
    }
    memcpy(move->held, kept, sizeof kept);
}

void move_hold(Move *move, Grip grip) {
    move_let_go(move, grip);
    if (!grip.push || count_held(move) == MOST_HELD) return;
    move->held[count_held(move)] = grip;
    if (grip.kind == CONTROL_BUTTON || grip.kind == CONTROL_AXIS) move->pads |= 1u << grip.pad;
}

bool move_holds(const Move *move, Grip grip) {
    return push_of(move, grip) * grip.push > 0;
}

Vec2 move_direction(const Move *move) {
    static const struct {
        ControlKind kind;
        uint8_t left, right, up, down;
    } sets[] = {{CONTROL_KEY, 80, 79, 82, 81},
                {CONTROL_KEY, 4, 7, 26, 22},
                {CONTROL_BUTTON, 13, 14, 11, 12}};
    Vec2 way = {0};
    for (const Grip *grip = move->held; grip < move->held + count_held(move); grip++) {
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            if (grip->kind != sets[i].kind) continue;
            way.x += (float)((grip->code == sets[i].right) - (grip->code == sets[i].left));
            way.y += (float)((grip->code == sets[i].down) - (grip->code == sets[i].up));
        }
        if (grip->kind == CONTROL_AXIS && grip->code == 0) way.x += (float)grip->push / FULL_PUSH;
        if (grip->kind == CONTROL_AXIS && grip->code == 1) way.y += (float)grip->push / FULL_PUSH;
    }
    return way;
}

Move move_continued(const Move *move, int32_t steps) {
    Move next = {steps, move->x, move->y, .pads = move->pads, .is_watched = move->is_watched};
    memcpy(next.held, move->held, sizeof next.held);
    memcpy(next.fingers, move->fingers, sizeof next.fingers);
    return next;
}

bool move_continues(const Move *before, const Move *move) {
    Move still = move_continued(before, move->steps);
    still.is_watched = move->is_watched;
    return memcmp(&still, move, sizeof still) == 0;
}

static void hold_those_down(Move *move, const Input *input, ControlKind kind, int codes, int pad) {
    for (int code = kind == CONTROL_MOUSE; code < codes; code++) {
        Control control = {kind, code, .player = pad};
        float push = kind == CONTROL_AXIS ? input_axis_value(input, pad, code)
                                          : (float)(input_control_flags(input, control) & IS_DOWN);
        if (push != 0) move_hold(move, grip_of(control, push));
    }
}

// The finger's place in the move, or MOST_FINGERS. With an id of 0, the first vacant one.
static size_t find_finger(const Move *move, uint16_t id) {
    size_t place = 0;
    while (place < MOST_FINGERS && move->fingers[place].id != id) place++;
    return place;
}

static int16_t whole_pixels(int32_t units) {
    return (int16_t)CLAMP(round((double)units / EVENT_UNITS_PER_PIXEL), INT16_MIN, INT16_MAX);
}

static void take_finger(Move *move, Event event) {
    uint16_t id = (uint16_t)((uint32_t)event.code % UINT16_MAX + 1);
    size_t place = find_finger(move, id);
    if (place == MOST_FINGERS) place = find_finger(move, 0);
    if (place == MOST_FINGERS) return;
    Fingertip tip = {id, whole_pixels(event.x), whole_pixels(event.y)};
    move->fingers[place] = event.kind == EVENT_FINGER ? tip : (Fingertip){0};
}

Move move_of_input(const Input *input) {
    Move move = {.x = input_mouse(input)->x, .y = input_mouse(input)->y};
    hold_those_down(&move, input, CONTROL_KEY, KEY_COUNT, MAIN_PAD);
    hold_those_down(&move, input, CONTROL_MOUSE, MOUSE_BUTTON_COUNT + 1, MAIN_PAD);
    array_each (finger, touch_fingers(input)) {
        take_finger(&move, (Event){EVENT_FINGER, 0, finger->id, finger->x, finger->y});
        if (finger->is_mouse) move_let_go(&move, (Grip){.kind = CONTROL_MOUSE, .code = 1});
    }
    for (int player = 1; player <= PAD_SLOT_COUNT; player++) {
        if (!input_pad_is_connected(input, player)) continue;
        move.pads |= 1u << (player - 1);
        hold_those_down(&move, input, CONTROL_BUTTON, PAD_BUTTON_COUNT, player);
        hold_those_down(&move, input, CONTROL_AXIS, PAD_AXIS_COUNT, player);
    }
    return move;
}

static Event event_of(Grip grip, int push) {
    Control control = {(ControlKind)grip.kind, grip.code, .player = MAIN_PAD};
    return control_event(control, (double)push / FULL_PUSH, grip.pad);
}

static void finger_events(const Move *before, const Move *move, EventList *events) {
    for (const Fingertip *tip = before->fingers; tip < before->fingers + MOST_FINGERS; tip++) {
        if (!tip->id || find_finger(move, tip->id) < MOST_FINGERS) continue;
        array_push(events, (Event){EVENT_LIFT, .code = tip->id - 1});
    }
    for (size_t i = 0; i < MOST_FINGERS; i++) {
        const Fingertip *tip = &move->fingers[i];
        if (!tip->id || memcmp(tip, &before->fingers[i], sizeof *tip) == 0) continue;
        array_push(events,
                   (Event){EVENT_FINGER, 0, tip->id - 1, event_units(tip->x), event_units(tip->y)});
    }
}

void move_events(const Move *before, const Move *move, EventList *events) {
    for (int slot = 0; (before->pads ^ move->pads) >> slot; slot++) {
        if (!((before->pads ^ move->pads) >> slot & 1)) continue;
        array_push(events, (Event){EVENT_PAD_PLUG, .pad = slot, .x = move->pads >> slot & 1});
    }
    for (size_t i = 0; i < count_held(before); i++) {
        if (!push_of(move, before->held[i])) array_push(events, event_of(before->held[i], 0));
    }
    for (size_t i = 0; i < count_held(move); i++) {
        Grip grip = move->held[i];
        if (push_of(before, grip) != grip.push) array_push(events, event_of(grip, grip.push));
    }
    if (move->x != before->x || move->y != before->y) {
        array_push(events, (Event){EVENT_MOUSE_MOVE, .x = move->x, .y = move->y});
        array_push(events, (Event){EVENT_MOUSE_DELTA, .x = (int32_t)((int64_t)move->x - before->x),
                                   .y = (int32_t)((int64_t)move->y - before->y)});
    }
    finger_events(before, move, events);
    if (move->wheel) array_push(events, (Event){EVENT_WHEEL, .y = move->wheel});
    for (const char *text = move->typed; *text;) {
        array_push(events, (Event){EVENT_TEXT, .code = (int32_t)text_next_codepoint(&text)});
    }
}

static void type_codepoint(Move *move, uint32_t codepoint) {
    int size = codepoint < 0x80 ? 1 : codepoint < 0x800 ? 2 : codepoint < 0x10000 ? 3 : 4;
    size_t at = strlen(move->typed);
    if (at + (size_t)size > MOST_TYPED || codepoint > 0x10FFFF) return;
    for (int i = size - 1; i > 0; i--, codepoint >>= 6) {
        move->typed[at + (size_t)i] = (char)(0x80 | (codepoint & 0x3F));
    }
    move->typed[at] = (char)(size > 1 ? 0xFF00u >> size | codepoint : codepoint);
}

// The events may be a stranger's.
static void take_event(Move *move, const Event *event) {
    uint8_t code = (uint8_t)event->code, pad = (uint8_t)((uint32_t)event->pad % PAD_SLOT_COUNT);
    int8_t push = event->x == PRESS_UP ? 0 : FULL_PUSH;
    switch (event->kind) {
    case EVENT_KEY: move_hold(move, (Grip){CONTROL_KEY, code, 0, push}); break;
    case EVENT_MOUSE_BUTTON: move_hold(move, (Grip){CONTROL_MOUSE, code, 0, push}); break;
    case EVENT_PAD_BUTTON: move_hold(move, (Grip){CONTROL_BUTTON, code, pad, push}); break;
    case EVENT_PAD_AXIS:
        push = (int8_t)round(CLAMP((double)event->x / INT16_MAX, -1, 1) * FULL_PUSH);
        move_hold(move, (Grip){CONTROL_AXIS, code, pad, push});
        break;
    case EVENT_PAD_PLUG:
        move->pads = (uint16_t)((move->pads & ~(1u << pad)) | (unsigned)(event->x != 0) << pad);
        break;
    case EVENT_MOUSE_MOVE: move->x = event->x, move->y = event->y; break;
    case EVENT_FINGER:
    case EVENT_LIFT: take_finger(move, *event); break;
    case EVENT_WHEEL: move->wheel = (int16_t)event->y; break;
    case EVENT_TEXT: type_codepoint(move, (uint32_t)event->code); break;
    default: break;
    }
}

Move move_of_events(const Move *before, const EventList *events) {
    Move move = move_continued(before, 1);
    array_each (event, events) take_event(&move, event);
    return move;
}
