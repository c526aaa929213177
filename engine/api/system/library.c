// Those of Lua's own functions that reach outside, apart from the clocks and the files.
#include "api/core/collector.h"
#include "api/core/door.h"
#include "api/files/files.h"
#include "api/system/system.h"
#include "base/hash.h"
#include "platform/clock.h"

#include <time.h>

void wrap_library_function(lua_State *L, const char *library, const char *name,
                           lua_CFunction wrapper) {
    lua_getglobal(L, library);
    lua_getfield(L, -1, name);
    if (!lua_getupvalue(L, -1, 1)) lua_pushnil(L);
    lua_insert(L, -2);
    lua_pushcclosure(L, wrapper, 2);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

int run_original(lua_State *L) {
    return lua_tocfunction(L, ORIGINAL_INDEX)(L);
}

static int64_t fresh_seed(lua_State *L) {
    const Launch *launch = launch_of(L);
    uint64_t live = launch->seeded          ? (uint64_t)launch->seed
                    : launch->virtual_clock ? (uint64_t)progress_of(L)->step
                                            : hash_number((uint64_t)time(NULL), clock_now());
    return outside_integer(L, GATE_SEED, (int64_t)live);
}

// Without arguments, Lua's own would seed from the clock and an address.
static int l_randomseed(lua_State *L) {
    if (lua_gettop(L) == 0) lua_pushinteger(L, fresh_seed(L));
    return run_original(L);
}

// The size of the heap varies as a clock does. Inside a finalizer, Lua gives nil for everything.
static int l_collectgarbage(lua_State *L) {
    const char *option = luaL_optstring(L, 1, "collect");
    if (text_equal(option, "incremental") || text_equal(option, "generational") ||
        text_equal(option, "step") || text_starts_with(option, "set")) {
        collector_hand_over(L);
    }
    int count = run_original(L);
    if (text_equal(option, "count") && !lua_isnil(L, -1)) {
        int64_t bytes = (int64_t)(lua_tonumber(L, -1) * 1024);
        lua_pushnumber(L, (double)outside_integer(L, GATE_MEMORY, bytes) / 1024);
    } else if (text_equal(option, "step") && !lua_isnil(L, -1)) {
        lua_pushboolean(L, outside_integer(L, GATE_MEMORY, lua_toboolean(L, -1)) != 0);
    }
    return count;
}

// A locale would change how strings sort and how numbers are read and written, in the engine too.
// So every machine has only "C", which is also its native one.
static int l_setlocale(lua_State *L) {
    const char *locale = luaL_optstring(L, 1, "");
    bool exists = !*locale || text_equal(locale, "C") || text_equal(locale, "POSIX");
    lua_settop(L, 2);
    lua_pushnil(L);
    lua_replace(L, 1);
    run_original(L); // It checks the category, and changes nothing.
    lua_pushstring(L, exists ? "C" : NULL);
    return 1;
}

static int l_exit(lua_State *L) {
    int status = lua_isboolean(L, 1) ? !lua_toboolean(L, 1) : (int)luaL_optinteger(L, 1, 0);
    if (outside_integer(L, GATE_QUITS_IGNORED, launch_of(L)->quits_ignored)) return 0;
    wishes_of(L)->status = status;
    wishes_of(L)->quit = true;
    files_at_door(api_of(L));
    launch_of(L)->exit(launch_of(L)->session);
    return 0;
}

// A __tostring is the game's own code, which runs either way.
static int l_print(lua_State *L) {
    if (!outside_is_repeat(L)) return run_original(L);
    for (int i = 1, count = lua_gettop(L); i <= count; i++) {
        luaL_tolstring(L, i, NULL);
        lua_pop(L, 1);
    }
    return 0;
}

// What is typed at the prompt is no part of the run, any more than a line of --console is.
static bool prompt(void *L) {
    Side before = door_pass(api_of(L), SIDE_TOOLS);
    lua_pushvalue(L, ORIGINAL_INDEX);
    bool ok = lua_pcall(L, 0, 0, 0) == LUA_OK;
    door_pass(api_of(L), before);
    return ok;
}

static int l_debug(lua_State *L) {
    outside_try(L, GATE_PROMPT, prompt, L);
    return 0;
}

void gate_library(lua_State *L) {
    wrap_library_function(L, "_G", "collectgarbage", l_collectgarbage);
    wrap_library_function(L, "_G", "print", l_print);
    wrap_library_function(L, "debug", "debug", l_debug);
    wrap_library_function(L, "math", "randomseed", l_randomseed);
    wrap_library_function(L, "os", "exit", l_exit);
    wrap_library_function(L, "os", "setlocale", l_setlocale);
}
