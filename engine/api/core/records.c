#include "api/core/records.h"

#include "api/core/mistakes.h"

void records_meet_class(lua_State *L, RecordReader *reader, Peek table) {
    for (int i = 0; i < reader->count; i++) {
        reader->inherited[i] = peek_inherited(L, table, reader->keys[i]);
    }
    reader->class = peek_metatable_identity(table);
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
