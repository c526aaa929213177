// Files, folders and processes for the tools. Nothing here passes the gate.
#include "api/tools/host.h"
#include "platform/clock.h"
#include "platform/embedded.h"
#include "platform/files.h"
#include "platform/interrupt.h"
#include "platform/process.h"
#include "platform/program.h"

static int raise_unless(lua_State *L, bool done, const Error *error) {
    if (!done) raise_error(L, "%s", error->message);
    return 0;
}

static int push_and_free(lua_State *L, char *text) {
    lua_pushstring(L, text);
    free(text);
    return 1;
}

static int push_and_free_list(lua_State *L, TextList *list) {
    push_text_list(L, list);
    text_list_free(list);
    return 1;
}

static int l_read_file(lua_State *L) {
    Bytes contents = {0};
    Error error;
    bool read = disk_read(check_path(L, 1), &contents, &error);
    if (read) push_span(L, bytes_span(&contents));
    array_free(&contents);
    if (read) return 1;
    lua_pushnil(L);
    lua_pushstring(L, error.message);
    return 2;
}

static int l_write_file(lua_State *L) {
    const char *path = check_path(L, 1);
    Error error;
    return raise_unless(L, disk_write(path, check_span(L, 2), &error), &error);
}

static int l_look(lua_State *L) {
    static const char *const kinds[] = {NULL, "file", "folder", "other"};
    DiskEntry entry = disk_look(check_path(L, 1));
    lua_pushstring(L, kinds[entry.kind]);
    lua_pushinteger(L, entry.size);
    lua_pushinteger(L, entry.modified);
    return 3;
}

static int l_list_folder(lua_State *L) {
    TextList names = {0};
    disk_list(check_path(L, 1), &names);
    return push_and_free_list(L, &names);
}

static int l_game_files(lua_State *L) {
    TextList paths = {0};
    files_list(modules_of(L)->files, &paths);
    return push_and_free_list(L, &paths);
}

static int l_embedded_files(lua_State *L) {
    const char *prefix = check_string(L, 1);
    lua_newtable(L);
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (!text_starts_with(file->name, prefix)) continue;
        push_span(L, file->contents);
        lua_setfield(L, -2, file->name);
    }
    return 1;
}

static int l_make_folder(lua_State *L) {
    Error error;
    return raise_unless(L, disk_make_folder(check_path(L, 1), &error), &error);
}

static int l_enter_folder(lua_State *L) {
    Error error;
    return raise_unless(L, disk_enter_folder(check_path(L, 1), &error), &error);
}

static int l_temporary_folder(lua_State *L) {
    Error error;
    char *path = disk_make_temporary_folder(&error);
    raise_unless(L, path != NULL, &error);
    return push_and_free(L, path);
}

static int l_remove(lua_State *L) {
    disk_remove(check_path(L, 1));
    return 0;
}

static int l_absolute(lua_State *L) {
    return push_and_free(L, disk_absolute(check_path(L, 1)));
}

static int l_shell_word(lua_State *L) {
    char *word = process_shell_word(check_string(L, 1));
    lua_pushstring(L, word);
    free(word);
    return 1;
}

static int l_check_writable(lua_State *L) {
    Error error;
    raise_unless(L, disk_check_writable(check_path(L, 1), &error), &error);
    return 0;
}

static int l_interrupted(lua_State *L) {
    interrupt_defer();
    interrupt_take();
    lua_pushboolean(L, interrupt_is_pending());
    return 1;
}

static int l_ignore_interrupts(lua_State *L) {
    (void)L;
    interrupt_ignore();
    return 0;
}

static int l_now(lua_State *L) {
    lua_pushnumber(L, clock_now());
    return 1;
}

#ifndef __EMSCRIPTEN__
static int l_spawn(lua_State *L) {
    check_table(L, 1);
    const char *log_path = check_path(L, 2);
    int count = (int)lua_rawlen(L, 1);
    luaL_checkstack(L, count + 1, NULL);
    const char **arguments = push_scratch(L, (size_t)count + 1, sizeof *arguments);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, i + 1);
        arguments[i] = check_path(L, lua_gettop(L));
    }
    arguments[count] = NULL;
    Error error;
    ProcessId id = process_start_again(arguments, log_path, &error);
    raise_unless(L, id != 0, &error);
    lua_pushinteger(L, id);
    return 1;
}

static int l_wait(lua_State *L) {
    check_table(L, 1);
    double patience = opt_finite(L, 2, -1);
    size_t count = lua_rawlen(L, 1);
    luaL_argcheck(L, count > 0, 1, "nothing to wait for");
    ProcessId *ids = push_scratch(L, count, sizeof *ids);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 1, (lua_Integer)i + 1);
        ids[i] = (ProcessId)lua_tointeger(L, -1);
        lua_pop(L, 1);
    }
    int status;
    ProcessId id = process_wait_any(ids, count, patience < 0, &status);
    if (!id) {
        clock_sleep(patience);
        return 0;
    }
    lua_pushinteger(L, id);
    lua_pushinteger(L, status);
    return 2;
}

static int l_stderr_is_terminal(lua_State *L) {
    lua_pushboolean(L, program_errors_reach_terminal());
    return 1;
}

static int l_processor_count(lua_State *L) {
    lua_pushinteger(L, program_processor_count());
    return 1;
}
#endif

void open_host_machine(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(read_file),
        BINDING(write_file),
        BINDING(check_writable),
        BINDING(look),
        BINDING(list_folder),
        BINDING(game_files),
        BINDING(embedded_files),
        BINDING(make_folder),
        BINDING(enter_folder),
        BINDING(temporary_folder),
        BINDING(remove),
        BINDING(absolute),
        BINDING(shell_word),
        BINDING(now),
        BINDING(interrupted),
        BINDING(ignore_interrupts),
#ifndef __EMSCRIPTEN__
        BINDING(spawn),
        BINDING(wait),
        BINDING(processor_count),
        BINDING(stderr_is_terminal),
#endif
        {0},
    };
    define_host(L, functions);
}
