// Where to go on from: first a chapter, or none, and then one of its sights.
#include "search/facts.h"

#include <math.h>

enum {
    CHOICES_BETWEEN_WEIGHINGS = 16,

    PATIENCE = 2,        // Choices.
    LONGEST_STAY = 2000, // Steps.
};
#define ODDS_OF_NO_CHAPTER 0.5f
#define CHANCE_OF_AN_ERA 0.6
#define CHANCE_OF_EARLIER 0.25

// The most of anything is where the game goes on, and the least may be where it breaks.
static float boost_of(const Fact *fact) {
    if (fact->theme->facts.count < 3) return 1;
    return fact->level == fact->theme->highest ? 4 : fact->level == fact->theme->lowest ? 2 : 1;
}

static float place_weight(const Fact *fact, const Gauges *gauges) {
    const Gauge *x = fact->theme->gauge;
    for (size_t rank = 0; rank < gauges->places.count; rank++) {
        if (gauges->places.items[rank] != x || fact->level != gauge_cell_size(x)) continue;
        return 4.0f / (float)((1 + rank) * (1 + rank));
    }
    return 0;
}

// How rare it is for the hero to stand in a square that it has been in. It is 0 in a game seen from
// above, where the hero obeys up and down, and nearly every square is a foothold.
static float scarcity_of(const Theme *footholds) {
    if (!footholds) return 0;
    const Gauge *y = footholds->gauge->y;
    if (abs(y->obeyed) > 0.6 * (y->pushes + 10)) return 0;
    float ratio = (float)footholds->squares->facts.count / (float)footholds->facts.count;
    return CLAMP(4 * (ratio - 1.8f), 0, 16);
}

View novelty_view(const Novelty *novelty, const Gauges *gauges) {
    if (!gauges_hero(gauges)) return VIEW_WITHOUT_HERO;
    const Theme *footholds = find_theme(novelty, FACT_FOOTHOLD, gauges_hero(gauges));
    return scarcity_of(footholds) > 2 ? VIEW_FROM_THE_SIDE : VIEW_FROM_ABOVE;
}

// A theme with many facts shares its weight among them, or any counter would drown all else.
float fact_weight(const Fact *fact, const Gauges *gauges) {
    static const float by_use[] = {
        [USE_NOISE] = 0.03f, [USE_PLACE] = 0.03f, [USE_DETAIL] = 0.7f, [USE_CHAPTER] = 2};
    const Theme *theme = fact->theme;
    float share = 1 / sqrtf((float)theme->facts.count);
    switch (theme->kind) {
    case FACT_VALUE:
        return by_use[theme->gauge->use] * theme->gauge->standing * share * boost_of(fact);
    case FACT_PLACE: return place_weight(fact, gauges) / (1 + scarcity_of(theme->footholds));
    case FACT_FOOTHOLD: return MIN(scarcity_of(theme) / 2, 2) * place_weight(fact, gauges);
    case FACT_MIXTURE: return theme->standing * share;
    case FACT_CODE: return 2;
    case FACT_TEXT: return 2 * share;
    case FACT_ERA: return 0;
    }
    return 0;
}

// Picks one of a stream of candidates, each by its weight.
typedef struct {
    Random *random;
    void *winner;
    double total, next; // The winner holds until the total passes `next`.
} Lottery;

static void enter(Lottery *lottery, void *candidate, double weight) {
    lottery->total += weight;
    if (lottery->total <= lottery->next) return;
    lottery->winner = candidate;
    lottery->next = lottery->total / fmax(random_unit(lottery->random), 1e-9);
}

// What the sights of one choice are held against.
typedef struct {
    Outlook outlook;
    float daring;  // For a remote outlook, how much each further square counts.
    int64_t since; // The later a state comes after this step, the more it promises.
    float merit;   // One that is much worse off than this will not get far.
} Yardstick;

static double promise_of(const Sight *sight, Yardstick yardstick) {
    const Fact *fact = sight->fact;
    if (yardstick.outlook == OUTLOOK_EVENTFUL && fact_is_place(fact)) return 0;
    if (yardstick.outlook == OUTLOOK_REMOTE) {
        const Fact *square = fact->theme->kind == FACT_FOOTHOLD ? fact->square : fact;
        return fact_is_place(fact) && square ? exp(MIN(square->remoteness * yardstick.daring, 600))
                                             : 0;
    }
    double depth = (double)(MAX(sight->steps - yardstick.since, 0) + 2 * STEPS_PER_SECOND);
    return depth * sqrt(depth);
}

static void enter_sight(Lottery *lottery, Sight *sight, Yardstick yardstick) {
    if (!sight->stage || sight->fact->weight == 0) return;
    const Theme *theme = sight->fact->theme;
    // Every outing from a foothold comes upon it again, which says nothing.
    float per_entry = theme->kind == FACT_FOOTHOLD ? 0.125f : 0.5f;
    float familiarity = 1 + (float)sight->entries * per_entry + (float)sight->chosen;
    float lack = MAX(yardstick.merit - sight->merit, 0),
          vigour = 0.05f + 1 / (1 + 40 * lack * lack);
    enter(lottery, sight,
          promise_of(sight, yardstick) * sight->fact->weight * theme->edge * vigour /
              (familiarity * familiarity));
}

// One that lies far in, was hard to come by and has had little of the search's time comes first.
static void enter_chapters(Lottery *lottery, const Novelty *novelty, const Theme *theme,
                           float standing) {
    double share =
        standing * arm_edge(theme->as_chapter, novelty->overall) / (double)theme->facts.count;
    array_each (entry, &theme->facts) {
        Fact *fact = *entry;
        if (!fact->during.count || !fact->glances) continue;
        double ease = (fact->alone.entries + 2.0) * (fact->glances + 200.0);
        double depth = (double)fact->earliest + STEPS_PER_SECOND;
        enter(lottery, fact, boost_of(fact) * depth * share / sqrt(ease));
    }
}

static Fact *choose_chapter(const Novelty *novelty, const Gauges *gauges, Random *random) {
    Lottery lottery = {.random = random};
    array_each (gauge, &gauges->chapters) {
        const Theme *theme = find_theme(novelty, FACT_VALUE, *gauge);
        if (theme) enter_chapters(&lottery, novelty, theme, (*gauge)->standing);
    }
    array_each (theme, &novelty->mixtures)
        enter_chapters(&lottery, novelty, *theme, 4 * (*theme)->standing);
    return lottery.winner;
}

// One of the eras that the chapter is a part of. It favours the less tried and the hard won.
static const Fact *choose_era(const Fact *chapter, Random *random) {
    Lottery lottery = {.random = random};
    array_each (entry, &chapter->eras) {
        Fact *era = *entry;
        if (!era->during.count) continue;
        double depth = STEPS_PER_SECOND;
        array_each (part, &era->parts) {
            if ((*part)->glances)
                depth += (double)(*part)->earliest * (*part)->theme->gauge->standing;
        }
        enter(&lottery, era, depth * depth * depth / (era->glances + 200.0));
    }
    return lottery.winner ? lottery.winner : chapter;
}

static void choose_context(Novelty *novelty, const Gauges *gauges, Random *random) {
    float odds = ODDS_OF_NO_CHAPTER * powf(arm_edge(novelty->without_chapter, novelty->overall), 2);
    bool wants_chapter = random_unit(random) > CLAMP(odds / (1 + odds), 0.2f, 0.8f);
    const Fact *chapter = wants_chapter ? choose_chapter(novelty, gauges, random) : NULL;
    novelty->chosen[0] = chapter ? &chapter->theme->as_chapter : &novelty->without_chapter;
    if (chapter && happens(random, CHANCE_OF_AN_ERA)) chapter = choose_era(chapter, random);
    novelty->context = chapter;
    novelty->patience = PATIENCE;
    novelty->stay = 0;
}

static Yardstick choose_yardstick(Novelty *novelty, const Gauges *gauges, Random *random) {
    static const float outlooks[][OUTLOOK_COUNT] = {
        [VIEW_WITHOUT_HERO] = {1, 0, 0},
        [VIEW_FROM_ABOVE] = {1, 0.5f, 1.5f},
        [VIEW_FROM_THE_SIDE] = {1, 1.5f, 0.4f},
    };
    const float *shares = outlooks[novelty_view(novelty, gauges)];
    size_t outlook = arm_pick(novelty->outlooks, novelty->overall, shares, OUTLOOK_COUNT, random);
    novelty->chosen[1] = &novelty->outlooks[outlook];
    return (Yardstick){(Outlook)outlook, (float)exp2(random_between(random, -6, -2)),
                       novelty->start, 0};
}

// It stays with one chapter or era for as long as that brings anything, to get somewhere in it.
Stage *novelty_choose(Novelty *novelty, const Gauges *gauges, Random *random) {
    if (novelty->choices++ % CHOICES_BETWEEN_WEIGHINGS == 0) {
        array_each (fact, &novelty->all) {
            (*fact)->weight = fact_weight(*fact, gauges);
            (*fact)->theme->edge = arm_edge((*fact)->theme->as_sight, novelty->overall);
        }
    }
    if (novelty->patience-- <= 0 || novelty->stay > LONGEST_STAY)
        choose_context(novelty, gauges, random);
    const Fact *context = novelty->context;
    Yardstick yardstick = choose_yardstick(novelty, gauges, random), own = yardstick;
    Lottery lottery = {.random = random};
    if (context) {
        own.since += context->earliest, own.merit = context->alone.merit;
        array_each (sight, &context->during) enter_sight(&lottery, *sight, own);
    }
    if (!lottery.winner) {
        array_each (fact, &novelty->all) enter_sight(&lottery, &(*fact)->alone, yardstick);
    }
    Sight *sight = lottery.winner;
    novelty->chosen[2] = sight ? &sight->fact->theme->as_sight : NULL;
    if (!sight) return NULL;
    sight->chosen++;
    // It may be too late there already, as in a fall.
    Stage *stage = sight->stage;
    while (stage->before && happens(random, CHANCE_OF_EARLIER)) stage = stage->before;
    return stage;
}

static const Fact *furthest_chapter(const Novelty *novelty, const Gauges *gauges) {
    const Theme *theme =
        gauges->progress ? find_theme(novelty, FACT_VALUE, gauges->progress) : NULL;
    if (!theme) return NULL;
    array_each (fact, &theme->facts) {
        if ((*fact)->level == theme->highest) return *fact;
    }
    return NULL;
}

// The healthiest, and of those the earliest, which has had the least done to it.
Stage *novelty_choose_far(Novelty *novelty, const Gauges *gauges, Random *random) {
    const Fact *chapter = happens(random, 0.75) ? furthest_chapter(novelty, gauges)
                                                : choose_chapter(novelty, gauges, random);
    const Theme *squares = find_theme(novelty, FACT_PLACE, gauges_hero(gauges));
    if (!squares) return NULL;
    Stage *best = NULL;
    double most = -INFINITY;
    for (size_t i = 0; i < (chapter ? chapter->during.count : squares->facts.count); i++) {
        const Sight *sight = chapter ? chapter->during.items[i] : &squares->facts.items[i]->alone;
        if (!sight->stage || sight->fact->theme != squares) continue;
        double rank =
            sight->merit + 0.2 * random_unit(random) - (double)sight->stage->steps / 20000;
        if (rank > most) best = sight->stage, most = rank;
    }
    return best;
}

void novelty_reward(Novelty *novelty, Yield yield, float nearby) {
    novelty->stay += yield.steps;
    if (nearby >= 1) novelty->patience = PATIENCE;
    arm_try(&novelty->overall, yield);
    for (size_t i = 0; i < COUNT_OF(novelty->chosen); i++) {
        if (novelty->chosen[i]) arm_try(novelty->chosen[i], yield);
    }
}
