#include "api/core/peek.h"

#include <lstring.h>
#include <lvm.h>

enum { LONGEST_INHERITANCE = 100 };

// Lua's API would give the collector a turn, which may move the stack. The registry keeps the
// string alive.
Key key_intern(lua_State *L, const char *name) {
    ASSERT(strlen(name) <= LUAI_MAXSHORTLEN);
    Table *registry = hvalue(&G(L)->l_registry);
    Key key = luaS_new(L, name);
    setsvalue2s(L, L->top.p, key);
    TValue *value = s2v(L->top.p++), place;
    setpvalue(&place, key);
    luaH_set(L, registry, &place, value);
    luaC_barrierback(L, obj2gco(registry), value);
    L->top.p--;
    return key;
}

Key key_of_new_literal(lua_State *L, const char *literal) {
    for (size_t tries = 0; tries < KEY_SLOTS; tries++) {
        KeySlot *slot = &api_of(L)->keys[((uintptr_t)literal + tries) % KEY_SLOTS];
        if (!slot->literal) *slot = (KeySlot){literal, key_intern(L, literal)};
        if (slot->literal == literal) return slot->key;
    }
    return key_intern(L, literal);
}

double value_numeral(Peek value) {
    lua_Number number;
    return luaV_tonumber_(peeked(value), &number) ? number : NAN;
}

// A table has nils of its own kinds, which must not reach the stack.
void push_peeked(lua_State *L, Peek value) {
    TValue copy = *peeked(value);
    lua_pushnil(L);
    if (!ttisnil(&copy)) setobj2s(L, L->top.p - 1, &copy);
}

bool peek_has_fields(Peek table) {
    const Table *t = peeked_table(table);
    for (int i = 0; i < sizenode(t); i++) {
        if (!isempty(gval(gnode(t, i)))) return true;
    }
    return false;
}

// Nil if the table has no metatable.
static Peek index_of(lua_State *L, Peek table) {
    Table *metatable = peeked_table(table)->metatable;
    if (!metatable) return peek_nil(L);
    return peek_within(table, luaH_getshortstr(metatable, G(L)->tmname[TM_INDEX]));
}

Peek peek_inherited(lua_State *L, Peek table, Key key) {
    for (int depth = 0; depth < LONGEST_INHERITANCE; depth++) {
        table = index_of(L, table);
        if (!value_is_table(table)) break;
        Peek value = peek_field(table, key);
        if (!value_is_nil(value)) return value;
    }
    return peek_nil(L);
}

bool peek_needs_index_function(lua_State *L, Peek table) {
    for (int depth = 0; depth < LONGEST_INHERITANCE && value_is_table(table); depth++) {
        table = index_of(L, table);
    }
    return !value_is_nil(table);
}

void peek_set_watcher(lua_State *L, void (*watcher)(lua_State *, const void *, int)) {
    G(L)->watcher = watcher;
}

void peek_shield_from_finalizers(lua_State *L, Peek functions) {
    G(L)->shielded = peeked_table(functions);
}

void peek_run_waiting_finalizers(lua_State *L) {
    luaC_runwaiting(L);
}

void peek_hook_every_thread(lua_State *L, lua_Hook hook) {
    lua_sethook(G(L)->mainthread, hook, LUA_MASKCOUNT, 1);
    for (GCObject *object = G(L)->allgc; object; object = object->next) {
        if (object->tt == LUA_VTHREAD) lua_sethook(gco2th(object), hook, LUA_MASKCOUNT, 1);
    }
}

bool peek_collector_is_behind(lua_State *L) {
    enum { MOST_GROWTH = 5 };
    const global_State *g = G(L);
    // Lua builds a long string in a userdata with a finalizer, which the string's size pays for.
    bool finalizers_wait = g->gcstate == GCScallfin && g->tobefnz && g->tobefnz->tt == LUA_VTABLE;
    return finalizers_wait || gettotalbytes(g) / MOST_GROWTH > g->GCestimate;
}
