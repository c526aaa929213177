// Reads Lua values in place, without the stack traffic of the public API, for calls that a game
// makes thousands of times a frame. No metamethod is consulted, and no Lua code runs.
//
// No other binding of a game's knows the layout of the pinned Lua's values. `scripts/lint bindings`
// holds that, and lists the files that may use a Peek.
//
// A Peek points into the stack or a table, so it is good only until the next call of Lua's API that
// pushes, pops, gets, sets or converts. The sanitized build asserts that at every use.
#pragma once
#include "api/core/state.h"

#include <lgc.h>
#include <lstate.h>
#include <ltable.h>

typedef TString *Key;

typedef struct {
    const TValue *place;
#ifdef LUA_COUNT_CALLS
    const size_t *calls; // Of Lua's API, so far.
    size_t calls_then;
#endif
} Peek;

// The only ways into and out of a Peek.

static ALWAYS_INLINE Peek make_peek(lua_State *L, const TValue *place) {
#ifdef LUA_COUNT_CALLS
    return (Peek){place, &G(L)->ncalls, G(L)->ncalls};
#else
    return (void)L, (Peek){place};
#endif
}

static ALWAYS_INLINE const TValue *peeked(Peek peek) {
#ifdef LUA_COUNT_CALLS
    ASSERT(*peek.calls == peek.calls_then);
#endif
    return peek.place;
}

static ALWAYS_INLINE Table *peeked_table(Peek peek) {
    ASSERT(ttistable(peeked(peek)));
    return hvalue(peeked(peek));
}

static ALWAYS_INLINE Peek peek_within(Peek table, const TValue *place) {
    table.place = place;
    return table;
}

// Keys

// Interns a field name of at most 40 bytes for as long as the state lives.
Key key_intern(lua_State *L, const char *name);

Key key_of_new_literal(lua_State *L, const char *literal);

// The same for a string literal, which is known by its address from its second use on. A Peek
// outlasts this call.
static ALWAYS_INLINE Key key_of(lua_State *L, const char *literal) {
    const KeySlot *slot = &api_of(L)->keys[(uintptr_t)literal % KEY_SLOTS];
    return luai_likely(slot->literal == literal) ? slot->key : key_of_new_literal(L, literal);
}

static inline const char *key_name(Key key) {
    return getstr(key);
}

// Any value

static inline Peek peek_nil(lua_State *L) {
    return make_peek(L, &G(L)->nilvalue);
}

// Nil if there is no such argument. The index must be positive.
static inline Peek peek_argument(lua_State *L, int index) {
    ASSERT(index > 0);
    StkId place = L->ci->func.p + index;
    return make_peek(L, luai_likely(place < L->top.p) ? s2v(place) : &G(L)->nilvalue);
}

// Whether there is such an argument, and it is neither nil nor false.
static inline bool peek_argument_is_truthy(lua_State *L, int index) {
    StkId place = L->ci->func.p + index;
    return place < L->top.p && !l_isfalse(s2v(place));
}

static inline bool value_is_nil(Peek value) {
    return ttisnil(peeked(value));
}

static inline bool value_is_truthy(Peek value) {
    return !l_isfalse(peeked(value));
}

static inline bool value_is_table(Peek value) {
    return ttistable(peeked(value));
}

static inline bool value_integer(Peek value, lua_Integer *integer) {
    const TValue *v = peeked(value);
    if (!ttisinteger(v)) return false;
    *integer = ivalue(v);
    return true;
}

static inline bool value_number(Peek value, double *number) {
    const TValue *v = peeked(value);
    if (!ttisfloat(v) && !ttisinteger(v)) return false;
    *number = ttisfloat(v) ? fltvalue(v) : (double)ivalue(v);
    return true;
}

// The number that a string spells, or NaN.
double value_numeral(Peek value);

// NULL if the value is no string.
static inline const char *value_string(Peek value) {
    const TValue *v = peeked(value);
    return ttisstring(v) ? getstr(tsvalue(v)) : NULL;
}

// The block of a full userdata that has exactly this size and no user values, or NULL.
static inline void *value_userdata(Peek value, size_t size) {
    const TValue *v = peeked(value);
    bool fits = ttisfulluserdata(v) && uvalue(v)->len == size && !uvalue(v)->nuvalue;
    return luai_likely(fits) ? getudatamem(uvalue(v)) : NULL;
}

void push_peeked(lua_State *L, Peek value);

// Tables

static ALWAYS_INLINE Peek peek_field(Peek table, Key key) {
    static const TValue absent = {ABSTKEYCONSTANT};
    Table *t = peeked_table(table);
    for (const Node *node = gnode(t, lmod(key->hash, sizenode(t)));; node += gnext(node)) {
        if (luai_likely(gckey(node) == obj2gco(key) && keyisshrstr(node)))
            return peek_within(table, gval(node));
        if (!gnext(node)) return peek_within(table, &absent);
    }
}

static inline Peek peek_item(Peek table, lua_Integer index) {
    Table *t = peeked_table(table);
    bool in_array = (lua_Unsigned)index - 1 < t->alimit;
    return peek_within(table, in_array ? &t->array[index - 1] : luaH_getint(t, index));
}

// By a key of any type.
static inline Peek peek_entry(Peek table, Peek key) {
    if (ttisshrstring(peeked(key))) return peek_field(table, tsvalue(peeked(key)));
    return peek_within(table, luaH_get(peeked_table(table), peeked(key)));
}

static inline size_t peek_length(Peek table) {
    return (size_t)luaH_getn(peeked_table(table));
}

// Whether it holds anything outside its array part.
bool peek_has_fields(Peek table);

// Tells one table from another, for as long as both are alive.
static inline const void *peek_identity(Peek table) {
    return peeked_table(table);
}

// The same for its metatable, or NULL if it has none.
static inline const void *peek_metatable_identity(Peek table) {
    return peeked_table(table)->metatable;
}

Peek peek_inherited(lua_State *L, Peek table, Key key);

// A field as `table.name` finds it, so long as no __index function is needed.
static inline Peek peek_member(lua_State *L, Peek table, Key key) {
    Peek value = peek_field(table, key);
    return value_is_nil(value) ? peek_inherited(L, table, key) : value;
}

// Whether `table.name` could call a function.
bool peek_needs_index_function(lua_State *L, Peek table);

// Overwrites a field or item of the table that is not nil.
static inline void poke_number(lua_State *L, Peek table, Peek field, double number) {
    ASSERT(!value_is_nil(field));
    setfltvalue((TValue *)peeked(field), number);
    luaC_notewrite(L, peeked_table(table));
}

// What our patches add to Lua

// Has the watcher told, once, when the table is next written to or is freed. It is called in the
// midst of that, so it must not use Lua.
static inline void peek_watch(Peek table) {
    l_setbit(peeked_table(table)->marked, WATCHEDBIT);
}

void peek_set_watcher(lua_State *L, void (*watcher)(lua_State *, const void *identity, int freed));

// From now on no finalizer interrupts a C function that is a key of the table, which must last as
// long as the state. One that falls due waits for a later collection, or for the next call here.
void peek_shield_from_finalizers(lua_State *L, Peek functions);
void peek_run_waiting_finalizers(lua_State *L);

// Whether the game outruns an incremental cycle: its finalizers wait, or the heap is several times
// what the last cycle left.
bool peek_collector_is_behind(lua_State *L);

// For the tools, and for reports

// The block that holds a coroutine's stack.
static inline const void *peek_stack_block(lua_State *L) {
    return L->stack.p;
}

// Sets a hook that fires at the next instruction of whichever coroutine runs. Like lua_sethook, it
// may be called from a signal handler.
void peek_hook_every_thread(lua_State *L, lua_Hook hook);
