// The calls that only Linux has. Another Unix would need its own version of this file.
#ifdef __linux__
#include "base/memory.h"
#include "base/text.h"
#include "platform/process.h"
#include "platform/program.h"
#include "platform/watchdog.h"

#include <math.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define THIS_PROGRAM "/proc/self/exe"

char *program_path(void) {
    char *path = realpath(THIS_PROGRAM, NULL);
    return path ? path : text_copy("");
}

// It is this very build, even if a newer one has taken its place on the disk.
char *program_path_to_start(void) {
    return text_copy(THIS_PROGRAM);
}

void process_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

struct Watchdog {
    timer_t timer;
    void (*bark)(void *context, int count);
    void *context;
    volatile sig_atomic_t barks;
};

static void on_timer(int number, siginfo_t *info, void *context) {
    (void)number, (void)context;
    Watchdog *watchdog = info->si_value.sival_ptr;
    watchdog->bark(watchdog->context, ++watchdog->barks);
}

Watchdog *watchdog_create(WatchedClock clock, void bark(void *context, int count), void *context) {
    Watchdog *watchdog = NEW(Watchdog);
    *watchdog = (Watchdog){.bark = bark, .context = context};
    struct sigaction action = {.sa_sigaction = on_timer, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGRTMIN, &action, NULL);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID,
                             .sigev_signo = SIGRTMIN,
                             .sigev_value.sival_ptr = watchdog,
                             ._sigev_un._tid = (pid_t)syscall(SYS_gettid)};
    clockid_t id = clock == WATCH_PROCESSOR ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
    if (timer_create(id, &event, &watchdog->timer) == 0) return watchdog;
    free(watchdog);
    return NULL;
}

void watchdog_destroy(Watchdog *watchdog) {
    if (watchdog) timer_delete(watchdog->timer);
    free(watchdog);
}

void watchdog_set(Watchdog *watchdog, double seconds, int interval) {
    if (!watchdog) return;
    struct itimerspec delay = {
        .it_value = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)},
        .it_interval = {interval, 0},
    };
    timer_settime(watchdog->timer, 0, &delay, NULL);
    watchdog->barks = 0;
}

#endif
