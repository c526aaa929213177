// Breaks into the main thread when something has taken too long.
#pragma once
#include "base/common.h"

typedef enum {
    WATCH_WALL_CLOCK,
    WATCH_PROCESSOR, // The main thread's own time, so that a wait or a busy machine does not count.
} WatchedClock;

typedef struct Watchdog Watchdog;

// `bark` is called as a signal handler is, with how often it has been since the time was set.
// Gives NULL in a browser, and the other calls take that.
Watchdog *watchdog_create(WatchedClock clock, void bark(void *context, int count), void *context);
void watchdog_destroy(Watchdog *watchdog);

// It barks after that long, and then at each interval.
void watchdog_set(Watchdog *watchdog, double seconds, int interval);
