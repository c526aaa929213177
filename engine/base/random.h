// The PCG32 generator (XSH-RR). Seeded games depend on every bit of it.
#pragma once
#include "base/error.h"

typedef struct {
    uint64_t state, increment;
    int64_t seed;
} Random;

// How the shared generator starts. It reports seed 0, though seeding with 0 gives other numbers.
#define RANDOM_UNSEEDED ((Random){0x853c49e6748fea9bu, 0xda3e39cb94b95bdbu, 0})
#define RANDOM_MULTIPLIER 6364136223846793005u

static inline Random random_seeded(int64_t seed) {
    uint64_t increment = (uint64_t)seed << 1 | 1;
    return (Random){(increment + (uint64_t)seed) * RANDOM_MULTIPLIER + increment, increment, seed};
}

static inline uint32_t random_next(Random *random) {
    uint64_t old = random->state;
    random->state = old * RANDOM_MULTIPLIER + random->increment;
    uint32_t mixed = (uint32_t)(((old >> 18) ^ old) >> 27), turn = (uint32_t)(old >> 59);
    return mixed >> turn | mixed << (-turn & 31);
}

// From 0 to 1, both included.
static inline double random_unit(Random *random) {
    return random_next(random) / (double)UINT32_MAX;
}

static inline double random_between(Random *random, double low, double high) {
    return low + random_unit(random) * (high - low);
}

// A generator as text for a save: "random1", and its three fields in hexadecimal after colons.
typedef struct {
    char bytes[59];
} RandomText;

RandomText random_to_text(const Random *random);

// Leaves the generator as it is if the text is anything else.
bool random_from_text(Random *random, Span text, Error *error);
