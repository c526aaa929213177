#include "api/core/peek.h"

#include <lauxlib.h>

Key key_intern(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    Key key = tsvalue(peek_argument(L, lua_gettop(L)));
    (void)luaL_ref(L, LUA_REGISTRYINDEX);
    return key;
}
