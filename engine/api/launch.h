// How a run was started. The command line and a replay decide it, main.lua may still ask for
// headless, and from engine_init on it is fixed.
#pragma once
#include "base/text.h"

// What the game believes. During a replay it is what the recorded game believed.
typedef enum { MODE_NORMAL, MODE_HEADLESS, MODE_RENDER } Mode;

// What is really there.
typedef enum { DISPLAY_WINDOW, DISPLAY_OFFSCREEN, DISPLAY_NONE } Display;

typedef struct {
    Mode mode;
    Display display;
    bool illustrated;   // A headless recording is being watched, so it gets shaders and frames.
    TextList flags;     // As "--name=value" or "--name".
    bool strict;        // Warnings are errors.
    bool exported;      // The game is packed into this executable.
    bool trusts_replay; // Lua text that the replay has recorded may run.
    bool watched;       // With --watch.
    bool virtual_clock; // Clocks follow the step count.
    bool seeded;        // With --seed.
    int64_t seed;
    bool quits_ignored;          // By engine_quit and os.exit, while the monkey plays.
    void (*exit)(void *session); // Ends the process in good order, for os.exit.
    void *session;
} Launch;

// What follows a prefix such as "--name=" among the flags, or NULL.
static inline const char *launch_flag(const Launch *launch, const char *prefix) {
    const char *value = NULL;
    array_each (flag, &launch->flags) {
        if (text_starts_with(*flag, prefix)) value = *flag + strlen(prefix);
    }
    return value;
}

static inline bool launch_has_shaders(const Launch *launch) {
    return launch->mode != MODE_HEADLESS || launch->illustrated;
}
