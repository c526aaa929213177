// Asking after actions and gestures.
#include "input/actions.h"
#include "api/input/input.h"
#include "input/gestures.h"

static void warn_unknown_action(lua_State *L, const char *name) {
    warn_unknown(L, "action", name, KNOWN(action_names(input_of(L))));
}

int check_action(lua_State *L, int index) {
    const char *name = check_string(L, index);
    int action = action_find(input_of(L), name);
    if (action == NO_ACTION) warn_unknown_action(L, name);
    return action;
}

static int check_held_action(lua_State *L, int index) {
    int action = check_action(L, index);
    attend_to_action(attention_of(L), action, IS_DOWN);
    return action;
}

// Suggests a gesture if one is close, and otherwise an action.
static void warn_unknown_name(lua_State *L, const char *name) {
    for (GestureKind kind = 0; kind < GESTURE_KIND_COUNT; kind++) {
        const Names *gestures = gesture_names(input_of(L), kind);
        if (!text_suggest(name, KNOWN(gestures))) continue;
        warn_unknown(L, "action", name, KNOWN(gestures));
    }
    warn_unknown_action(L, name);
}

static int push_named_flag(lua_State *L, InputFlag wanted) {
    const char *name = check_string(L, 1);
    const Input *input = input_of(L);
    int action = action_find(input, name);
    GestureState gesture = {0};
    GestureKind kind = 0;
    while (kind < GESTURE_KIND_COUNT && !gesture_state(input, kind, name, &gesture)) kind++;

    if (action == NO_ACTION && kind == GESTURE_KIND_COUNT) warn_unknown_name(L, name);
    attend_to_action(attention_of(L), action, wanted);
    if (gesture.unknown_member) warn_unknown_action(L, lua_pushstring(L, gesture.unknown_member));
    return push_input_flag(L, action_flags(input, action) | gesture.flags, wanted);
}

static int l_is_down(lua_State *L) {
    return push_named_flag(L, IS_DOWN);
}

static int l_is_pressed(lua_State *L) {
    return push_named_flag(L, IS_PRESSED);
}

static int l_is_released(lua_State *L) {
    return push_named_flag(L, IS_RELEASED);
}

static int l_input_repeated(lua_State *L) {
    return push_named_flag(L, IS_REPEATED);
}

static int l_is_repeated(lua_State *L) {
    return push_named_flag(L, IS_REPEATED);
}

static int l_input_any_pressed(lua_State *L) {
    warn_if_drawing(L);
    attention_of(L)->any_action = true;
    lua_pushboolean(L, action_first_pressed(input_of(L)) != NO_ACTION);
    return 1;
}

static int l_input_get_pressed_action(lua_State *L) {
    warn_if_drawing(L);
    attention_of(L)->any_action = true;
    int action = action_first_pressed(input_of(L));
    lua_pushstring(L, action == NO_ACTION ? NULL : action_names(input_of(L))->list.items[action]);
    return 1;
}

static float check_down(lua_State *L, int index) {
    return action_flags(input_of(L), check_held_action(L, index)) & IS_DOWN ? 1 : 0;
}

static float check_strength(lua_State *L, int index) {
    return action_strength(input_of(L), check_held_action(L, index));
}

// Two arguments: the actions for the negative and the positive direction.
static float check_axis(lua_State *L, int index, float (*measure)(lua_State *, int)) {
    float negative = measure(L, index);
    return measure(L, index + 1) - negative;
}

static int l_input_get_axis(lua_State *L) {
    lua_pushnumber(L, check_axis(L, 1, check_down));
    return 1;
}

static int l_input_get_vector(lua_State *L) {
    float x = check_axis(L, 1, check_down), y = check_axis(L, 3, check_down);
    return push_vec2(L, vec2_scale(vec2(x, y), x != 0 && y != 0 ? sqrtf(0.5f) : 1));
}

static int l_input_analog_vector(lua_State *L) {
    // A stick that rests a little off centre must not bend the direction of the keys.
    for (int index = 1; index <= 4; index++) {
        if (action_has_button_down(input_of(L), check_held_action(L, index)))
            return l_input_get_vector(L);
    }
    float x = check_axis(L, 1, check_strength), y = check_axis(L, 3, check_strength);
    return push_vec2(L, input_apply_deadzone(input_of(L), vec2(x, y)));
}

static int l_input_strength(lua_State *L) {
    lua_pushnumber(L, input_apply_deadzone(input_of(L), vec2(check_strength(L, 1), 0)).x);
    return 1;
}

static int l_input_get_hold_duration(lua_State *L) {
    const char *name = check_string(L, 1);
    GestureState hold = {0};
    attention_of(L)->any_action = true;
    if (!gesture_state(input_of(L), GESTURE_HOLD, name, &hold)) {
        warn_unknown(L, "hold", name, KNOWN(gesture_names(input_of(L), GESTURE_HOLD)));
    }
    lua_pushnumber(L, hold.held_seconds);
    return 1;
}

void open_input_actions(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(is_down),
        BINDING(is_pressed),
        BINDING(is_released),
        BINDING(is_repeated),
        BINDING(input_repeated),
        BINDING(input_any_pressed),
        BINDING(input_get_pressed_action),
        BINDING(input_get_axis),
        BINDING(input_get_vector),
        BINDING(input_analog_vector),
        BINDING(input_strength),
        BINDING(input_get_hold_duration),
        {0},
    };
    define_globals(L, functions);
}
