#include "api/system/system.h"

#include "api/topics.h"

static void seed_generators(lua_State *L) {
    bool seeded = outside_integer(L, GATE_SEED, launch_of(L)->seeded);
    int64_t seed = outside_integer(L, GATE_SEED, launch_of(L)->seed);
    *modules_of(L)->random = seeded ? random_seeded(seed) : RANDOM_UNSEEDED;

    lua_getglobal(L, "math");
    lua_getfield(L, -1, "randomseed");
    lua_call(L, 0, 0);
    lua_pop(L, 1);
}

void open_wrappers(lua_State *L) {
    gate_library(L);
    gate_clocks(L);
    gate_calendar(L);
}

void begin_system(lua_State *L) {
    seed_generators(L);
}

static void release_system(void *state) {
    array_free(&((SystemState *)state)->scratch);
}

void open_system(lua_State *L) {
    SystemState *system = topic_create(L, TOPIC_SYSTEM, sizeof *system, release_system);
    lua_getglobal(L, "math");
    lua_getfield(L, -1, "random");
    lua_getupvalue(L, -1, 1);
    system->math_generator = lua_touserdata(L, -1);
    system->math_generator_size = lua_rawlen(L, -1);
    (void)luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pop(L, 2);

    open_engine(L);
    open_clocks(L);
    open_stats(L);
    open_capture(L);
    open_clipboard(L);
    open_desktop(L);
    open_steam(L);
    open_state_hash(L);
}
