// The inside of a Novelty, for the files that gather facts, keep their sights and choose among
// those.
#pragma once
#include "search/arm.h"
#include "search/novelty.h"

typedef enum {
    FACT_VALUE,
    FACT_PLACE,
    FACT_FOOTHOLD,
    FACT_MIXTURE,
    FACT_CODE,
    FACT_TEXT,
    FACT_ERA
} FactKind;

// Which sights a choice is among.
typedef enum {
    OUTLOOK_BROAD,
    OUTLOOK_REMOTE,   // The hero's squares, the furthest first.
    OUTLOOK_EVENTFUL, // All but squares, which are so many.
    OUTLOOK_COUNT
} Outlook;

typedef struct Fact Fact;
typedef ARRAY(Fact *) FactList;

typedef struct {
    const Fact *fact;
    Stage *stage;
    int64_t steps;    // The fewest with which it has been seen.
    float merit;      // Of its state.
    uint32_t entries; // How often the search has come upon it,
    uint32_t chosen;  // and gone on from it.
} Sight;

typedef ARRAY(Sight *) SightList;

// The facts of one kind about one variable, of which one at most is so at a time.
typedef struct Theme {
    FactKind kind;
    const Gauge *gauge; // NULL for code, text and eras.
    FactList facts;
    double lowest, highest; // Of their levels.
    Arm as_chapter, as_sight;
    float edge;                              // Of the second, as last worked out.
    float standing;                          // For mixtures, as a gauge has one.
    const struct Theme *squares, *footholds; // Of one place. Each knows the other.
    Fact *latest;
    Reading latest_value;
} Theme;

struct Fact {
    Theme *theme;
    uint64_t key;
    double level;     // A number, rounded; or the side of a place's square. Else NaN.
    float weight;     // How much it matters, as last worked out.
    uint64_t seen_at; // The glance.
    uint32_t glances; // In which it was so.
    int64_t earliest; // The fewest steps from the start in which it has been reached.
    float remoteness; // Of the hero's squares: the shortest known way from the first, in squares.
    Fact *square;     // The one before it on that way. For a foothold, the one that it is in.
    Sight alone;
    FactList eras;    // Those that it is a part of.
    FactList parts;   // Of an era.
    SightList during; // Those of other facts, while this one was a chapter.
};

struct Novelty {
    Index themes, facts, pairs;
    FactList all;
    ARRAY(Theme *) mixtures;
    int64_t start;
    size_t most_facts, most_pairs;

    // Of the latest glance.
    uint64_t glance, era;
    FactList present, entered, chapters;
    float merit;
    Fact *square;           // The hero's.
    ARRAY(uint64_t) counts; // Of each spot of the code,
    ARRAY(uint32_t) runs;   // and in how many glances that has grown.

    // Of choosing.
    uint32_t choices;
    Arm overall, without_chapter, outlooks[OUTLOOK_COUNT];
    Arm *chosen[3];      // Those of the latest choice's chapter, outlook and sight.
    const Fact *context; // Its chapter or era, or NULL.
    int patience;        // How many more choices are made in that, unless they bring something.
    int64_t stay;        // The steps that have been played from it.
};

// Fills in the latest glance. Returns how many spots of the code have run for the first time.
int facts_gather(Novelty *novelty, Glance glance, bool is_resuming);

// NULL if there is none.
Theme *find_theme(const Novelty *novelty, FactKind kind, const Gauge *gauge);

float fact_weight(const Fact *fact, const Gauges *gauges);
bool fact_is_part_of_era(const Fact *chapter);

static inline bool fact_is_place(const Fact *fact) {
    return fact->theme->kind == FACT_PLACE || fact->theme->kind == FACT_FOOTHOLD;
}
