// What calling a colour does. Games call one for nearly every draw, so it is in C.
#include "api/binding.h"
#include "api/draw/arguments.h"
#include "api/util/util.h"

static int l_pack(lua_State *L) {
    lua_pushinteger(L, check_color(L, 1));
    return 1;
}

void open_color_packing(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(pack), {0}};
    define_natives(L, "color", "color.", functions);
}
