// The settings that apply to many voices at once. Time passes a block at a time.
#pragma once
#include "audio/audio.h"

enum { BLOCKS_PER_STEP = 2, BLOCK_SAMPLES = MIX_RATE / STEPS_PER_SECOND / BLOCKS_PER_STEP };

// A value that moves to its target at an even pace.
typedef struct {
    float target;
    double value, pace; // The pace is per block.
} Ramp;

Ramp ramp_at(float value);
void ramp_aim(Ramp *ramp, float target, float seconds);
void ramp_advance(Ramp *ramp);

// The masters' faders come first, then the music channels', then the buses'.
enum { FIRST_CHANNEL_FADER = MASTER_COUNT, FIRST_BUS_FADER = MASTER_COUNT + MUSIC_CHANNEL_COUNT };

// A bus has two: its volume, and how open its filter is, from 0 at LOWEST_CUTOFF to 1 at NO_CUTOFF.
static inline int bus_volume_fader(int bus) {
    return FIRST_BUS_FADER + 2 * bus;
}

static inline int bus_filter_fader(int bus) {
    return bus_volume_fader(bus) + 1;
}

typedef struct {
    ARRAY(Ramp) faders;
    float pitch;
    Ear ear;
} Desk;

// A fader that is not there yet is added, at 1.
void desk_aim(Desk *desk, int fader, float target, float seconds);
void desk_advance(Desk *desk);
void desk_copy(Desk *to, const Desk *from);
