// Going to a thing and dealing with it: the choice of a goal, the way there, and the stay.
#pragma once
#include "search/chart.h"
#include "search/combat.h"
#include "search/lures.h"

typedef struct {
    Random *random;
    Chart chart;
    Lures lures;
    Combat combat;
    float usual_wait; // The steps for which a control is held before the hero moves.
    bool has_hero;
    Vec2 hero, heading; // The second is that of its latest steps, or zero after a restore.
    int still_bumps;    // Since the hero last moved at all.

    Thing goal, put_off; // The second is to come next. Its kind is 0 if there is none.
    bool has_goal, is_in_sight, has_moved, has_arrived;
    Vec2 waypoint;
    float zeal, standoff;
    int vexation;     // Grows with each bump and each stray from the route.
    int waited;       // Steps since it came nearer to the waypoint.
    int stayed, stay; // Steps at the goal, or since the latest hit on it; and how many are enough.
    int truce;        // Steps for which it will start no fight, having fought in vain.
} Errand;

// What the hero should do next.
typedef struct {
    Vec2 way;    // Zero to stand.
    Vec2 target; // To point at.
    bool is_near, is_fighting;
    int steps;
} Stride;

Errand errand_create(Random *random);
void errand_free(Errand *errand);

// Call before the game is restored. An errand that is to be resumed keeps its goal.
void errand_break_off(Errand *errand, bool will_resume);

// Call after each look. Returns how far the hero has walked since the one before.
Vec2 errand_follow(Errand *errand, const Gauges *gauges);

// Whether there is a hero, and it has not been deaf to its controls.
bool errand_is_possible(const Errand *errand);

// Chooses a goal if there is none, and drops it once it is dealt with. A warlike hero turns on any
// foe that is near.
Stride errand_stride(Errand *errand, const Gauges *gauges, bool is_warlike);
