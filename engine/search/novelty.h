// What a search has seen, and where it should go on from.
//
// A fact is one thing that can be so: a variable has a value, the hero is in a square, a statement
// has just run, a text is on the screen. A sight is a fact alone, or a fact during a chapter, which
// is a value of a variable that seldom changes or a mixture of some, or during an era, which is all
// the steadiest chapters together: the third floor with the key in hand. Each sight keeps the best
// state that has shown it, and the search goes on from the sights that it has seen least.
#pragma once
#include "base/random.h"
#include "base/text.h"
#include "search/arm.h"
#include "search/gauges.h"
#include "search/stage.h"

typedef struct Novelty Novelty;

// The game at one moment. The variables have just been looked at.
typedef struct {
    const Gauges *gauges;
    const TextList *texts;
    const uint64_t *counts; // How often each spot of the code has run, in all of the search.
    size_t spot_count;
    bool is_steered; // It is no pause, as far as can be told.
} Glance;

typedef enum { VIEW_WITHOUT_HERO, VIEW_FROM_ABOVE, VIEW_FROM_THE_SIDE } View;

// What a glance has shown.
typedef struct {
    int code;             // Spots that had never run.
    int facts;            // Other new facts, of those that matter.
    int ground, chapters; // Those of them that are squares, and values of a steady variable.
    bool milestone;       // One is a floor, a wave or the like that is higher than ever.
    float worth;          // The weight of the facts that are new, or now have a better state.
    float nearby;         // The same for the sights of the chapter or the era that was chosen.

    bool stirred; // Rare code has run, or a chapter has changed.
    bool gained;  // The player is better off than at the glance before.
    float harm;
    uint64_t rarest_code; // That has just run, or 0.
    uint64_t era;
    float remoteness; // Of the hero's square.
} News;

// For a search from that step. Past about that many bytes, it forgets the earliest sights.
Novelty *novelty_create(int64_t start, size_t bytes);
void novelty_destroy(Novelty *novelty);

// Whether some spot has run for the first time since the last glance.
bool novelty_has_new_code(const Novelty *novelty, Glance glance);

// The stage becomes the state of each sight for which it is the first or the best.
News novelty_take(Novelty *novelty, Glance glance, Stage *stage, Random *random);

// After a restore: all this is so already.
News novelty_resume(Novelty *novelty, Glance glance);

View novelty_view(const Novelty *novelty, const Gauges *gauges);

// NULL until something has been seen.
Stage *novelty_choose(Novelty *novelty, const Gauges *gauges, Random *random);

// A state far into the game in which the hero is well, or NULL.
Stage *novelty_choose_far(Novelty *novelty, const Gauges *gauges, Random *random);

// What going on from the latest choice has led to.
void novelty_reward(Novelty *novelty, Yield yield, float nearby);

typedef ARRAY(Stage *) StageList;

// Appends the states of the facts that matter, with repeats.
void novelty_list_stages(const Novelty *novelty, const Gauges *gauges, StageList *stages);

// The state of the fact, among those, that takes the most steps to reach; or NULL.
Stage *novelty_furthest(const Novelty *novelty, const Gauges *gauges, int64_t *distance);

size_t novelty_sight_count(const Novelty *novelty);
