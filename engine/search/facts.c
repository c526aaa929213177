#include "search/facts.h"

#include "base/hash.h"
#include "search/roles.h"

#include <ctype.h>

enum {
    MOST_VALUES = 256, // Facts of one theme.

    MOST_MIXTURES = 4096,
    MOST_TEXTS = 2048,

    MOST_ERA_VALUES = 12,

    LARGEST_EXACT_NUMBER = 24,
    MOST_SWITCH_VALUES = 8,
    RAREST_SPOTS = 2,
};

// The share of the glances in which a variable may change and still be a part of an era.
#define STEADY 0.02

static uint64_t theme_key(FactKind kind, const Gauge *gauge) {
    return hash_integer(gauge ? gauge->key : 0, kind);
}

static Theme *theme_of(Novelty *novelty, FactKind kind, const Gauge *gauge) {
    Theme *theme = index_find(&novelty->themes, theme_key(kind, gauge));
    if (theme) return theme;
    theme = NEW(Theme);
    *theme = (Theme){kind, gauge, .lowest = INFINITY, .highest = -INFINITY, .edge = 1};
    index_add(&novelty->themes, theme_key(kind, gauge), theme);
    if (kind == FACT_MIXTURE) array_push(&novelty->mixtures, theme);
    return theme;
}

Theme *find_theme(const Novelty *novelty, FactKind kind, const Gauge *gauge) {
    return index_find(&novelty->themes, theme_key(kind, gauge));
}

// No theme may take all the room, and there is always some for code.
static bool has_room(const Novelty *novelty, const Theme *theme) {
    size_t count = theme->facts.count;
    if (theme->kind != FACT_CODE && novelty->all.count >= novelty->most_facts) return false;
    switch (theme->kind) {
    case FACT_VALUE: return count < MOST_VALUES;
    case FACT_MIXTURE: return count < MOST_MIXTURES;
    case FACT_TEXT: return count < MOST_TEXTS;
    case FACT_CODE: return true;
    default: return count < novelty->most_facts / 6;
    }
}

// NULL if there is no room for another.
static Fact *fact_of(Novelty *novelty, Theme *theme, uint64_t detail, double level) {
    uint64_t key = hash_integer(theme_key(theme->kind, theme->gauge), detail);
    Fact *fact = index_find(&novelty->facts, key);
    if (fact || !has_room(novelty, theme)) return fact;
    fact = NEW(Fact);
    *fact = (Fact){theme, key, level, .earliest = INT64_MAX, .alone.fact = fact};
    theme->lowest = fmin(theme->lowest, level), theme->highest = fmax(theme->highest, level);
    index_add(&novelty->facts, key, fact);
    array_push(&theme->facts, fact);
    array_push(&novelty->all, fact);
    return fact;
}

static void note(Novelty *novelty, Fact *fact) {
    if (!fact || fact->seen_at == novelty->glance) return;
    if (fact->seen_at + 1 != novelty->glance || fact->theme->kind == FACT_CODE) {
        array_push(&novelty->entered, fact);
    }
    fact->seen_at = novelty->glance;
    array_push(&novelty->present, fact);
}

// Small whole numbers are exact. Others are told apart by their size, the whole ones more finely.
static double level_of(const Gauge *gauge) {
    double number = gauge->value.number, size = fabs(number);
    bool is_exact = !gauge->is_fraction && (gauge->use != USE_NOISE || gauge->worth);
    if (!isfinite(number) || number == 0 || (is_exact && size <= LARGEST_EXACT_NUMBER))
        return number;
    double levels_an_octave = is_exact ? 8 : 2;
    double level = exp2(floor(log2(size) * levels_an_octave) / levels_an_octave);
    return copysign(size < 1 ? 0.5 : level, number);
}

static Fact *value_fact(Novelty *novelty, const Gauge *gauge) {
    Theme *theme = theme_of(novelty, FACT_VALUE, gauge);
    Reading value = gauge->value;
    if (theme->latest && value.kind == theme->latest_value.kind &&
        value.number == theme->latest_value.number) {
        return theme->latest;
    }
    bool is_number = value.kind == READING_NUMBER;
    double level = is_number ? level_of(gauge) : value.number;
    theme->latest_value = value;
    return theme->latest =
               fact_of(novelty, theme, hash_number(value.kind, level), is_number ? level : NAN);
}

// The way counts in both directions, or a long fall would seem to lead far.
static void note_way(Novelty *novelty, Fact *square, const Gauges *gauges) {
    Fact *before = novelty->square;
    novelty->square = square;
    if (!square || !before || square == before || square->theme != before->theme) return;
    bool has_walked = !gauges->has_hero_leapt;
    float way = has_walked ? (float)gauge_squares_moved(square->theme->gauge) : 1;
    if (!square->seen_at || (has_walked && before->remoteness + way < square->remoteness)) {
        square->remoteness = before->remoteness + way, square->square = before;
        return;
    }
    // A short cut also brings nearer the squares behind it, each taken to be two from the last.
    for (; has_walked && before && square->remoteness + way < before->remoteness; way = 2) {
        Fact *earlier = before->square;
        before->remoteness = square->remoteness + way, before->square = square;
        square = before, before = earlier;
    }
}

// Where things fall, a square in which the hero has stayed level is a far better start than one
// that it has flown through.
static void note_places(Novelty *novelty, const Gauges *gauges, bool may_stand) {
    array_each (entry, &gauges->places) {
        const Gauge *x = *entry;
        if (x->value.kind != READING_NUMBER || x->y->value.kind != READING_NUMBER) continue;
        double side = gauge_cell_size(x);
        uint64_t square = hash_number(hash_number((uint64_t)side, floor(x->value.number / side)),
                                      floor(x->y->value.number / side));
        Theme *squares = theme_of(novelty, FACT_PLACE, x);
        Fact *place = fact_of(novelty, squares, square, side);
        if (entry == gauges->places.items) note_way(novelty, place, gauges);
        note(novelty, place);
        bool stands = may_stand && side > 1 && x->y->value.number == x->y->before.number;
        if (stands && entry == gauges->places.items) {
            Theme *footholds = theme_of(novelty, FACT_FOOTHOLD, x);
            footholds->squares = squares, squares->footholds = footholds;
            Fact *foothold = fact_of(novelty, footholds, square, side);
            if (foothold) foothold->square = place;
            note(novelty, foothold);
        }
    }
}

static bool is_switch(const Fact *chapter, const Gauge *home) {
    const Gauge *gauge = chapter->theme->gauge;
    return chapter->theme->facts.count <= MOST_SWITCH_VALUES && gauge_home(gauge) == home &&
           gauge_unrest(gauge) <= (gauge->is_member ? 5 : 2.5) * STEADY;
}

// It is the same bag, whichever of its slots an item is in.
static uint64_t share_in_mixture(const Fact *chapter) {
    const Gauge *gauge = chapter->theme->gauge;
    if (!gauge->owner->is_member || gauge->first.kind != READING_TOKEN) return chapter->key;
    return hash_number(hash_bytes(0, gauge->name, strlen(gauge->name)), gauge->value.number);
}

// The switches of one table, or of the members of one list, are also a chapter together.
static void note_mixtures(Novelty *novelty) {
    FactList *chapters = &novelty->chapters;
    for (size_t i = 0, plain = chapters->count; i < plain; i++) {
        const Gauge *home = gauge_home(chapters->items[i]->theme->gauge);
        uint64_t mixture = 0;
        size_t count = 0, first = i;
        float standing = 0;
        for (size_t j = 0; j < plain && first == i; j++) {
            if (!is_switch(chapters->items[j], home)) continue;
            mixture += share_in_mixture(chapters->items[j]);
            standing += MIN(chapters->items[j]->theme->gauge->standing, 1);
            count++;
            first = MIN(first, j);
        }
        if (first != i || count < 3 || !is_switch(chapters->items[i], home)) continue;
        Theme *theme = theme_of(novelty, FACT_MIXTURE, home);
        bool are_settings = (home->hints & (HINT_SETTINGS | HINT_MENU)) == HINT_SETTINGS;
        theme->standing = standing / (float)count * (are_settings ? 4 : 1);
        Fact *fact = fact_of(novelty, theme, mixture, NAN);
        note(novelty, fact);
        if (fact) array_push(chapters, fact);
    }
}

bool fact_is_part_of_era(const Fact *chapter) {
    const Theme *theme = chapter->theme;
    const Gauge *gauge = theme->gauge;
    return theme->kind == FACT_VALUE && theme->facts.count <= MOST_ERA_VALUES &&
           gauge_unrest(gauge) < STEADY * MAX(gauge->standing, 1);
}

// What is as it was at first is left out, so that an era stays the same as more variables turn up.
static void note_era(Novelty *novelty) {
    uint64_t key = 0;
    array_each (chapter, &novelty->chapters) {
        const Gauge *gauge = (*chapter)->theme->gauge;
        bool has_changed =
            gauge->value.kind != gauge->first.kind || gauge->value.number != gauge->first.number;
        if (has_changed && fact_is_part_of_era(*chapter)) key += (*chapter)->key;
    }
    novelty->era = key;
    Fact *era = fact_of(novelty, theme_of(novelty, FACT_ERA, NULL), key, NAN);
    if (!era) return;
    array_each (chapter, &novelty->chapters) {
        if (era->seen_at || !fact_is_part_of_era(*chapter)) continue;
        array_push(&(*chapter)->eras, era);
        array_push(&era->parts, *chapter);
    }
    note(novelty, era);
    array_push(&novelty->chapters, era);
}

// Numbers in a text are some variable's business.
static void note_texts(Novelty *novelty, const TextList *texts) {
    Theme *theme = theme_of(novelty, FACT_TEXT, NULL);
    array_each (text, texts) {
        uint64_t hash = 0;
        for (const char *at = *text; *at; at++) {
            if (!isdigit((unsigned char)*at)) hash = hash * 31 + (unsigned char)*at;
        }
        note(novelty, fact_of(novelty, theme, hash, NAN));
    }
}

// Of all that has run, the rarest stands for the rest. Returns how many spots were new.
static int note_code(Novelty *novelty, Glance glance, bool is_resuming) {
    while (novelty->counts.count < glance.spot_count) {
        array_push(&novelty->counts, 0);
        array_push(&novelty->runs, 0);
    }
    uint32_t *runs = novelty->runs.items;
    size_t rarest[RAREST_SPOTS], found = 0;
    int fresh = 0;
    for (size_t spot = 0; spot < glance.spot_count; spot++) {
        if (glance.counts[spot] == novelty->counts.items[spot]) continue;
        novelty->counts.items[spot] = glance.counts[spot];
        if (is_resuming && runs[spot]) continue;
        fresh += runs[spot]++ == 0;
        size_t at = MIN(found, RAREST_SPOTS - 1);
        if (found == RAREST_SPOTS && runs[spot] >= runs[rarest[at]]) continue;
        found = MIN(found + 1, RAREST_SPOTS);
        for (; at > 0 && runs[spot] < runs[rarest[at - 1]]; at--) rarest[at] = rarest[at - 1];
        rarest[at] = spot;
    }
    for (size_t i = 0; i < found && !is_resuming; i++) {
        if (runs[rarest[i]] > 1 && runs[rarest[i]] > novelty->glance / 16) break;
        note(novelty, fact_of(novelty, theme_of(novelty, FACT_CODE, NULL), rarest[i], NAN));
    }
    return fresh;
}

int facts_gather(Novelty *novelty, Glance glance, bool is_resuming) {
    novelty->glance++;
    novelty->present.count = novelty->entered.count = novelty->chapters.count = 0;
    note_places(novelty, glance.gauges, glance.is_steered && !is_resuming);
    array_each (gauge, &glance.gauges->chapters) {
        Fact *fact = gauge_is_known(glance.gauges, *gauge) ? value_fact(novelty, *gauge) : NULL;
        if (fact) array_push(&novelty->chapters, fact);
        note(novelty, fact);
    }
    note_mixtures(novelty);
    note_era(novelty);
    int fresh = note_code(novelty, glance, is_resuming);
    note_texts(novelty, glance.texts);
    array_each (gauge, &glance.gauges->lively) {
        if ((*gauge)->use && (*gauge)->value.kind) note(novelty, value_fact(novelty, *gauge));
    }
    return fresh;
}
