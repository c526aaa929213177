// The state of one run of a game, which the loop and the bindings share.
#pragma once
#include "base/random.h"
#include "base/text.h"
#include "platform/event.h"

// What the game believes. During a replay it is what the recorded game believed.
typedef enum { MODE_NORMAL, MODE_HEADLESS, MODE_RENDER } Mode;

// What is really there.
typedef enum { DISPLAY_WINDOW, DISPLAY_OFFSCREEN, DISPLAY_NONE } Display;

// Seconds that the parts of the latest step and frame took.
typedef struct {
    double update, physics, draw;
} Timings;

typedef struct {
    // Fixed before main.lua runs, unless the game asks for headless.
    Mode mode;
    Display display;
    TextList flags;     // As "--name=value" or "--name".
    bool strict;        // Warnings are errors.
    bool exported;      // The game is packed into this executable.
    bool watched;       // With --watch.
    bool virtual_clock; // Clocks follow the step count.
    bool seeded;        // With --seed.
    int64_t seed;
    bool quits_ignored;          // By engine_quit and os.exit, while the monkey plays.
    void (*exit)(void *session); // Ends the process in good order, for os.exit.
    void *session;

    // Set by the game.
    bool started; // engine_init has been called.
    bool quit_on_escape, render_uncapped;
    bool resync; // The driver should forget the time that has passed.
    bool quit;
    int status;
    double time_scale;
    Random random; // The shared generator.

    // Kept by the loop.
    int64_t step, frame;
    double time, frame_rate;
    bool drawing; // Inside draw.
    Timings timings;
    Timings spent;      // Summed over the run.
    uint64_t code_hash; // Of the game's Lua files that have been loaded.

    // Input from outside that waits for the next step, where it passes the gate.
    EventList events;

    // When `observed`, bindings list the strings that they draw and the paths of the sounds that
    // they play, for tests to ask about. A frame's end makes the drawn strings the shown ones.
    bool observed;
    TextList drawn_texts, shown_texts, played_sounds;
} Run;
