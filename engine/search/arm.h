// How well one way of going about the search has paid lately.
#pragma once
#include "search/dice.h"

#include <math.h>

// All zero is one that has not been tried.
typedef struct {
    float tries, rewards;
} Arm;

// A try is so many steps.
enum { USUAL_STEPS = 200, STEPS_TO_SET_OUT = 50 };

typedef struct {
    float reward;
    int64_t steps; // That it took.
} Yield;

// Old tries fade, since what pays changes as the search goes on.
static inline void arm_try(Arm *arm, Yield yield) {
    float tries = (float)(yield.steps + STEPS_TO_SET_OUT) / (USUAL_STEPS + STEPS_TO_SET_OUT);
    float memory = powf(0.99f, tries);
    *arm = (Arm){arm->tries * memory + tries, arm->rewards * memory + yield.reward};
}

// Its yield as a multiple of the usual one: near 1 until it has been tried, and never extreme.
static inline float arm_edge(Arm arm, Arm usual) {
    const float trust = 8;
    float usual_yield = (usual.rewards + 0.5f) / (usual.tries + 1);
    float edge = (arm.rewards + trust * usual_yield) / (arm.tries + trust) / usual_yield;
    return CLAMP(edge, 0.2f, 4.0f);
}

// One of several, each by its usual share and by how it has paid.
static inline size_t arm_pick(const Arm *arms, Arm usual, const float *shares, size_t count,
                              Random *random) {
    size_t picked = 0;
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        float edge = arm_edge(arms[i], usual);
        if (wins(random, shares[i] * edge * edge, &total)) picked = i;
    }
    return picked;
}
