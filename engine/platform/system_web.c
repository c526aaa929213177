// A page has no programs to start, and runs none of the tools.
#ifdef __EMSCRIPTEN__
#include "base/text.h"
#include "platform/process.h"
#include "platform/program.h"
#include "platform/watchdog.h"

char *program_path(void) {
    return text_copy("");
}

bool process_start(const char *const *arguments, Process *process, Error *error) {
    *process = (Process){0};
    return fail(error, "cannot start '%s' in a browser", arguments[0]);
}

int process_finish(Process *process) {
    return (int)process->id;
}

void process_end_with_parent(void) {}

Watchdog *watchdog_create(WatchedClock clock, void bark(void *context, int count), void *context) {
    (void)clock, (void)bark, (void)context;
    return NULL;
}

void watchdog_destroy(Watchdog *watchdog) {
    (void)watchdog;
}

void watchdog_set(Watchdog *watchdog, double seconds, int interval) {
    (void)watchdog, (void)seconds, (void)interval;
}

#endif
