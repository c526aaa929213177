// Windows has no timer that interrupts a thread, so another thread keeps an eye on the clock.
#ifdef _WIN32
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/system_windows.h"
#include "platform/watchdog.h"

#include <math.h>

enum { MILLISECONDS_BETWEEN_LOOKS = 50 };

struct Watchdog {
    WatchedClock clock;
    void (*bark)(void *context, int count);
    void *context;
    HANDLE watched, watcher, dismissal;
    SRWLOCK lock; // Of the rest.
    double due;
    int interval, barks;
};

static double seconds_of(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

static double read_clock(const Watchdog *watchdog) {
    if (watchdog->clock == WATCH_WALL_CLOCK) return clock_now();
    FILETIME began, ended, in_kernel = {0}, in_program = {0};
    GetThreadTimes(watchdog->watched, &began, &ended, &in_kernel, &in_program);
    return seconds_of(in_kernel) + seconds_of(in_program);
}

static void bark_again(void *context) {
    Watchdog *watchdog = context;
    watchdog->bark(watchdog->context, ++watchdog->barks);
}

static DWORD WINAPI watch(void *context) {
    Watchdog *watchdog = context;
    while (WaitForSingleObject(watchdog->dismissal, MILLISECONDS_BETWEEN_LOOKS) == WAIT_TIMEOUT) {
        AcquireSRWLockExclusive(&watchdog->lock);
        double now = read_clock(watchdog);
        if (now >= watchdog->due) {
            watchdog->due = watchdog->interval ? now + watchdog->interval : INFINITY;
            windows_break_into(watchdog->watched, bark_again, watchdog);
        }
        ReleaseSRWLockExclusive(&watchdog->lock);
    }
    return 0;
}

Watchdog *watchdog_create(WatchedClock clock, void bark(void *context, int count), void *context) {
    Watchdog *watchdog = NEW(Watchdog);
    *watchdog = (Watchdog){
        .clock = clock,
        .bark = bark,
        .context = context,
        .watched = windows_this_thread(),
        .dismissal = CreateEventA(NULL, TRUE, FALSE, NULL),
        .lock = SRWLOCK_INIT,
        .due = INFINITY,
    };
    watchdog->watcher = CreateThread(NULL, 0, watch, watchdog, 0, NULL);
    return watchdog;
}

void watchdog_destroy(Watchdog *watchdog) {
    if (!watchdog) return;
    SetEvent(watchdog->dismissal);
    WaitForSingleObject(watchdog->watcher, INFINITE);
    CloseHandle(watchdog->watcher);
    CloseHandle(watchdog->dismissal);
    CloseHandle(watchdog->watched);
    free(watchdog);
}

void watchdog_set(Watchdog *watchdog, double seconds, int interval) {
    if (!watchdog) return;
    AcquireSRWLockExclusive(&watchdog->lock);
    watchdog->due = read_clock(watchdog) + seconds;
    watchdog->interval = interval;
    watchdog->barks = 0;
    ReleaseSRWLockExclusive(&watchdog->lock);
}

#endif
