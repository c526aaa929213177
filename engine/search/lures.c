#include "search/lures.h"

#include "base/hash.h"

enum {
    MOST_SITES_OF_A_SPOT = 4,
    MOST_SITES = 2048,
    MOST_EXITS = 32,
    LARGEST_CELL_NUMBER = 40,
    MOST_KINDS = 1 << 14,
    MOST_TRIES = 1 << 16,
    NEAR = 8, // Squares, within which distance hardly counts.
};

struct Lure {
    Arm arm;
    uint32_t visits, failures;
    bool is_anywhere; // It is a spot of the code that is bound to no place.

    uint32_t met_in, nominated_in; // Choices. The rest is of the second.
    const Thing *nominee;
    float rank, cost;
};

void lures_free(Lures *lures) {
    index_free_values(&lures->kinds);
    index_free_values(&lures->tries);
    array_free(&lures->sites);
    array_free(&lures->exits);
    array_free(&lures->seen);
}

static Lure *lure_of(Lures *lures, uint64_t kind) {
    uint64_t key = hash_integer(0, kind);
    Lure *lure = index_find(&lures->kinds, key);
    if (!lure) index_add(&lures->kinds, key, lure = NEW(Lure));
    return lure;
}

void lures_look_around(Lures *lures, const Gauges *gauges) {
    lures->seen.count = 0;
    array_each (thing, &gauges->things) array_push(&lures->seen, *thing);
}

void lures_note_site(Lures *lures, const Gauges *gauges, uint64_t spot, Vec2 hero) {
    Lure *lure = lure_of(lures, spot);
    if (lure->is_anywhere) return;
    float near = 1.5f * (float)gauge_cell_size(gauges_hero(gauges));
    size_t others = 0;
    array_each (site, &lures->sites) {
        if (site->thing.kind != spot || site->level != gauges->level) continue;
        if (vec2_length(vec2_sub(site->thing.place, hero)) < near) return;
        others++;
    }
    lure->is_anywhere = others == MOST_SITES_OF_A_SPOT;
    if (lures->sites.count == MOST_SITES) array_remove(&lures->sites, 0);
    array_push(&lures->sites, (Site){{hero, spot, .appeal = 1}, gauges->level});
}

// A death or a restart is such a leap too, but seldom twice from one place.
void lures_note_exit(Lures *lures, const Gauges *gauges, Vec2 place) {
    float near = (float)gauge_cell_size(gauges_hero(gauges));
    Exit *rarest = lures->exits.items;
    array_each (exit, &lures->exits) {
        if (vec2_length(vec2_sub(exit->place, place)) <= near) {
            exit->uses++;
            return;
        }
        if (exit->uses < rarest->uses) rarest = exit;
    }
    if (lures->exits.count == MOST_EXITS)
        array_remove(&lures->exits, (size_t)(rarest - lures->exits.items));
    array_push(&lures->exits, (Exit){place, 1});
}

// Beside a hero that goes by pixels, small whole numbers are a direction or a cell of some map.
static void add_thing(Things *candidates, Thing thing, float side) {
    Vec2 place = thing.place;
    bool is_cell = place.x == floorf(place.x) && place.y == floorf(place.y) &&
                   MAX(fabsf(place.x), fabsf(place.y)) < LARGEST_CELL_NUMBER;
    if (is_cell && side > 1) thing.appeal /= 100;
    array_push(candidates, thing);
}

// An ordinary look meets only what changes, and the rest is where it was last seen.
static void list_candidates(Lures *lures, const Gauges *gauges, float side, Things *candidates) {
    array_each (thing, &gauges->things) {
        lure_of(lures, thing->kind)->met_in = lures->choices;
        add_thing(candidates, *thing, side);
    }
    array_each (thing, &lures->seen) {
        if (lure_of(lures, thing->kind)->met_in != lures->choices)
            add_thing(candidates, *thing, side);
    }
    array_each (exit, &lures->exits) {
        if (exit->uses > 1) array_push(candidates, (Thing){exit->place, KIND_EXIT, .appeal = 2});
    }
    size_t first_site = candidates->count;
    array_each (site, &lures->sites) {
        if (site->level == gauges->level && !lure_of(lures, site->thing.kind)->is_anywhere)
            array_push(candidates, site->thing);
    }
    // Most are only where the hero happened to be, so together they count as one thing.
    for (size_t i = first_site; i < candidates->count; i++)
        candidates->items[i].appeal = MIN(0.5f, 1 / (float)(candidates->count - first_site));
}

static float tries_of(const Lures *lures, uint64_t key) {
    const float *tries = index_find(&lures->tries, hash_integer(lures->era, key));
    return tries ? *tries : 0;
}

static void count_try(Lures *lures, uint64_t key) {
    if (lures->tries.count == MOST_TRIES) index_free_values(&lures->tries);
    key = hash_integer(lures->era, key);
    float *tries = index_find(&lures->tries, key);
    if (!tries) index_add(&lures->tries, key, tries = NEW(float));
    ++*tries;
}

static uint64_t place_key(Vec2 place) {
    return hash_number(hash_number(0, place.x), place.y);
}

// Each kind puts up one: the nearest of those tried least, or else any.
static void nominate(Lures *lures, const Things *candidates, Vec2 hero, float side) {
    bool wants_nearest = happens(lures->random, lures->prefers_near ? 0.9 : 0.5);
    array_each (thing, candidates) {
        float squares = vec2_length(vec2_sub(thing->place, hero)) / side;
        if (squares < 0.5f) continue;
        float tries = 1 + tries_of(lures, place_key(thing->place));
        float cost = (squares + NEAR) * tries * tries;
        float rank = wants_nearest ? cost : (float)random_unit(lures->random) * tries * tries;
        Lure *lure = lure_of(lures, thing->kind);
        if (lure->nominated_in == lures->choices && lure->rank <= rank) continue;
        lure->nominated_in = lures->choices;
        lure->nominee = thing, lure->rank = rank, lure->cost = cost;
    }
}

static float weight_of(Lures *lures, uint64_t kind, float appeal, float cost) {
    const Lure *lure = lure_of(lures, kind);
    float edge = arm_edge(lure->arm, lures->overall);
    float hope = ((float)(lure->visits - lure->failures) + 1) / ((float)lure->visits + 1);
    return appeal * edge * edge * hope * hope * hope / sqrtf(1 + tries_of(lures, kind)) /
           (lures->prefers_near ? cost : sqrtf(cost));
}

// Each kind has one lot, so the only stairs are not lost among a hundred urns.
Thing lures_choose(Lures *lures, const Gauges *gauges, Vec2 hero) {
    lures_settle(lures);
    if (lures->kinds.count > MOST_KINDS) index_free_values(&lures->kinds);
    lures->choices++;
    Things candidates = {0};
    float side = (float)gauge_cell_size(gauges_hero(gauges));
    list_candidates(lures, gauges, side, &candidates);
    nominate(lures, &candidates, hero, side);
    Thing best = {hero, KIND_UNKNOWN_GROUND, .appeal = 1};
    double total = weight_of(lures, best.kind, 1, 4 * NEAR);
    array_each (thing, &candidates) {
        const Lure *lure = lure_of(lures, thing->kind);
        if (lure->nominated_in != lures->choices || lure->nominee != thing) continue;
        float weight = weight_of(lures, thing->kind, thing->appeal, lure->cost);
        if (wins(lures->random, weight, &total)) best = *thing;
    }
    array_free(&candidates);
    lures->chosen = lure_of(lures, best.kind);
    lures->chosen->visits++;
    count_try(lures, best.kind);
    count_try(lures, place_key(best.place));
    return best;
}

void lures_reward(Lures *lures, float reward) {
    lures->yield.reward = MAX(lures->yield.reward, reward);
}

void lures_give_up(Lures *lures) {
    if (lures->chosen) lures->chosen->failures++;
    lures_settle(lures);
}

void lures_settle(Lures *lures) {
    if (lures->chosen) {
        arm_try(&lures->chosen->arm, lures->yield);
        arm_try(&lures->overall, lures->yield);
    }
    lures->chosen = NULL;
    lures->yield = (Yield){0};
}
