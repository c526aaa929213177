// A bus's filter: a two-pole Butterworth low-pass in state-variable form, which stays smooth while
// its cutoff moves.
#pragma once
#include "audio/mixer.h"

// All zero is one that is open, and so leaves the sound exactly as it is.
typedef struct {
    float band[2], low[2]; // For each side.
    double closure;        // 1 less the openness, at the end of the last block.
} Lowpass;

// As a bus's fader has it; see bus_filter_fader.
float lowpass_openness(float hertz);

// Filters a block, moving towards that openness, and adds the result to `mix`.
void lowpass_add(Lowpass *filter, double openness, const Sample *block, Sample *mix);
