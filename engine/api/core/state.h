// What is reached from a lua_State: the engine's modules and the bindings' own memory.
#pragma once
#include "api/api.h"
#include "api/core/serials.h"
#include "api/tools.h"
#include "base/names.h"

#include <lauxlib.h>
#include <lua.h>

// Groups of bindings that keep state of their own, such as interned keys or scratch arrays.
typedef enum {
    TOPIC_DRAW,
    TOPIC_PHYSICS,
    TOPIC_STEERING,
    TOPIC_CROWD,
    TOPIC_PARTICLES,
    TOPIC_TILEMAP,
    TOPIC_NAV,
    TOPIC_CAPTURE,
    TOPIC_SYSTEM,
    TOPIC_FILES,
    TOPIC_WATCHDOG,
    TOPIC_ASSETS,
    TOPIC_PROFILE,
    TOPIC_SHELVES,
    TOPIC_COVERAGE,
    TOPIC_SENTRY,
    TOPIC_COUNT
} Topic;

typedef void TopicRelease(void *state);

typedef struct {
    bool on, unfinished;
} LuaWarnings;

enum { KEY_SLOTS = 512 };

// A string literal that has named a field, and Lua's own copy of it; see key_of.
typedef struct {
    const char *literal;
    struct TString *key;
} KeySlot;

// Where the game was when memory was last refused. Lua's error says nothing of that.
typedef struct {
    bool starved;
    char file[128];
    int line; // 0 if it was not in the game's Lua.
} Refusal;

// Of api/core/collector.h.
typedef enum { COLLECTOR_GENERATIONAL, COLLECTOR_GRADUAL, COLLECTOR_OF_THE_GAME } CollectorMode;

// Of the door in api/core/door.h.
typedef enum { SIDE_TOOLS, SIDE_GAME } Side;

struct Api {
    lua_State *L;
    Side side;
    CollectorMode collector;
    Modules modules;
    struct {
        void *state;
        TopicRelease *release;
    } topics[TOPIC_COUNT];
    Names warned;            // What has been said once already.
    ARRAY(Failure) warnings; // Those that have been printed.
    LuaWarnings lua_warnings;
    Refusal refusal;
    Failure failure;
    Failure raised; // The latest error to reach our handler. `load` may yet return it as a value.
    bool stopping;  // The failure is settled, whatever the game's code does about it.
    struct Patience *patience; // Or NULL; see api_start_watchdog.
    uint64_t code_hash;
    lua_State *script; // The coroutine of a test or another tool that steps the game.
    ToolServices services;
    uint64_t unloads; // See note_unload.
    KeySlot keys[KEY_SLOTS];
};

static inline Api *api_of(lua_State *L) {
    return *(Api **)lua_getextraspace(L);
}

static inline const Modules *modules_of(lua_State *L) {
    return &api_of(L)->modules;
}

static inline Launch *launch_of(lua_State *L) {
    return modules_of(L)->launch;
}

static inline const Progress *progress_of(lua_State *L) {
    return modules_of(L)->progress;
}

static inline Wishes *wishes_of(lua_State *L) {
    return modules_of(L)->wishes;
}

static inline void *topic_state(lua_State *L, Topic topic) {
    return api_of(L)->topics[topic].state;
}

// Makes a topic's zeroed state in the heap. After Lua has closed, `release` (if any) frees what it
// points to.
void *topic_create(lua_State *L, Topic topic, size_t size, TopicRelease *release);

// Pushes a block of memory that Lua owns, so that it cannot leak when a check raises.
static inline void *push_scratch(lua_State *L, size_t count, size_t size) {
    Series series = series_switch(L, SERIES_ASIDE);
    void *block = lua_newuserdatauv(L, count * size, 0);
    series_switch(L, series);
    return block;
}
