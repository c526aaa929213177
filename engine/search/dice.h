// The throws by which a search decides.
#pragma once
#include "base/random.h"

static inline uint32_t below(Random *random, size_t count) {
    return (uint32_t)(random_next(random) % count);
}

static inline bool happens(Random *random, double chance) {
    return random_unit(random) < chance;
}

// For picking one of a stream by weight: whether this one takes the place of the pick so far.
static inline bool wins(Random *random, double weight, double *total) {
    return random_unit(random) * (*total += weight) < weight;
}
