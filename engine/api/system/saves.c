#include "platform/saves.h"

#include "api/binding.h"
#include "api/system/save_format.h"
#include "api/topics.h"
#include "gate/gate.h"
#include "platform/files.h"

// The saves, or NULL during a replay, which must leave them alone.
static Saves *live_saves(lua_State *L) {
    return gate_is_replaying(modules_of(L)->gate) ? NULL : modules_of(L)->saves;
}

// Pushes what the gate makes of `live`, as a string that keeps the result alive.
static Span push_gated(lua_State *L, Span live) {
    push_span(L, gate_span(modules_of(L)->gate, GATE_SAVES, live));
    return check_span(L, lua_gettop(L));
}

static Span push_gated_text(lua_State *L, const char *live) {
    return push_gated(L, (Span){live, strlen(live)});
}

// The same for bytes, which it frees, to be read piece by piece.
static Reader push_gated_bytes(lua_State *L, Bytes *live) {
    Reader reader = {push_gated(L, bytes_span(live)), false};
    array_free(live);
    return reader;
}

// A name may be the player's own typing, so a bad one is no reason to stop the game.
static bool read_name(lua_State *L, const char **name, Error *error) {
    Span text = check_span(L, 1);
    *name = text.data;
    if (strlen(*name) != text.size) return fail(error, "a name must have no zero byte in it");
    return saves_check_name(*name, error);
}

// Returns false and the message, with a warning for the game that looks at neither.
static int refuse(lua_State *L, const char *message) {
    warn_once(L, "%s: %s", running_function_name(L), message);
    lua_pushboolean(L, false);
    lua_pushstring(L, message);
    return 2;
}

static int l_save_write(lua_State *L) {
    const char *name;
    Error error;
    bool named = read_name(L, &name, &error);
    check_table(L, 2);
    Bytes data = {0};
    bool valid = named && save_encode(L, 2, &data, &error);
    Saves *saves = live_saves(L);
    bool failed = valid && saves && !saves_write(saves, name, bytes_span(&data), &error);
    array_free(&data);
    if (!valid) return refuse(L, error.message);

    Span failure = push_gated_text(L, failed ? error.message : "");
    if (failure.size) return refuse(L, failure.data);
    lua_pushboolean(L, true);
    return 1;
}

// Passes the save's data, and then any complaint about it, through the gate.
static bool push_save(lua_State *L, const char *name) {
    Saves *saves = live_saves(L);
    Bytes live = {0};
    Error error;
    bool damaged = saves && !saves_read(saves, name, &live, &error);
    Span data = push_gated_bytes(L, &live).rest;
    Span complaint = push_gated_text(L, damaged ? error.message : "");
    if (complaint.size) warn_once(L, "save_read: %s", (const char *)complaint.data);
    if (!data.size) return false;
    if (save_decode(L, data)) return true;
    warn_once(L, "save_read: the save '%s' holds no table; using the default", name);
    return false;
}

static int l_save_read(lua_State *L) {
    const char *name;
    Error error;
    bool named = read_name(L, &name, &error);
    lua_settop(L, 2);
    if (!named) refuse(L, error.message);
    if (!named || !push_save(L, name)) lua_settop(L, 2);
    return 1;
}

static int l_save_delete(lua_State *L) {
    const char *name;
    Error error;
    if (!read_name(L, &name, &error)) return refuse(L, error.message);
    Saves *saves = live_saves(L);
    bool deleted = saves && saves_delete(saves, name);
    lua_pushboolean(L, push_gated_text(L, deleted ? "deleted" : "").size != 0);
    return 1;
}

static int l_save_list(lua_State *L) {
    Saves *saves = live_saves(L);
    TextList names = {0};
    if (saves) saves_list(saves, &names);
    Bytes live = {0};
    array_each (name, &names) bytes_put_span(&live, (Span){*name, strlen(*name)});
    text_list_free(&names);

    Reader reader = push_gated_bytes(L, &live);
    lua_newtable(L);
    for (lua_Integer i = 1; reader.rest.size; i++) {
        Span name = reader_span(&reader);
        if (reader.failed) break;
        push_span(L, name);
        lua_rawseti(L, -2, i);
    }
    return 1;
}

static int l_save_dir(lua_State *L) {
    Saves *saves = live_saves(L);
    Error ignored; // The game finds out when it writes there.
    if (saves) disk_make_folder(saves_folder(saves), &ignored);
    push_gated_text(L, saves ? saves_folder(saves) : "");
    return 1;
}

static int l_engine_set_identity(lua_State *L) {
    const char *identity;
    Error error;
    if (!read_name(L, &identity, &error)) raise_error(L, "%s", error.message);
    saves_set_identity(modules_of(L)->saves, identity);
    return 0;
}

void open_saves(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(save_write),
        BINDING(save_read),
        BINDING(save_delete),
        BINDING(save_list),
        BINDING(save_dir),
        BINDING(engine_set_identity),
        {0},
    };
    define_globals(L, functions);

    char *name = files_game_name(modules_of(L)->files);
    saves_set_identity(modules_of(L)->saves, name);
    free(name);
}
