// Finds the line at which a test hangs. A Lua hook would slow every loop, so none is set until the
// time is up.
#include "api/core/failure.h"
#include "api/tools/host.h"
#include "platform/process.h"
#include "platform/program.h"
#include "platform/watchdog.h"

#define TIMEOUT_HANDLER "anchor.timeout_handler"

enum { GRACE_SECONDS = 3, STATUS_TIMED_OUT = 124 };

// It does not return, since the game could catch an error and carry on.
static void report_timeout(lua_State *L, lua_Debug *event) {
    (void)event;
    lua_getfield(L, LUA_REGISTRYINDEX, TIMEOUT_HANDLER);
    int handler = lua_gettop(L);
    lua_pushliteral(L, "still running when its time ran out");
    Failure failure = {0};
    failure_describe(L, handler + 1, &failure);
    lua_settop(L, handler);
    push_failure(L, &failure);
    lua_pcall(L, 1, 0, 0);
    program_exit(STATUS_TIMED_OUT);
}

static void bark(void *L, int count) {
    if (count > 1) program_kill(STATUS_TIMED_OUT); // Stuck outside Lua.
    peek_hook_every_thread(L, report_timeout);
}

static int l_watchdog(lua_State *L) {
    double seconds = check_positive(L, 1);
    check_function(L, 2);
    lua_settop(L, 2);
    lua_setfield(L, LUA_REGISTRYINDEX, TIMEOUT_HANDLER);
    Watchdog **watchdog = topic_state(L, TOPIC_WATCHDOG);
    if (!*watchdog) *watchdog = watchdog_create(WATCH_WALL_CLOCK, bark, api_of(L)->L);
    process_end_with_parent(); // Nobody would read the result.
    watchdog_set(*watchdog, seconds, GRACE_SECONDS);
    return 0;
}

static void release_watchdog(void *state) {
    watchdog_destroy(*(Watchdog **)state);
}

void open_host_watchdog(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(watchdog), {0}};
    topic_create(L, TOPIC_WATCHDOG, sizeof(Watchdog *), release_watchdog);
    define_host(L, functions);
}
