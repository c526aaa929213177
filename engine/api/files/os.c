// The functions of os that touch files, the environment or the shell, and os_popen.
#include "api/files/files.h"
#include "api/system/system.h"

#include <errno.h>

static int l_remove(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    if (!outside_is_tool(L))
        return push_file_result(L, file_view_remove(files_state(L)->files, path), path);
    return push_file_result(L, remove(path) == 0 ? 0 : disk_last_error(), path);
}

static int l_rename(lua_State *L) {
    const char *from = luaL_checkstring(L, 1);
    const char *to = luaL_checkstring(L, 2);
    if (!outside_is_tool(L))
        return push_file_result(L, file_view_rename(files_state(L)->files, from, to), NULL);
    return push_file_result(L, disk_rename(from, to) ? 0 : disk_last_error(), NULL);
}

static int l_getenv(lua_State *L) {
    const char *name = luaL_checkstring(L, 1), *live = getenv(name);
    Witness *witness = files_state(L)->witness;
    Exhibit value = {live ? EXHIBIT_BYTES : EXHIBIT_NONE, {live, live ? strlen(live) : 0}, 0};
    if (!outside_is_tool(L)) {
        value = witness_exhibit(witness, "variable", name, value);
        witness_quote(witness, value.bytes);
    }
    if (value.kind == EXHIBIT_BYTES)
        push_span(L, value.bytes);
    else
        lua_pushnil(L);
    return 1;
}

// Lua's own makes the file.
static int l_tmpname(lua_State *L) {
    Witness *witness = files_state(L)->witness;
    if (outside_is_tool(L) || !witness_is_playing(witness))
        run_original(L);
    else
        lua_pushliteral(L, "/tmp/lua_replay"); // For changed code.
    Span name;
    if (witness_pass(witness, "temporary", "name", check_span(L, lua_gettop(L)), &name))
        push_span(L, name);
    return 1;
}

static int l_execute(lua_State *L) {
    const char *command = luaL_optstring(L, 1, NULL);
    file_view_settle(files_state(L)->files);
    Ending ending = command_run(files_state(L)->witness, command);
    if (command) return push_ending(L, ending);
    lua_pushboolean(L, ending != 0);
    return 1;
}

#ifndef __EMSCRIPTEN__
#ifdef _WIN32
#define PIPE_MODE "rb"
#else
#define PIPE_MODE "r"
#endif

static int run_command(lua_State *L) {
    FilesState *state = files_state(L);
    FileStream *pipe =
        file_stream_open_command(state->files, state->witness, lua_tostring(L, 1), PIPE_MODE);
    if (!pipe) {
        lua_pushnil(L);
        lua_pushfstring(L, "cannot start the command: %s", disk_error_text(errno));
        return 2;
    }
    Bytes output = {0};
    file_stream_read_all(pipe, &output);
    Ending ending = file_stream_close(pipe);
    push_span(L, bytes_span(&output));
    array_free(&output);
    lua_pushinteger(L, ending < 0 ? -1 : (int32_t)(ending / 2 + ending % 2 * 128)); // As shells do.
    return 2;
}

static int l_os_popen(lua_State *L) {
    check_path(L, 1);
    if (!outside_is_format_1(L)) return run_command(L);
    lua_pushcfunction(L, run_command);
    wrap_in_gate(L, "os_popen", false);
    lua_pushvalue(L, 1);
    lua_call(L, 1, 2);
    return 2;
}
#endif

void open_os_files(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(remove), BINDING(rename), BINDING(getenv), BINDING(execute), {0},
    };
    lua_getglobal(L, "os");
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 1);
    wrap_library_function(L, "os", "tmpname", l_tmpname);
#ifndef __EMSCRIPTEN__
    static const luaL_Reg globals[] = {BINDING(os_popen), {0}};
    define_globals(L, globals);
#endif
}
