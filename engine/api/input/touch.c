// Fingers, and what the framework's on-screen controls are built on.
#include "input/touch.h"
#include "api/input/input.h"
#include "input/actions.h"
#include "platform/window.h"

static int l_touch_list(lua_State *L) {
    attention_of(L)->fingers = true;
    const Fingers *fingers = touch_fingers(input_of(L));
    lua_createtable(L, (int)fingers->count, 0);
    array_each (finger, fingers) {
        lua_createtable(L, 0, 5);
        set_integer(L, "id", finger->id);
        set_number(L, "x", (double)finger->x / EVENT_UNITS_PER_PIXEL);
        set_number(L, "y", (double)finger->y / EVENT_UNITS_PER_PIXEL);
        set_boolean(L, "pressed", finger->flags & IS_PRESSED);
        set_boolean(L, "released", finger->flags & IS_RELEASED);
        if (finger->is_taken) set_boolean(L, "on_control", true);
        lua_rawseti(L, -2, finger - fingers->items + 1);
    }
    return 1;
}

static int l_offer(lua_State *L) {
    enum { FIRST_ACTION = 6 };
    warn_if_drawing(L);
    Size game = window_settings(modules_of(L)->window).game;
    ZoneShape shape = {.center = check_vec2(L, 2),
                       .picture = vec2((float)game.width, (float)game.height),
                       .is_stick = lua_gettop(L) > FIRST_ACTION};
    shape.radius = check_positive(L, 4);
    shape.reach = check_non_negative(L, 5);
    for (int i = 0; i < (shape.is_stick ? 4 : 1); i++) {
        int index = FIRST_ACTION + i;
        shape.actions[i] = check_flag(L, index) ? check_action(L, index) : NO_ACTION;
    }
    ZoneState state;
    if (!touch_offer_zone(input_of(L), opt_integer(L, 1, 0), shape, &state)) return 0;
    lua_pushinteger(L, state.id);
    lua_pushboolean(L, state.is_held);
    return 2 + push_vec2(L, state.tilt);
}

void open_input_touch(lua_State *L) {
    static const luaL_Reg globals[] = {BINDING(touch_list), {0}};
    static const luaL_Reg natives[] = {BINDING(offer), {0}};
    define_globals(L, globals);
    define_natives(L, "touch", "touch.", natives);
}
