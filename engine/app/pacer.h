// Decides, from clock readings alone, when to run a pass of the loop and how many steps it has.
// All zero is a pacer that starts afresh.
#pragma once
#include "base/common.h"

enum { FRAMES_PER_SECOND = 60, MAX_STEPS_PER_PASS = 10, PACER_HISTORY = 4 };

typedef struct {
    int64_t passes;
    double last_pass, next_pass;
    double history[PACER_HISTORY]; // Seconds between the latest passes.
    double budget;                 // Steps that are due; a little below zero when ahead.
} Pacer;

// Seconds until the next pass is due.
double pacer_wait(const Pacer *pacer, double now);

// For a driver that cannot sleep: whether to take this call as the next pass or wait for another.
bool pacer_is_due(const Pacer *pacer, double now);

// Begins a pass, of which there should be `rate` a second, and returns its number of steps.
int pacer_pass(Pacer *pacer, double now, double rate);

// Passes a second of late, or 0 at first.
double pacer_rate(const Pacer *pacer);
