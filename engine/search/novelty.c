// Keeping the best state for each sight.
#include "base/hash.h"
#include "search/facts.h"

#include <math.h>

enum {
    MOST_PARTNERS = 48,
    MOST_FACTS = 1 << 17,
    BYTES_A_PAIR = 256, // With its share of the stages.
    BYTES_A_FACT = 512,
};

// Less than this is no better, and more than the second makes a sight worth another try.
#define MERIT_STEP 0.01f
#define MERIT_LEAP 0.02f

// A fact of less weight is no news.
#define WEIGHTY 0.2f

Novelty *novelty_create(int64_t start, size_t bytes) {
    Novelty *novelty = NEW(Novelty);
    novelty->start = start;
    novelty->most_pairs = bytes / BYTES_A_PAIR;
    novelty->most_facts = MIN(bytes / BYTES_A_FACT, MOST_FACTS);
    return novelty;
}

void novelty_destroy(Novelty *novelty) {
    index_each (slot, &novelty->pairs) {
        stage_release(((Sight *)slot->value)->stage);
        free(slot->value);
    }
    array_each (fact, &novelty->all) {
        stage_release((*fact)->alone.stage);
        array_free(&(*fact)->during);
        array_free(&(*fact)->eras);
        array_free(&(*fact)->parts);
        free(*fact);
    }
    index_each (slot, &novelty->themes) {
        array_free(&((Theme *)slot->value)->facts);
        free(slot->value);
    }
    index_free(&novelty->themes);
    index_free(&novelty->facts);
    index_free(&novelty->pairs);
    array_free(&novelty->all);
    array_free(&novelty->mixtures);
    array_free(&novelty->present);
    array_free(&novelty->entered);
    array_free(&novelty->chapters);
    array_free(&novelty->counts);
    array_free(&novelty->runs);
    free(novelty);
}

static News whereabouts(const Novelty *novelty) {
    return (News){.era = novelty->era,
                  .remoteness = novelty->square ? novelty->square->remoteness : 0};
}

News novelty_resume(Novelty *novelty, Glance glance) {
    novelty->square = NULL;
    facts_gather(novelty, glance, true);
    novelty->merit = gauges_merit(glance.gauges, WORTH_SUPPLY);
    return whereabouts(novelty);
}

typedef struct {
    Stage *stage;
    float merit;
    Random *random;
} Claimant;

// Of two that are as well off, the one with the shorter way wins. A state that has often led
// nowhere may be doomed, and now and then gives way to its equal.
static bool claim(Sight *sight, Claimant claimant, bool is_entered) {
    sight->entries += is_entered;
    sight->steps = sight->stage ? MIN(sight->steps, claimant.stage->steps) : claimant.stage->steps;
    float gain = claimant.merit - sight->merit;
    if (sight->stage && gain < MERIT_STEP) {
        if (gain < -MERIT_STEP || !is_entered) return false;
        bool is_shorter = claimant.stage->steps < sight->stage->steps - sight->stage->steps / 16;
        if (!is_shorter && (sight->chosen < 4 || below(claimant.random, 8))) return false;
    }
    bool is_news = !sight->stage || gain > MERIT_LEAP;
    if (is_news) sight->entries = (sight->entries + 3) / 4, sight->chosen /= 4;
    stage_replace(&sight->stage, claimant.stage);
    sight->merit = claimant.merit;
    return is_news;
}

static bool claim_pair(Novelty *novelty, Fact *chapter, const Fact *fact, Claimant claimant,
                       bool is_entered) {
    if (fact == chapter) return false;
    uint64_t key = hash_integer(chapter->key * 3, fact->key); // Tripled, so that the order counts.
    Sight *sight = index_find(&novelty->pairs, key);
    if (!sight) {
        sight = NEW(Sight);
        sight->fact = fact;
        index_add(&novelty->pairs, key, sight);
        array_push(&chapter->during, sight);
    }
    return claim(sight, claimant, is_entered);
}

static bool is_listed(const FactList *facts, const Fact *fact) {
    array_each (entry, facts) {
        if (*entry == fact) return true;
    }
    return false;
}

// Returns the weight of those that were news.
static float claim_pairs(Novelty *novelty, Fact *chapter, const FactList *facts, Claimant claimant,
                         bool is_entered) {
    float worth = 0;
    int partners = 0;
    array_each (fact, facts) {
        const Gauge *gauge = (*fact)->theme->gauge;
        bool is_noise = (*fact)->theme->kind == FACT_VALUE && gauge->use != USE_DETAIL &&
                        gauge->use != USE_CHAPTER;
        if (is_noise || (*fact)->theme->kind == FACT_ERA) continue;
        if (claim_pair(novelty, chapter, *fact, claimant, is_entered)) worth += (*fact)->weight;
        if (++partners == MOST_PARTNERS) break;
    }
    return worth;
}

static int by_depth(const void *a, const void *b) {
    const Fact *first = *(Fact *const *)a, *second = *(Fact *const *)b;
    if (first->earliest != second->earliest) return first->earliest < second->earliest ? -1 : 1;
    return first->key < second->key ? -1 : 1;
}

// The earliest chapters lose their sights, until half are gone. They are the easiest to find again.
static void forget_pairs(Novelty *novelty) {
    qsort(novelty->all.items, novelty->all.count, sizeof(Fact *), by_depth);
    size_t left = novelty->pairs.count;
    for (Fact **fact = novelty->all.items; left > novelty->most_pairs / 2; fact++) {
        array_each (sight, &(*fact)->during) stage_replace(&(*sight)->stage, NULL);
        left -= (*fact)->during.count;
        array_free(&(*fact)->during);
    }
    Index kept = {0};
    index_each (slot, &novelty->pairs) {
        if (((Sight *)slot->value)->stage)
            index_add(&kept, slot->key, slot->value);
        else
            free(slot->value);
    }
    index_free(&novelty->pairs);
    novelty->pairs = kept;
}

static void count_as_first(News *news, const Fact *fact, const Gauges *gauges) {
    const Theme *theme = fact->theme;
    news->facts += fact->weight >= WEIGHTY && theme->kind != FACT_CODE;
    news->ground += fact->weight > 1 && fact_is_place(fact);
    if (theme->kind != FACT_VALUE) return;
    news->chapters += theme->gauge->use == USE_CHAPTER && fact_is_part_of_era(fact);
    news->milestone |= theme->gauge == gauges->progress && fact->level == theme->highest;
}

// What has not changed since the glance before was dealt with then, unless the player is better
// off.
News novelty_take(Novelty *novelty, Glance glance, Stage *stage, Random *random) {
    if (novelty->pairs.count > novelty->most_pairs) forget_pairs(novelty);
    int code = facts_gather(novelty, glance, false);
    Claimant claimant = {stage, gauges_merit(glance.gauges, WORTH_SUPPLY), random};
    // The way to a square is not begun anew for every coin, or the search would never get far.
    Claimant walker = {stage, gauges_merit(glance.gauges, WORTH_RESERVE), random};
    News news = whereabouts(novelty);
    news.code = code;
    news.harm = gauges_harm(glance.gauges);
    news.gained = claimant.merit > novelty->merit + MERIT_STEP;
    novelty->merit = claimant.merit;
    array_each (entry, &novelty->entered) {
        Fact *fact = *entry;
        const Theme *theme = fact->theme;
        if (theme->kind == FACT_CODE && !news.rarest_code) news.rarest_code = fact->key;
        news.stirred |= theme->kind == FACT_CODE ||
                        (theme->kind == FACT_VALUE && theme->gauge->use == USE_CHAPTER);
        if (!fact->alone.stage) {
            fact->weight = fact_weight(fact, glance.gauges);
            count_as_first(&news, fact, glance.gauges);
        }
        bool is_news = claim(&fact->alone, fact_is_place(fact) ? walker : claimant, true);
        if (is_news && fact->weight >= WEIGHTY) news.worth += fact->weight;
    }
    array_each (fact, &novelty->present) {
        (*fact)->glances++;
        (*fact)->earliest = MIN((*fact)->earliest, stage->steps - novelty->start);
        if (news.gained || !(*fact)->alone.stage)
            claim(&(*fact)->alone, fact_is_place(*fact) ? walker : claimant, false);
    }
    array_each (chapter, &novelty->chapters) {
        bool is_new = is_listed(&novelty->entered, *chapter);
        const FactList *partners = is_new ? &novelty->present : &novelty->entered;
        float worth = claim_pairs(novelty, *chapter, partners, claimant, true);
        if (news.gained && !is_new)
            worth += claim_pairs(novelty, *chapter, &novelty->present, claimant, false);
        if (*chapter == novelty->context) news.nearby = worth;
    }
    return news;
}

void novelty_list_stages(const Novelty *novelty, const Gauges *gauges, StageList *stages) {
    array_each (fact, &novelty->all) {
        if ((*fact)->alone.stage && fact_weight(*fact, gauges) >= WEIGHTY) {
            array_push(stages, (*fact)->alone.stage);
        }
    }
}

// Other facts are often late only by chance, so a square counts double.
Stage *novelty_furthest(const Novelty *novelty, const Gauges *gauges, int64_t *distance) {
    Stage *furthest = NULL;
    array_each (fact, &novelty->all) {
        if (!(*fact)->alone.stage || fact_weight(*fact, gauges) < WEIGHTY) continue;
        int64_t own = (*fact)->earliest * (fact_is_place(*fact) ? 2 : 1);
        if (!furthest || own > *distance) furthest = (*fact)->alone.stage, *distance = own;
    }
    return furthest;
}

size_t novelty_sight_count(const Novelty *novelty) {
    return novelty->all.count + novelty->pairs.count;
}

bool novelty_has_new_code(const Novelty *novelty, Glance glance) {
    for (size_t spot = 0; spot < glance.spot_count; spot++) {
        if (glance.counts[spot] && (spot >= novelty->runs.count || !novelty->runs.items[spot]))
            return true;
    }
    return false;
}
