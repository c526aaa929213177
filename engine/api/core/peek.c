#include "api/core/peek.h"

#include <lauxlib.h>

Key key_intern(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    Key key = tsvalue(peek_argument(L, lua_gettop(L)));
    (void)luaL_ref(L, LUA_REGISTRYINDEX);
    return key;
}

void peek_hook_every_thread(lua_State *L, lua_Hook hook) {
    lua_sethook(G(L)->mainthread, hook, LUA_MASKCOUNT, 1);
    for (GCObject *object = G(L)->allgc; object; object = object->next) {
        if (object->tt == LUA_VTHREAD) lua_sethook(gco2th(object), hook, LUA_MASKCOUNT, 1);
    }
}

Peek peek_inherited(lua_State *L, Peek table, Key key) {
    for (int depth = 0; depth < 100 && hvalue(table)->metatable; depth++) {
        table = luaH_getshortstr(hvalue(table)->metatable, G(L)->tmname[TM_INDEX]);
        if (!value_is_table(table)) break;
        Peek value = peek_field(table, key);
        if (!value_is_nil(value)) return value;
    }
    return &G(L)->nilvalue;
}
