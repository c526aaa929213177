// A gauge is a variable of the game, as a search comes to know it by looking again and again.
#pragma once
#include "base/array.h"
#include "base/vec2.h"
#include "search/hints.h"
#include "search/index.h"

enum { LONGEST_WALK = 5 }; // In squares, between two looks.

typedef enum { READING_ABSENT, READING_NUMBER, READING_TOKEN } ReadingKind;

// A boolean is a number. A token is a hash of something that has no order, such as a string.
typedef struct {
    ReadingKind kind;
    double number;
} Reading;

typedef enum {
    USE_NONE,    // It has only ever had one value.
    USE_NOISE,   // It changes by itself: a clock, an animation.
    USE_DETAIL,  // It follows what the player does.
    USE_CHAPTER, // It seldom changes, and all else may be new again when it has: a floor, a key.
    USE_PLACE,   // With `y`, it is where something is that the player steers.
} GaugeUse;

// A reserve drains by itself, as fuel or the time left does.
typedef enum { WORTH_NOTHING, WORTH_SUPPLY, WORTH_WEALTH, WORTH_RESERVE, WORTH_HEALTH } Worth;

// A table is one too, whose value is the length of its list.
typedef struct Gauge {
    struct Gauge *owner; // It is named after this,
    struct Gauge *via;   // and was last reached through this.
    struct Gauge *y;     // If it is the x of a position.
    char *name;
    uint64_t key;
    uint32_t number, fields;
    Hints hints, family_hints; // Of its name, and of its owners' too.

    bool is_lively;   // It, or something that is reached through it, has changed.
    bool is_member;   // Of a list, whose members may shift.
    bool is_sum;      // Several things share it in this look.
    bool is_varied;   // It has had two values.
    bool is_fraction; // It has had one that is no whole number.
    bool is_y, is_table, is_thing, has_sought_partner;
    Worth worth;
    GaugeUse use;
    float standing; // How likely it is to tell of the player's progress. 1 is usual.

    Reading value, before, first;
    double lowest, highest, latest_fall;
    uint64_t read_at, woke_at, changed_at; // Looks.
    uint64_t opened_at, opened_before; // The latest two that have read what is reached through it.
    uint64_t change_marks;             // A few bits of each of the latest that saw it change.
    uint64_t variety;                  // A bit for each of its values, by their hashes.

    uint32_t looks, idle_looks, sums;
    uint32_t changes, bursts, idle_changes, rises, unit_rises, falls;
    uint32_t retreats;        // Falls that stop short of the beginning.
    uint32_t leaps;           // Changes as the hero leapt.
    uint32_t strides, pushes; // Of a coordinate: short changes, and those while the player pushed.
    int32_t obeyed;           // Those that went with the push, less those that went against it.
} Gauge;

typedef ARRAY(Gauge *) GaugeList;

// Something with an x and a y.
typedef struct {
    Vec2 place;
    uint64_t kind; // Things of a kind have the same.
    float health;  // Of a foe. Else 0.
    float appeal;  // 1, or less for what is probably not worth a visit.
} Thing;

typedef ARRAY(Thing) Things;

// All zero knows of none.
typedef struct {
    Index by_key;
    GaugeList all, lively;
    GaugeList quiet;            // Those that this look has read, and that are not lively.
    GaugeList chapters, places; // The best first.
    GaugeList assets;           // The player's health and wealth.
    Gauge *progress;            // Or NULL.
    Things things;              // That this look has met.
    bool has_hero_leapt;        // Since the look before, further than it could have walked.
    GaugeList signposts;        // The variables that tell one level or room from another,
    uint64_t level;             // and a hash of their values.
    Gauge root;
    Gauge ground; // The y of every x that has none.
    uint64_t look, sorted_at;
    bool is_thorough; // This look also goes where nothing has changed so far.
} Gauges;

// What came between two looks.
typedef enum {
    SINCE_JUMP, // The game was restored, so there is nothing to learn from what has changed.
    SINCE_IDLING,
    SINCE_PLAYING,
} Since;

// A look is a beginning, a reading of each variable that is there, and an end. `push` is the
// direction that the player has asked for since the one before, if any.
void gauges_begin_look(Gauges *gauges, bool thorough);
void gauges_end_look(Gauges *gauges, Since since, Vec2 push);

// The field of that name's hash, or NULL if it has not been added.
Gauge *gauge_find(const Gauges *gauges, const Gauge *owner, uint64_t name_hash);

// NULL if the owner has too many fields already, or there are too many in all.
Gauge *gauge_add(Gauges *gauges, Gauge *owner, uint64_t name_hash, const char *name);

// For one that is not reached through its owner.
void gauge_reach(Gauges *gauges, Gauge *gauge, Gauge *via);

// What is reached through it is about to be read.
void gauge_open(Gauges *gauges, Gauge *gauge);

// Whether this look has been where it belongs, so that even its absence says something.
static inline bool gauge_is_known(const Gauges *gauges, const Gauge *gauge) {
    return gauge->via->opened_at == gauges->look;
}

// Several readings in one look are added up.
void gauge_read(Gauges *gauges, Gauge *gauge, Reading value);

// How well off the player is, by the assets of that worth or more.
float gauges_merit(const Gauges *gauges, Worth least);

// What the latest look has seen the player lose of that in health.
float gauges_harm(const Gauges *gauges);

// The number of the floor, the wave or the like; or 0.
double gauges_progress(const Gauges *gauges);

// The x of the place that the player steers best, or NULL.
static inline const Gauge *gauges_hero(const Gauges *gauges) {
    return gauges->places.count ? gauges->places.items[0] : NULL;
}

// Where that is, if it is anywhere just now.
bool gauges_find_hero(const Gauges *gauges, Vec2 *position);

// The table that it belongs with: its owner, or else the list of which that is a member.
const Gauge *gauge_home(const Gauge *gauge);

// The side of the squares by which a place is told from another, and how many it has just moved.
double gauge_cell_size(const Gauge *x);
double gauge_squares_moved(const Gauge *x);

// It has had too many values to be a state.
static inline bool gauge_is_various(const Gauge *gauge) {
    return __builtin_popcountll(gauge->variety) >= 24;
}

void gauges_free(Gauges *gauges);
