// Input as a whole: focus, capture for rebinding, and injection for bots.
#include "api/input/input.h"

#include "api/topics.h"

void warn_if_drawing(lua_State *L) {
    if (!progress_of(L)->drawing) return;
    warn_once(L, "presses, releases, typed text and mouse movement are gone by the time of draw; "
                 "read them in update");
}

int push_input_flag(lua_State *L, InputFlags flags, InputFlag wanted) {
    if (wanted != IS_DOWN) warn_if_drawing(L);
    lua_pushboolean(L, (flags & wanted) != 0);
    return 1;
}

bool parse_or_warn(lua_State *L, const char *text, Control *control) {
    Error error;
    if (control_parse(text, control, &error)) return true;
    warn_once(L, "%s", error.message);
    return false;
}

void push_control(lua_State *L, Control control) {
    ControlName name = control_name(control);
    lua_pushstring(L, name.text);
}

static int l_input_get_last_type(lua_State *L) {
    static const char *const names[] = {"keyboard", "mouse", "gamepad", "touch"};
    lua_pushstring(L, names[input_last_device(input_of(L))]);
    return 1;
}

static int l_input_has_focus(lua_State *L) {
    lua_pushboolean(L, input_has_focus(input_of(L)));
    return 1;
}

static int l_engine_window_focused(lua_State *L) {
    return l_input_has_focus(L);
}

static int l_input_set_deadzone(lua_State *L) {
    double deadzone = check_finite(L, 1);
    input_set_deadzone(input_of(L), (float)CLAMP(deadzone, 0, 1));
    return 0;
}

static int l_input_start_capture(lua_State *L) {
    input_set_capturing(input_of(L), true);
    return 0;
}

static int l_input_get_captured(lua_State *L) {
    attention_of(L)->any_action = true;
    const Control *captured = input_captured(input_of(L));
    captured ? push_control(L, *captured) : lua_pushnil(L);
    return 1;
}

static int l_input_stop_capture(lua_State *L) {
    input_set_capturing(input_of(L), false);
    return 0;
}

static int l_input_inject(lua_State *L) {
    Control control;
    Error error;
    if (!control_parse(check_string(L, 1), &control, &error)) raise_error(L, "%s", error.message);
    double value = lua_isboolean(L, 2) ? lua_toboolean(L, 2) : check_finite(L, 2);
    if (!is_absent(L, 3)) control.player = check_int_between(L, 3, 1, PAD_SLOT_COUNT);
    input_inject(input_of(L), control, value);
    return 0;
}

static int l_input_inject_mouse(lua_State *L) {
    input_inject_mouse(input_of(L), check_vec2(L, 1));
    return 0;
}

void open_input(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(input_get_last_type),   BINDING(input_has_focus),
        BINDING(engine_window_focused), BINDING(input_set_deadzone),
        BINDING(input_start_capture),   BINDING(input_get_captured),
        BINDING(input_stop_capture),    BINDING(input_inject),
        BINDING(input_inject_mouse),    {0},
    };
    define_globals(L, functions);
    open_input_devices(L);
    open_input_touch(L);
    open_input_texts(L);
    open_input_bindings(L);
    open_input_actions(L);
}
