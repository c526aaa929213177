#include "api/core/records.h"

#include "api/core/define.h"
#include "api/core/mistakes.h"

void records_meet_class(lua_State *L, RecordReader *reader, Peek table) {
    for (int i = 0; i < reader->count; i++) {
        reader->inherited[i] = peek_inherited(L, table, reader->keys[i]);
    }
    reader->class = peek_metatable_identity(table);
}

static bool has_position(lua_State *L, int index) {
    Peek value = peek_argument(L, index);
    return value_is_table(value) && !value_is_nil(peek_member(L, value, key_of(L, "x")));
}

void warn_unless_list(lua_State *L, int index) {
    Peek list = peek_argument(L, index);
    if (!value_is_nil(peek_item(list, 1)) || !peek_has_fields(list)) return;
    int top = lua_gettop(L);
    bool is_mistaken = has_position(L, index);
    for (lua_pushnil(L); !is_mistaken && lua_next(L, index); lua_pop(L, 1)) {
        is_mistaken = has_position(L, top + 2);
    }
    lua_settop(L, top);
    if (!is_mistaken) return;
    const char *name = running_function_name(L);
    warn_once(L, "%s: argument %d has no item 1, so it counts as empty; give a list such as {a, b}",
              name ? name : "?", index);
}

void raise_record_field(lua_State *L, int index, lua_Integer place, Key key, const char *expected) {
    push_peeked(L, peek_member(L, peek_item(peek_argument(L, index), place), key));
    raise_argument(L, index, "must have %s in each item's '%s', but item %lld has %s", expected,
                   key_name(key), (long long)place, describe_value(L, lua_gettop(L)));
}

void raise_not_record(lua_State *L, int index, lua_Integer place) {
    lua_rawgeti(L, index, place);
    raise_argument(L, index, "must list tables, but item %lld is %s", (long long)place,
                   describe_value(L, lua_gettop(L)));
}
