// Reads the same few fields from each table of a long list. A field may be inherited from a class,
// which most of the list shares, so what the latest class gives is remembered. No __index function
// is called.
#pragma once
#include "api/core/peek.h"

enum { MOST_RECORD_FIELDS = 12 };

typedef struct {
    Key keys[MOST_RECORD_FIELDS]; // The caller's.
    int count;
    const void *class; // The metatable that `inherited` is from, or NULL.
    Peek inherited[MOST_RECORD_FIELDS];
} RecordReader;

// After a call of Lua's API, as the reader holds Peeks.
static inline void records_forget(RecordReader *reader) {
    reader->class = NULL;
}

void records_meet_class(lua_State *L, RecordReader *reader, Peek table);

// The field with the reader's key of that number.
static ALWAYS_INLINE Peek record_field(lua_State *L, RecordReader *reader, Peek table, int number) {
    Peek value = peek_field(table, reader->keys[number]);
    const void *class = peek_metatable_identity(table);
    if (!value_is_nil(value) || !class) return value;
    if (class != reader->class) records_meet_class(L, reader, table);
    return reader->inherited[number];
}

// A single record, or a table that keeps them under other keys, would pass for an empty list.
void warn_unless_list(lua_State *L, int index);

// Of the list at `index`: "... must have <expected> in 'x' of each item, but item 3 has nil".
_Noreturn void raise_record_field(lua_State *L, int index, lua_Integer place, Key key,
                                  const char *expected);
_Noreturn void raise_not_record(lua_State *L, int index, lua_Integer place);

// Gives the table at a place in the list, or false or nil. Raises for anything else.
static ALWAYS_INLINE Peek check_record(lua_State *L, int index, lua_Integer place) {
    Peek item = peek_item(peek_argument(L, index), place);
    if (!value_is_table(item) && value_is_truthy(item)) raise_not_record(L, index, place);
    return item;
}
