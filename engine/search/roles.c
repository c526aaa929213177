#include "search/roles.h"

#include "base/text.h"

#include <math.h>

enum {
    MOST_CHAPTERS = 32,
    MOST_CHAPTERS_OF_AN_OWNER = 14,
    MOST_PLACES = 3,
    MOST_SIGNPOSTS = 4,

};

// Shares of the looks in which a variable changes.
#define NOISY_WHEN_IDLE 0.1
#define RESTLESS 0.2
#define CALM 0.05

// Few looks say little, so each rate starts as if after some without a change.
static double rate_of(const Gauge *gauge) {
    return gauge->changes / (gauge->looks + 16.0);
}

static double idle_rate_of(const Gauge *gauge) {
    return gauge->idle_changes / (gauge->idle_looks + 4.0);
}

// A member of a list is no steadier than the list.
double gauge_unrest(const Gauge *gauge) {
    double rate = rate_of(gauge);
    for (; gauge->is_member; gauge = gauge->owner) rate += rate_of(gauge->owner);
    return rate;
}

static GaugeUse use_of(const Gauge *gauge) {
    if (!gauge->is_varied) return USE_NONE;
    if (gauge->family_hints & HINT_SHOW || idle_rate_of(gauge) > NOISY_WHEN_IDLE) return USE_NOISE;
    bool is_position = gauge->y || gauge->is_y;
    if (gauge->is_fraction && (is_position || rate_of(gauge) > RESTLESS)) return USE_NOISE;
    return USE_DETAIL;
}

// How many tables it lies in.
static int depth_of(const Gauge *gauge) {
    int depth = 0;
    for (const Gauge *owner = gauge->owner; owner->is_table; owner = owner->owner) {
        depth += !(owner->hints & HINT_MODULES);
    }
    return depth;
}

static bool goes_one_way(const Gauge *gauge) {
    uint32_t most = MAX(gauge->rises, gauge->falls), least = MIN(gauge->rises, gauge->falls);
    return !gauge->is_fraction && gauge->highest > gauge->lowest + 1 && most > 2 * least + 1;
}

static float standing_of(const Gauge *gauge) {
    double standing = pow(0.75, depth_of(gauge)) * (gauge->first.kind == READING_TOKEN ? 0.7 : 1);
    if (gauge->hints & (HINT_PROGRESS | HINT_SCREEN) && !gauge->is_table)
        standing *= gauge->unit_rises ? 4 : 2;
    if (goes_one_way(gauge) || gauge->worth == WORTH_WEALTH) standing *= 2;
    if (gauge->hints & HINT_HEALTH && gauge->family_hints & HINT_FOE) standing *= 2;
    if (gauge->is_member) standing *= 0.7 / (1 + pow(gauge_unrest(gauge) / CALM, 2));
    return (float)standing;
}

// Places

// Such as where it last stood, beside an `x` of its own.
static bool is_secondary(const Gauge *x) {
    const Gauge *owner = text_equal(x->name, "x") ? x->owner->owner : x->owner;
    while (owner && !owner->is_thing) owner = owner->owner;
    return owner != NULL;
}

// The best sign of the hero is that it goes where the arrows point. Not every game has arrows.
static double steering_of(const Gauges *gauges, const Gauge *x) {
    const Gauge *y = x->y;
    double active = MAX(rate_of(x), rate_of(y)), idle = MAX(idle_rate_of(x), idle_rate_of(y));
    double obedience = (abs(x->obeyed) + abs(y->obeyed)) / (x->pushes + y->pushes + 30.0);
    bool obeys = obedience > 0.4, is_hero = x->family_hints & HINT_HERO;
    bool walks = 2 * (x->strides + y->strides) > x->changes + y->changes;
    if (!walks || x->sums > x->looks / 4 || x->family_hints & HINT_POINTER) return 0;
    if (!is_hero && !obeys && (x->is_member || idle > active / 2 || !y->owner)) return 0;
    double steering = MAX(active - idle, 0) * (x->is_fraction ? 1 : 2) +
                      (is_hero && active > 0.02 ? 1 : 0) + (obeys ? 4 * obedience : 0);
    steering *= MIN(10.0 * x->looks / (double)gauges->look, 1); // It is there much of the time.
    return steering * (y->owner ? 1 : 0.3) * pow(0.9, depth_of(x)) /
           (x->family_hints & HINT_FOLLOWER || is_secondary(x) ? 4 : 1);
}

// Such as the hero's light or its tail, which would only tell of the same squares again.
static bool follows(const Gauge *x, const Gauge *hero) {
    for (const Gauge *owner = x->owner; owner->is_table; owner = owner->owner) {
        if (owner == hero->owner) return true;
    }
    if (x->family_hints & HINT_FOLLOWER || !x->y->owner || x->sums) return true;
    if (x->is_member && (hero->is_member || !(x->family_hints & HINT_HERO))) return true;
    double across = x->value.number - hero->value.number;
    double down = x->y->value.number - hero->y->value.number;
    return x->value.kind && fabs(across) + fabs(down) < gauge_cell_size(hero);
}

static void choose_places(Gauges *gauges) {
    gauges->places.count = 0;
    while (gauges->places.count < MOST_PLACES) {
        const Gauge *hero = gauges_hero(gauges);
        Gauge *best = NULL;
        double most = 0.05;
        array_each (x, &gauges->lively) {
            double steering = (*x)->y && (*x)->use != USE_PLACE ? steering_of(gauges, *x) : 0;
            if (steering > most && !(hero && follows(*x, hero))) best = *x, most = steering;
        }
        if (!best) return;
        best->use = USE_PLACE;
        best->y->use = USE_NOISE;
        array_push(&gauges->places, best);
    }
}

// It changes when the hero leaps, and seldom otherwise.
static bool may_tell_level(const Gauge *gauge) {
    return gauge->use > USE_NOISE && gauge->changes && gauge->leaps * 5 >= gauge->changes * 4 &&
           !gauge->worth && !gauge->is_member && !gauge->is_table && !gauge_is_various(gauge);
}

// A door changes dozens, and with each one more a room is likelier to be taken for a new one.
static void choose_signposts(Gauges *gauges) {
    GaugeList *best = &gauges->signposts;
    best->count = 0;
    array_each (gauge, &gauges->lively) {
        if (!may_tell_level(*gauge)) continue;
        size_t at = best->count;
        array_push(best, *gauge);
        for (; at > 0 && (*gauge)->standing > best->items[at - 1]->standing; at--)
            best->items[at] = best->items[at - 1];
        best->items[at] = *gauge;
        best->count = MIN(best->count, MOST_SIGNPOSTS);
    }
}

// Chapters

static bool may_be_chapter(const Gauge *gauge) {
    bool glides = gauge->is_fraction && gauge->changes > 2 * gauge->bursts;
    bool is_record = gauge->is_table && gauge->is_member && gauge->highest <= 0;
    bool is_text = gauge->first.kind == READING_TOKEN && gauge_is_various(gauge);
    return gauge->use == USE_DETAIL && gauge->worth != WORTH_HEALTH && !glides &&
           gauge->changes > 0 && !is_record && !is_text && gauge_unrest(gauge) < RESTLESS;
}

static double obscurity_of(const Gauge *gauge) {
    return (gauge_unrest(gauge) + 0.02) / gauge->standing;
}

static int by_obscurity(const void *a, const void *b) {
    const Gauge *first = *(Gauge *const *)a, *second = *(Gauge *const *)b;
    double difference = obscurity_of(first) - obscurity_of(second);
    return difference != 0 ? (difference > 0) - (difference < 0)
                           : (int)(first->number - second->number);
}

// A new level changes a hundred variables at once, and one of them is enough.
static void choose_chapters(Gauges *gauges) {
    GaugeList *chapters = &gauges->chapters;
    chapters->count = 0;
    array_each (gauge, &gauges->lively) {
        if (may_be_chapter(*gauge)) array_push(chapters, *gauge);
    }
    if (chapters->count) qsort(chapters->items, chapters->count, sizeof(Gauge *), by_obscurity);
    size_t kept = 0;
    array_each (candidate, chapters) {
        size_t relatives = 0;
        bool is_echo = false;
        for (size_t i = 0; i < kept; i++) {
            relatives += gauge_home(chapters->items[i]) == gauge_home(*candidate);
            is_echo |= chapters->items[i]->change_marks == (*candidate)->change_marks;
        }
        if (is_echo || kept == MOST_CHAPTERS || relatives == MOST_CHAPTERS_OF_AN_OWNER) continue;
        (*candidate)->use = USE_CHAPTER;
        chapters->items[kept++] = *candidate;
    }
    chapters->count = kept;
}

// Assets and progress

// It takes many seconds to run down, unlike a cooldown.
static bool drains(const Gauge *gauge) {
    return gauge->is_fraction && !gauge->y && !gauge->is_y && !(gauge->family_hints & HINT_SHOW) &&
           rate_of(gauge) > 0.5 && gauge->falls > 20 * gauge->rises &&
           gauge->lowest > -gauge->highest / 20 && gauge->latest_fall < gauge->highest / 150;
}

static bool is_asset(const Gauge *gauge) {
    bool is_anyones = gauge->sums > 0 || gauge->is_member;
    bool is_a_timer = gauge->hints & HINT_LIFE && gauge->is_fraction && gauge->highest < 20;
    return gauge->worth && !gauge->is_table && !is_a_timer &&
           (!is_anyones || gauge->family_hints & HINT_HERO);
}

// Of several with one name, those that change less are copies, as in a save.
static void choose_assets(Gauges *gauges) {
    gauges->assets.count = 0;
    array_each (entry, &gauges->lively) {
        Gauge *gauge = *entry, **namesake = NULL;
        if (!gauge->worth || gauge->worth == WORTH_RESERVE)
            gauge->worth = drains(gauge) ? WORTH_RESERVE : WORTH_NOTHING;
        if (!is_asset(gauge)) continue;
        array_each (other, &gauges->assets) {
            if (!gauge->is_member && text_equal((*other)->name, gauge->name)) namesake = other;
        }
        if (!namesake)
            array_push(&gauges->assets, gauge);
        else if (gauge->changes > (*namesake)->changes)
            *namesake = gauge;
    }
}

// It counts up in ones, and seldom does anything else but when the game begins again.
static bool counts_up(const Gauge *gauge) {
    return gauge->hints & HINT_PROGRESS && !gauge->is_member && !gauge->is_table &&
           !gauge->is_fraction && !gauge->sums && 2 * gauge->unit_rises > gauge->rises &&
           8 * gauge->retreats <= gauge->unit_rises &&
           gauge->changes <= gauge->rises + gauge->rises / 2 + gauge->leaps &&
           gauge_unrest(gauge) < CALM;
}

static void choose_progress(Gauges *gauges) {
    gauges->progress = NULL;
    double most = 0;
    array_each (gauge, &gauges->lively) {
        double claim = counts_up(*gauge) ? (*gauge)->highest / obscurity_of(*gauge) : 0;
        if (claim > most) gauges->progress = *gauge, most = claim;
    }
}

void roles_assign(Gauges *gauges) {
    array_each (gauge, &gauges->lively) {
        (*gauge)->use = use_of(*gauge);
        (*gauge)->standing = standing_of(*gauge);
    }
    choose_places(gauges);
    choose_signposts(gauges);
    choose_chapters(gauges);
    choose_assets(gauges);
    choose_progress(gauges);
}
