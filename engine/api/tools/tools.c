// Loading and calling the tools.
#include "api/core/door.h"
#include "api/core/loader.h"
#include "api/tools/host.h"
#include "api/topics.h"

#define TOOL_GLOBALS "anchor.tool_globals"
#define LOADED_TOOLS "anchor.loaded_tools"

static int l_require(lua_State *L) {
    const char *name = check_string(L, 1);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LOADED_TOOLS);
    int loaded = lua_gettop(L);
    if (lua_getfield(L, loaded, name) != LUA_TNIL) return 1;
    const char *path = lua_pushfstring(L, "tools/%s.lua", luaL_gsub(L, name, ".", "/"));
    if (!push_embedded_chunk(L, path)) raise_error(L, "there is no %s", path);
    lua_setaside(L, -1);
    lua_getfield(L, LUA_REGISTRYINDEX, TOOL_GLOBALS);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, loaded, name);
    return 1;
}

// Takes a module's name, a function's name and its arguments.
static int call_tool(lua_State *L) {
    lua_pushcfunction(L, l_require);
    lua_pushvalue(L, 1);
    lua_call(L, 1, 1);
    lua_getfield(L, -1, lua_tostring(L, 2));
    lua_replace(L, 2);
    lua_pop(L, 1);
    lua_call(L, lua_gettop(L) - 2, 1);
    return 1;
}

static void push_tool_call(lua_State *L, const char *module, const char *function) {
    lua_pushcfunction(L, call_tool);
    lua_pushstring(L, module);
    lua_pushstring(L, function);
}

bool api_tool(Api *api, const char *module, const char *function) {
    push_tool_call(api->L, module, function);
    if (!door_call(api, SIDE_TOOLS, 2, 1)) return false;
    bool result = lua_toboolean(api->L, -1);
    lua_pop(api->L, 1);
    return result;
}

int api_tool_choice(Api *api, const char *module, const char *function, const char *const *names) {
    push_tool_call(api->L, module, function);
    if (!door_call(api, SIDE_TOOLS, 2, 1)) return 0;
    const char *result = lua_tostring(api->L, -1);
    int choice = 0;
    for (int i = 0; result && names[i]; i++) choice = text_equal(result, names[i]) ? i + 1 : choice;
    ASSERT(choice || !result);
    lua_pop(api->L, 1);
    return choice;
}

int api_command(Api *api, const char *name, const TextList *arguments) {
    push_tool_call(api->L, "command", "run");
    lua_pushstring(api->L, name);
    push_text_list(api->L, arguments);
    return door_call(api, SIDE_TOOLS, 4, 1) ? (int)lua_tointeger(api->L, -1) : 1;
}

void api_start_script(Api *api, const char *module) {
    lua_State *L = api->L;
    push_tool_call(L, "drive", "create");
    lua_pushstring(L, module);
    if (!door_call(api, SIDE_TOOLS, 3, 1)) return;
    api->script = lua_tothread(L, -1);
    (void)luaL_ref(L, LUA_REGISTRYINDEX);
}

ScriptWish api_resume_script(Api *api) {
    int count;
    if (!api->script || lua_resume(api->script, api->L, 0, &count) != LUA_YIELD) return SCRIPT_DONE;
    if (count == 1 && lua_istable(api->script, -1)) return SCRIPT_WANTS_SEARCH;
    const char *wish = count ? lua_tostring(api->script, -1) : NULL;
    bool start = wish && text_equal(wish, "start");
    lua_pop(api->script, count);
    return start ? SCRIPT_WANTS_START : SCRIPT_WANTS_STEP;
}

void api_set_services(Api *api, ToolServices services) {
    api->services = services;
}

void api_set_option(Api *api, const char *name, const char *value) {
    push_host(api->L);
    lua_getfield(api->L, -1, "options");
    set_string(api->L, name, value);
    lua_pop(api->L, 2);
}

// Pushes a copy of a table. With `depth` 2 the tables in it are copied too.
static void push_copy(lua_State *L, int source, int depth) {
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, source); lua_pop(L, 1)) {
        lua_pushvalue(L, -2);
        if (depth > 1 && lua_istable(L, -2))
            push_copy(L, lua_gettop(L) - 1, depth - 1);
        else
            lua_pushvalue(L, -2);
        lua_rawset(L, -5);
    }
}

void open_tools(lua_State *L) {
    open_host_game(L);
    open_host_player(L);
    open_host_machine(L);
    open_host_sentry(L);
    open_host_sketch(L);
    open_host_shelves(L);
    open_host_watchdog(L);

    lua_pushglobaltable(L);
    push_copy(L, lua_gettop(L), 2);
    lua_pushcfunction(L, l_require);
    lua_setfield(L, -2, "require");
    lua_setfield(L, LUA_REGISTRYINDEX, TOOL_GLOBALS);

    luaL_getsubtable(L, LUA_REGISTRYINDEX, LOADED_TOOLS);
    push_host(L);
    lua_pushvalue(L, -3);
    lua_setfield(L, -2, "globals");
    lua_newtable(L);
    lua_setfield(L, -2, "options");
    set_string(L, "version", ANCHOR_VERSION);
    set_boolean(L, "exported", launch_of(L)->exported);
    lua_setfield(L, -2, "host");
    lua_pop(L, 2);
}
