#include "input/controls.h"

#include "base/text.h"

#include <SDL_scancode.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int code;
} Spelling;

const char *const PAD_KIND_NAMES[] = {"generic", "xbox", "playstation", "switch", NULL};

// In each list a control's own name comes before its aliases.
// clang-format off
#define KEY(name, scancode) {name, SDL_SCANCODE_##scancode}
static const Spelling keys[] = {
    KEY("a", A), KEY("b", B), KEY("c", C), KEY("d", D), KEY("e", E), KEY("f", F), KEY("g", G),
    KEY("h", H), KEY("i", I), KEY("j", J), KEY("k", K), KEY("l", L), KEY("m", M), KEY("n", N),
    KEY("o", O), KEY("p", P), KEY("q", Q), KEY("r", R), KEY("s", S), KEY("t", T), KEY("u", U),
    KEY("v", V), KEY("w", W), KEY("x", X), KEY("y", Y), KEY("z", Z), KEY("0", 0), KEY("1", 1),
    KEY("2", 2), KEY("3", 3), KEY("4", 4), KEY("5", 5), KEY("6", 6), KEY("7", 7), KEY("8", 8),
    KEY("9", 9), KEY("f1", F1), KEY("f2", F2), KEY("f3", F3), KEY("f4", F4), KEY("f5", F5),
    KEY("f6", F6), KEY("f7", F7), KEY("f8", F8), KEY("f9", F9), KEY("f10", F10), KEY("f11", F11),
    KEY("f12", F12), KEY("space", SPACE), KEY("enter", RETURN), KEY("escape", ESCAPE),
    KEY("backspace", BACKSPACE), KEY("tab", TAB), KEY("left", LEFT), KEY("right", RIGHT),
    KEY("up", UP), KEY("down", DOWN), KEY("lshift", LSHIFT), KEY("rshift", RSHIFT),
    KEY("lctrl", LCTRL), KEY("rctrl", RCTRL), KEY("lalt", LALT), KEY("ralt", RALT),
    KEY("insert", INSERT), KEY("delete", DELETE), KEY("home", HOME), KEY("end", END),
    KEY("pageup", PAGEUP), KEY("pagedown", PAGEDOWN),
    // The basic keys end here.
    KEY("capslock", CAPSLOCK), KEY("kp0", KP_0), KEY("kp1", KP_1), KEY("kp2", KP_2),
    KEY("kp3", KP_3), KEY("kp4", KP_4), KEY("kp5", KP_5), KEY("kp6", KP_6), KEY("kp7", KP_7),
    KEY("kp8", KP_8), KEY("kp9", KP_9), KEY("kpenter", KP_ENTER), KEY("kpplus", KP_PLUS),
    KEY("kpminus", KP_MINUS), KEY("kpmultiply", KP_MULTIPLY), KEY("kpdivide", KP_DIVIDE),
    KEY("kpperiod", KP_PERIOD), KEY("minus", MINUS), KEY("equals", EQUALS),
    KEY("leftbracket", LEFTBRACKET), KEY("rightbracket", RIGHTBRACKET), KEY("backslash", BACKSLASH),
    KEY("semicolon", SEMICOLON), KEY("apostrophe", APOSTROPHE), KEY("grave", GRAVE),
    KEY("comma", COMMA), KEY("period", PERIOD), KEY("slash", SLASH),
    KEY("return", RETURN), KEY("esc", ESCAPE), KEY("shift", LSHIFT), KEY("ctrl", LCTRL),
    KEY("alt", LALT), KEY("-", MINUS), KEY("=", EQUALS), KEY("[", LEFTBRACKET),
    KEY("]", RIGHTBRACKET), KEY("\\", BACKSLASH), KEY(";", SEMICOLON), KEY("'", APOSTROPHE),
    KEY("`", GRAVE), KEY(",", COMMA), KEY(".", PERIOD), KEY("/", SLASH),
};
static const Spelling mouse_buttons[] = {{"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"5", 5}};
static const Spelling buttons[] = {
    {"a", 0}, {"b", 1}, {"x", 2}, {"y", 3}, {"back", 4}, {"guide", 5}, {"start", 6},
    {"leftstick", 7}, {"rightstick", 8}, {"leftshoulder", 9}, {"rightshoulder", 10},
    {"dpup", 11}, {"dpdown", 12}, {"dpleft", 13}, {"dpright", 14}, {"lb", 9}, {"rb", 10},
};
static const Spelling axes[] = {
    {"leftx", 0}, {"lefty", 1}, {"rightx", 2}, {"righty", 3},
    {"triggerleft", 4}, {"triggerright", 5}, {"lt", 4}, {"rt", 5},
};
// clang-format on

static const struct {
    const char *prefix, *noun;
    const Spelling *spellings;
    size_t count;
} kinds[] = {
    [CONTROL_KEY] = {"key:", "key", keys, COUNT_OF(keys)},
    [CONTROL_MOUSE] = {"mouse:", "mouse button", mouse_buttons, COUNT_OF(mouse_buttons)},
    [CONTROL_BUTTON] = {"button:", "gamepad button", buttons, COUNT_OF(buttons)},
    [CONTROL_AXIS] = {"axis:", "gamepad axis", axes, COUNT_OF(axes)},
};

static bool fail_unknown(ControlKind kind, const char *name, Error *error) {
    fail(error, "unknown %s '%.100s'", kinds[kind].noun, name);
    if (kind == CONTROL_MOUSE) return fail(error, "%s (they count from 1 to 5)", error->message);
    const char *known[COUNT_OF(keys)];
    for (size_t i = 0; i < kinds[kind].count; i++) known[i] = kinds[kind].spellings[i].name;
    const char *meant = text_suggest(name, known, kinds[kind].count);
    return meant && fail(error, "%s (did you mean '%s'?)", error->message, meant);
}

bool control_find(ControlKind kind, const char *name, Control *control, Error *error) {
    *control = (Control){.kind = kind};
    size_t length = strlen(name);
    char letter[2] = {0};
    if (kind == CONTROL_KEY && length == 1 && name[0] >= 'A' && name[0] <= 'Z') {
        letter[0] = (char)(name[0] - 'A' + 'a');
        name = letter;
    }
    if (kind == CONTROL_AXIS && length > 0 && strchr("+-", name[length - 1])) {
        control->sign = name[--length] == '+' ? 1 : -1;
    }
    for (size_t i = 0; i < kinds[kind].count; i++) {
        Spelling known = kinds[kind].spellings[i];
        if (known.name[0] != name[0] || strncmp(known.name, name, length) != 0) continue;
        control->code = known.code;
        if (!known.name[length]) return true;
    }
    return fail_unknown(kind, name, error);
}

static bool parse_with_player(ControlKind kind, const char *text, Control *control, Error *error) {
    const char *mark = kind >= CONTROL_BUTTON ? strchr(text, '@') : NULL;
    if (!mark) return control_find(kind, text, control, error);

    ControlName name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)MIN(mark - text, 32), text);
    if (!control_find(kind, name.text, control, error)) return false;
    char *end;
    long player = strtol(mark + 1, &end, 10);
    if (*end || player < 1 || player > PAD_SLOT_COUNT) {
        return fail(error, "unknown player '%.100s' (they count from @1 to @%d)", mark,
                    PAD_SLOT_COUNT);
    }
    control->player = (int)player;
    return true;
}

bool control_parse(const char *text, Control *control, Error *error) {
    if (text_starts_with(text, "pad:")) {
        return parse_with_player(CONTROL_BUTTON, text + strlen("pad:"), control, error);
    }
    for (ControlKind kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (!text_starts_with(text, kinds[kind].prefix)) continue;
        return parse_with_player(kind, text + strlen(kinds[kind].prefix), control, error);
    }
    return fail(error, "unknown control '%.100s' (begin it with key:, mouse:, button: or axis:)",
                text);
}

const char *control_code_name(ControlKind kind, int code) {
    for (size_t i = 0; i < kinds[kind].count; i++) {
        if (kinds[kind].spellings[i].code == code) return kinds[kind].spellings[i].name;
    }
    return NULL;
}

ControlName control_name(Control control) {
    static const char *const signs[] = {"-", "", "+"};
    ControlName name;
    int length = snprintf(name.text, sizeof name.text, "%s%s%s", kinds[control.kind].prefix,
                          control_code_name(control.kind, control.code), signs[control.sign + 1]);
    if (control.player != MAIN_PAD) {
        snprintf(name.text + length, sizeof name.text - length, "@%d", control.player);
    }
    return name;
}

bool control_equal(Control a, Control b) {
    return a.kind == b.kind && a.code == b.code && a.sign == b.sign && a.player == b.player;
}

Control control_basic_key(int index) {
    return (Control){.kind = CONTROL_KEY, .code = keys[index].code};
}

Event control_event(Control control, double value, int slot) {
    Event event = {.code = control.code, .x = value > 0 ? PRESS_DOWN : PRESS_UP};
    switch (control.kind) {
    case CONTROL_KEY: event.kind = EVENT_KEY; return event;
    case CONTROL_MOUSE: event.kind = EVENT_MOUSE_BUTTON; return event;
    case CONTROL_BUTTON: event.kind = EVENT_PAD_BUTTON; break;
    case CONTROL_AXIS:
        event.kind = EVENT_PAD_AXIS;
        value = control.sign ? control.sign * CLAMP(value, 0, 1) : CLAMP(value, -1, 1);
        event.x = (int32_t)round(value * INT16_MAX);
        break;
    }
    event.pad = control.player == MAIN_PAD ? slot : control.player - 1;
    return event;
}
