// Finds the line at which a test hangs. A Lua hook would slow every loop, so none is set until a
// timer says that the time is up.
#include "api/core/failure.h"
#include "api/tools/host.h"

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

#define TIMEOUT_HANDLER "anchor.timeout_handler"

enum { GRACE_SECONDS = 3, STATUS_TIMED_OUT = 124 };

typedef struct {
    lua_State *L;
    timer_t timer;
    volatile sig_atomic_t expired;
} Watchdog;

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
    fflush(NULL);
    _exit(STATUS_TIMED_OUT);
}

static void on_timer(int signal, siginfo_t *info, void *context) {
    (void)signal, (void)context;
    Watchdog *watchdog = info->si_value.sival_ptr;
    if (watchdog->expired++) _exit(STATUS_TIMED_OUT); // Stuck outside Lua.
    peek_hook_every_thread(watchdog->L, report_timeout);
}

static int l_watchdog(lua_State *L) {
    double seconds = check_positive(L, 1);
    check_function(L, 2);
    lua_settop(L, 2);
    lua_setfield(L, LUA_REGISTRYINDEX, TIMEOUT_HANDLER);
    Watchdog *watchdog = topic_state(L, TOPIC_WATCHDOG);
    if (!watchdog->L) {
        watchdog->L = api_of(L)->L;
        struct sigaction action = {.sa_sigaction = on_timer, .sa_flags = SA_SIGINFO | SA_RESTART};
        sigaction(SIGALRM, &action, NULL);
        struct sigevent event = {.sigev_notify = SIGEV_SIGNAL,
                                 .sigev_signo = SIGALRM,
                                 .sigev_value.sival_ptr = watchdog};
        timer_create(CLOCK_MONOTONIC, &event, &watchdog->timer);
        prctl(PR_SET_PDEATHSIG, SIGKILL); // Nobody would read the result.
    }
    struct itimerspec delay = {
        .it_value = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)},
        .it_interval = {GRACE_SECONDS, 0},
    };
    timer_settime(watchdog->timer, 0, &delay, NULL);
    return 0;
}

static void release_watchdog(void *state) {
    const Watchdog *watchdog = state;
    if (watchdog->L) timer_delete(watchdog->timer);
}

void open_host_watchdog(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(watchdog), {0}};
    topic_create(L, TOPIC_WATCHDOG, sizeof(Watchdog), release_watchdog);
    define_host(L, functions);
}
#else
void open_host_watchdog(lua_State *L) {
    (void)L; // Tests run on Linux alone.
}
#endif
