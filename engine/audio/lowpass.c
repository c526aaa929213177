#include "audio/lowpass.h"

#define LOG_OF_SPAN 6.907755278982137 // From LOWEST_CUTOFF to NO_CUTOFF.

// A sudden change is spread over up to four blocks.
#define LARGEST_MOVE 0.25

// The last of the opening also blends to the unfiltered sound, so that the filter can drop out.
#define BLENDED_CLOSURE 0.02

float lowpass_openness(float hertz) {
    if (hertz >= NO_CUTOFF) return 1;
    return (float)(log(MAX(hertz, LOWEST_CUTOFF) / (double)LOWEST_CUTOFF) / LOG_OF_SPAN);
}

static float wet_share(double closure) {
    return (float)MIN(closure / BLENDED_CLOSURE, 1);
}

static float gain_at(double closure) {
    return (float)tan(PI * NO_CUTOFF * exp(-closure * LOG_OF_SPAN) / MIX_RATE);
}

static float pass(Lowpass *filter, int side, float gain, float sample) {
    float band = (filter->band[side] + gain * (sample - filter->low[side])) /
                 (1 + gain * (gain + 1.41421356f));
    float low = filter->low[side] + gain * band;
    filter->band[side] = 2 * band - filter->band[side];
    filter->low[side] = 2 * low - filter->low[side];
    return low;
}

void lowpass_add(Lowpass *filter, double openness, const Sample *block, Sample *mix) {
    double from = filter->closure;
    double to = CLAMP(1 - openness, from - LARGEST_MOVE, from + LARGEST_MOVE);
    if (from == 0) *filter = (Lowpass){.low = {block->left, block->right}};
    filter->closure = to;
    float first_gain = gain_at(from), last_gain = gain_at(to);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        float t = (float)(i + 1) / BLOCK_SAMPLES, gain = first_gain + (last_gain - first_gain) * t;
        float wet = wet_share(from) + (wet_share(to) - wet_share(from)) * t;
        Sample dry = block[i];
        mix[i].left += dry.left + wet * (pass(filter, 0, gain, dry.left) - dry.left);
        mix[i].right += dry.right + wet * (pass(filter, 1, gain, dry.right) - dry.right);
    }
    for (int side = 0; side < 2; side++) { // Or silence would decay into slow, subnormal numbers.
        if (fabsf(filter->band[side]) < 1e-15f) filter->band[side] = 0;
        if (fabsf(filter->low[side]) < 1e-15f) filter->low[side] = 0;
    }
}
