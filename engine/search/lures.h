// What the hero might walk to: the game's things, and the places at which rare code has run, such
// as stairs that are only a letter in a map. It learns which kinds are worth the way.
#pragma once
#include "base/random.h"
#include "search/arm.h"
#include "search/gauges.h"

typedef struct Lure Lure;

typedef struct {
    Thing thing;
    uint64_t level;
} Site;

typedef struct {
    Vec2 place;
    uint32_t uses;
} Exit;

// Set the first, and leave the rest zero.
typedef struct {
    Random *random;
    Index kinds;
    Arm overall;
    ARRAY(Site) sites;
    ARRAY(Exit) exits; // Of all levels together, since rooms have their doors in the same places.
    Things seen;       // By the latest thorough look.

    // Its user sets these two.
    uint64_t era; // What has been tried is tried again once this has changed.
    bool prefers_near;

    Index tries; // Of each kind and each place, in each era.
    uint32_t choices;
    Lure *chosen;
    Yield yield; // Of that, so far.
} Lures;

// The first stands for wherever the hero has not been.
enum { KIND_UNKNOWN_GROUND = 1, KIND_EXIT };

void lures_free(Lures *lures);

// Call after a thorough look, and when the level has changed.
void lures_look_around(Lures *lures, const Gauges *gauges);

// That spot of the code has just run, with the hero there.
void lures_note_site(Lures *lures, const Gauges *gauges, uint64_t spot, Vec2 hero);

// The hero has leapt away as it walked towards that place.
void lures_note_exit(Lures *lures, const Gauges *gauges, Vec2 place);

Thing lures_choose(Lures *lures, const Gauges *gauges, Vec2 hero);

// The latest choice has led to something.
void lures_reward(Lures *lures, float reward);

// There was no way to it.
void lures_give_up(Lures *lures);

// Nothing that comes after this is owed to the latest choice.
void lures_settle(Lures *lures);
