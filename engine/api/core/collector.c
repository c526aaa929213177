#include "api/core/collector.h"

#include "api/core/peek.h"

// Collecting by generations is cheap and leaves old objects' pages as snapshots have them, but now
// and then it goes through the whole heap at once, at about a millisecond for each megabyte.
enum { LARGE_KB = 4 << 10, SMALL_KB = 2 << 10 };

// Lua's own pace would finish a whole cycle within a frame or two. Ours is its slowest, and makes
// up for that by hardly pausing between cycles.
enum { USUAL_PACE = 100, GENTLE_PACE = 1, USUAL_PAUSE = 200, SHORT_PAUSE = 120 };

// By how many per cent the heap grows between two collections of the young, and of all. Ours are
// less than Lua's, since a snapshot pays for garbage as it does for what lives.
typedef struct {
    int minor, major;
} Growth;
static const Growth usual_growth = {20, 100}, slight_growth = {8, 20};

static void use_generations(lua_State *L, CollectorMode mode) {
    lua_gc(L, LUA_GCSETSTEPMUL, USUAL_PACE);
    lua_gc(L, LUA_GCSETPAUSE, USUAL_PAUSE);
    Growth growth = mode == COLLECTOR_OF_THE_GAME ? usual_growth : slight_growth;
    lua_gc(L, LUA_GCGEN, growth.minor, growth.major);
    api_of(L)->collector = mode;
}

void collector_start(lua_State *L) {
    use_generations(L, COLLECTOR_GENERATIONAL);
}

void collector_adapt(lua_State *L) {
    if (!lua_gc(L, LUA_GCISRUNNING)) return; // A change to generations collects everything.
    CollectorMode mode = api_of(L)->collector;
    int kilobytes = lua_gc(L, LUA_GCCOUNT);
    if (mode == COLLECTOR_GENERATIONAL && kilobytes > LARGE_KB) {
        lua_gc(L, LUA_GCINC, SHORT_PAUSE, GENTLE_PACE, 0);
        api_of(L)->collector = COLLECTOR_GRADUAL;
    } else if (mode == COLLECTOR_GRADUAL && peek_collector_is_behind(L)) {
        collector_hand_over(L); // At this pace it would never catch up.
    } else if (mode == COLLECTOR_GRADUAL && kilobytes < SMALL_KB) {
        use_generations(L, COLLECTOR_GENERATIONAL);
    }
}

void collector_hand_over(lua_State *L) {
    bool is_in_finalizer = lua_gc(L, LUA_GCCOUNT) < 0; // There Lua ignores every request.
    if (!is_in_finalizer && api_of(L)->collector != COLLECTOR_OF_THE_GAME) {
        use_generations(L, COLLECTOR_OF_THE_GAME);
    }
}
