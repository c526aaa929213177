// What calling a colour does. Games call one for nearly every draw, so it is in C.
#include "api/binding.h"
#include "api/util/util.h"

static int l_pack(lua_State *L) {
    static const char *const channels[] = {"r", "g", "b", "a"};
    check_table(L, 1);
    lua_Integer packed = 0;
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        lua_getfield(L, 1, channels[i]);
        double value = lua_tonumber(L, -1);
        packed = packed << 8 | (value > 0 ? (int)(MIN(value, 255) + 0.5) : 0);
    }
    lua_pushinteger(L, packed);
    return 1;
}

void open_color_packing(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(pack), {0}};
    define_natives(L, "color", "color.", functions);
}
