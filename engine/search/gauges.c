#include "search/gauges.h"

#include "base/hash.h"
#include "base/text.h"
#include "search/roles.h"

#include <ctype.h>
#include <math.h>

enum {
    MOST_GAUGES = 30000,
    MOST_FIELDS = 96, // Of a table that is no file's or the globals. More of them make a set.
    LOOKS_BETWEEN_SORTS = 128,
    WIDEST_GRID = 100,
    PIXELS_A_SQUARE = 16,
};

static Worth worth_of(const Gauge *gauge) {
    if (gauge->family_hints & HINT_FOE || gauge->hints & HINT_LIMIT) return WORTH_NOTHING;
    if (gauge->hints & HINT_HEALTH) return WORTH_HEALTH;
    if (gauge->hints & HINT_SUPPLY) return WORTH_SUPPLY;
    return gauge->hints & HINT_WEALTH ? WORTH_WEALTH : WORTH_NOTHING;
}

Gauge *gauge_find(const Gauges *gauges, const Gauge *owner, uint64_t name_hash) {
    return index_find(&gauges->by_key, hash_integer(owner->key, name_hash));
}

Gauge *gauge_add(Gauges *gauges, Gauge *owner, uint64_t name_hash, const char *name) {
    bool is_scope = !owner->owner || text_ends_with(owner->name, ".lua");
    if (gauges->all.count == MOST_GAUGES || (owner->fields == MOST_FIELDS && !is_scope)) {
        return NULL;
    }
    Hints hints = text_ends_with(name, ".lua") ? 0 : hints_of(name);
    Gauge *gauge = NEW(Gauge);
    *gauge = (Gauge){
        .owner = owner,
        .via = owner,
        .name = text_copy(name),
        .key = hash_integer(owner->key, name_hash),
        .number = (uint32_t)gauges->all.count,
        .hints = hints,
        .family_hints = owner->family_hints | hints,
        .is_member = owner->is_member || isdigit((unsigned char)*name),
        .standing = 1,
        .lowest = INFINITY,
        .highest = -INFINITY,
    };
    gauge->worth = worth_of(gauge);
    owner->fields++;
    index_add(&gauges->by_key, gauge->key, gauge);
    array_push(&gauges->all, gauge);
    return gauge;
}

void gauges_begin_look(Gauges *gauges, bool thorough) {
    gauges->look++;
    gauges->is_thorough = thorough;
    gauges->quiet.count = gauges->things.count = 0;
    gauges->ground.value = gauges->ground.before = gauges->root.value = gauges->root.before =
        (Reading){READING_NUMBER, 0};
    array_each (gauge, &gauges->lively) {
        (*gauge)->before = (*gauge)->value;
        (*gauge)->value = (Reading){0};
    }
}

static bool is_same(Reading a, Reading b) {
    return a.kind == b.kind && (a.number == b.number || (isnan(a.number) && isnan(b.number)));
}

static void enliven(Gauges *gauges, Gauge *gauge) {
    for (; gauge->owner && !gauge->is_lively; gauge = gauge->via) {
        gauge->is_lively = true;
        gauge->woke_at = gauges->look;
        array_push(&gauges->lively, gauge);
    }
}

void gauge_reach(Gauges *gauges, Gauge *gauge, Gauge *via) {
    gauge->via = via;
    if (gauge->is_lively) enliven(gauges, via);
}

void gauge_open(Gauges *gauges, Gauge *gauge) {
    if (gauge->opened_at != gauges->look) gauge->opened_before = gauge->opened_at;
    gauge->opened_at = gauges->look;
}

void gauge_read(Gauges *gauges, Gauge *gauge, Reading value) {
    if (gauge->read_at == gauges->look) {
        gauge->is_sum = true;
        gauge->value.number += value.number;
        return;
    }
    if (!gauge->is_lively) {
        gauge->before = gauge->value;
        array_push(&gauges->quiet, gauge);
    }
    gauge->is_sum = false;
    gauge->read_at = gauges->look;
    gauge->value = value;
}

// What the first look finds has always been there.
static void find_new_life(Gauges *gauges) {
    array_each (entry, gauges->is_thorough ? &gauges->all : &gauges->quiet) {
        Gauge *gauge = *entry;
        if (gauge->is_lively) continue;
        if (gauge->read_at != gauges->look) {
            if (!gauge_is_known(gauges, gauge)) continue;
            gauge->before = gauge->value;
            gauge->value = (Reading){0};
        }
        if (!gauge->first.kind) gauge->first = gauge->value;
        if (gauges->look > 1 && !is_same(gauge->value, gauge->before)) {
            enliven(gauges, gauge);
        }
    }
}

static void learn_from_step(Gauge *gauge, double step, Vec2 push) {
    gauge->rises += step > 0;
    gauge->unit_rises += step == 1;
    gauge->falls += step < 0;
    if (step < 0) gauge->latest_fall = -step;
    gauge->retreats += step < 0 && gauge->value.number > MAX(gauge->lowest, 1);
    if (!gauge->y && !gauge->is_y) return;
    bool is_fine = gauge->is_fraction || MAX(gauge->highest, -gauge->lowest) > WIDEST_GRID;
    if (fabs(step) > (is_fine ? LONGEST_WALK * PIXELS_A_SQUARE : 2)) return;
    float along = gauge->y ? push.x : push.y;
    gauge->strides++;
    gauge->pushes += along != 0;
    gauge->obeyed += (along * step > 0) - (along * step < 0);
}

static void learn_from_change(const Gauges *gauges, Gauge *gauge, Since since, Vec2 push) {
    Reading value = gauge->value;
    gauge->is_varied = true;
    gauge->changes++;
    gauge->bursts += gauge->changed_at + 1 != gauges->look;
    gauge->changed_at = gauges->look;
    gauge->idle_changes += since == SINCE_IDLING;
    gauge->leaps += gauges->has_hero_leapt && since != SINCE_JUMP;
    gauge->change_marks = gauge->change_marks << 16 | hash_integer(0, gauges->look) >> 48;
    gauge->variety |= UINT64_C(1) << hash_number(value.kind, value.number) % 64;
    if (value.kind == READING_NUMBER && gauge->before.kind == READING_NUMBER)
        learn_from_step(gauge, value.number - gauge->before.number, push);
}

// It is no news that a field comes and goes with its table, or that a table has another name.
static bool is_comparable(const Gauges *gauges, const Gauge *gauge, Since since) {
    Reading value = gauge->value, before = gauge->before;
    bool is_renamed = gauge->is_table && value.kind && before.kind && value.kind != before.kind;
    if (is_renamed || !gauge_is_known(gauges, gauge)) return false;
    if (gauge->woke_at == gauges->look) return gauge->via->opened_before > 0;
    return gauge->via->opened_before == gauges->look - 1 && since != SINCE_JUMP;
}

static void learn(Gauges *gauges, Gauge *gauge, Since since, Vec2 push) {
    Reading value = gauge->value;
    if (value.kind == READING_NUMBER && isfinite(value.number)) {
        gauge->is_fraction |= value.number != floor(value.number);
        gauge->lowest = MIN(gauge->lowest, value.number);
        gauge->highest = MAX(gauge->highest, value.number);
    }
    if (!gauge->first.kind) gauge->first = value;
    bool was_varied = gauge->is_varied;
    gauge->is_varied |= value.kind == gauge->first.kind && !is_same(value, gauge->first);
    if (is_comparable(gauges, gauge, since)) {
        gauge->looks++;
        gauge->idle_looks += since == SINCE_IDLING;
        gauge->sums += gauge->is_sum;
        if (!is_same(value, gauge->before)) learn_from_change(gauges, gauge, since, push);
    }
    if (gauge->is_varied != was_varied) gauges->sorted_at = 0;
}

static void find_partner(Gauges *gauges, Gauge *x) {
    x->has_sought_partner = true;
    if (!may_be_coordinate(x->name)) return;
    array_each (other, &gauges->all) {
        if ((*other)->owner != x->owner) continue;
        Gauge *pair[] = {x, *other};
        bool is_x = are_coordinates(x->name, (*other)->name);
        if (!is_x && !are_coordinates((*other)->name, x->name)) continue;
        pair[!is_x]->y = pair[is_x];
        pair[is_x]->is_y = true;
        enliven(gauges, *other);
        (*other)->is_varied = true;
    }
    if (!x->y && !x->is_y &&
        (text_equal(x->name, "x") || text_equal(x->name, "px") || text_ends_with(x->name, "_x")))
        x->y = &gauges->ground;
}

static bool has_leapt(const Gauge *x) {
    if (!x->value.kind || !x->before.kind) return x->value.kind != x->before.kind;
    return !(gauge_squares_moved(x) <= LONGEST_WALK);
}

// Such as `key_x` and `key_y`. The survey finds those that are tables.
static void note_thing(Gauges *gauges, const Gauge *x) {
    if (!x->y || x->y == &gauges->ground || x->owner->is_table || !x->value.kind ||
        !x->y->value.kind)
        return;
    Vec2 place = vec2((float)x->value.number, (float)x->y->value.number);
    if (isfinite(place.x + place.y))
        array_push(&gauges->things, (Thing){place, x->key, .appeal = 1});
}

// For a hero that has only an x, all things lie on its line. For any other, they need a y.
static void place_things(Gauges *gauges, const Gauge *hero) {
    size_t kept = 0;
    array_each (thing, &gauges->things) {
        if (hero && hero->y == &gauges->ground) thing->place.y = 0;
        if (isfinite(thing->place.y)) gauges->things.items[kept++] = *thing;
    }
    gauges->things.count = kept;
}

// What is as it was at first is left out, so that the first level stays the same once it is left.
static void note_level(Gauges *gauges) {
    gauges->level = 0;
    array_each (entry, &gauges->signposts) {
        const Gauge *gauge = *entry;
        if (gauge_is_known(gauges, gauge) && !is_same(gauge->value, gauge->first))
            gauges->level += hash_number(gauge->key, gauge->value.number);
    }
}

void gauges_end_look(Gauges *gauges, Since since, Vec2 push) {
    const Gauge *hero = gauges_hero(gauges);
    gauges->has_hero_leapt = since == SINCE_JUMP || (hero && has_leapt(hero));
    find_new_life(gauges);
    for (size_t i = 0; i < gauges->lively.count; i++) {
        Gauge *gauge = gauges->lively.items[i];
        if (gauge->value.kind == READING_NUMBER && !gauge->has_sought_partner)
            find_partner(gauges, gauge);
    }
    array_each (entry, &gauges->lively) {
        Gauge *gauge = *entry;
        learn(gauges, gauge, since, push);
        note_thing(gauges, gauge);
    }
    note_level(gauges);
    place_things(gauges, hero);
    if (gauges->sorted_at && gauges->look < gauges->sorted_at + LOOKS_BETWEEN_SORTS) return;
    roles_assign(gauges);
    gauges->sorted_at = gauges->look;
    gauges->has_hero_leapt |= gauges_hero(gauges) != hero;
}

static double merit_of(Reading amount) {
    return amount.number > 0 ? log(1 + MIN(amount.number, 1e9)) : 0;
}

float gauges_merit(const Gauges *gauges, Worth least) {
    static const double weights[] = {
        [WORTH_SUPPLY] = 0.04, [WORTH_WEALTH] = 0.25, [WORTH_RESERVE] = 0.3, [WORTH_HEALTH] = 1};
    double merit = 0;
    array_each (entry, &gauges->assets) {
        const Gauge *gauge = *entry;
        if (gauge->value.kind != READING_NUMBER) continue;
        if (gauge->worth >= least) merit += weights[gauge->worth] * merit_of(gauge->value);
    }
    return (float)merit;
}

float gauges_harm(const Gauges *gauges) {
    double harm = 0;
    array_each (entry, &gauges->assets) {
        const Gauge *gauge = *entry;
        if (gauge->worth == WORTH_HEALTH && gauge->value.kind == READING_NUMBER &&
            gauge->before.kind == READING_NUMBER)
            harm += merit_of(gauge->before) - merit_of(gauge->value);
    }
    return (float)harm;
}

double gauges_progress(const Gauges *gauges) {
    const Gauge *gauge = gauges->progress;
    return gauge && gauge->value.kind == READING_NUMBER ? gauge->value.number : 0;
}

bool gauges_find_hero(const Gauges *gauges, Vec2 *position) {
    const Gauge *x = gauges_hero(gauges);
    if (!x || x->value.kind != READING_NUMBER || x->y->value.kind != READING_NUMBER) return false;
    *position = vec2((float)x->value.number, (float)x->y->value.number);
    return isfinite(position->x + position->y);
}

const Gauge *gauge_home(const Gauge *gauge) {
    do gauge = gauge->owner;
    while (gauge->is_member);
    return gauge;
}

double gauge_cell_size(const Gauge *x) {
    double extent = MAX(MAX(x->highest, -x->lowest), MAX(x->y->highest, -x->y->lowest));
    bool is_whole = !x->is_fraction && !x->y->is_fraction;
    return extent <= (is_whole ? WIDEST_GRID : WIDEST_GRID / 2) ? 1 : PIXELS_A_SQUARE;
}

double gauge_squares_moved(const Gauge *x) {
    double across = x->value.number - x->before.number,
           down = x->y->value.number - x->y->before.number;
    return (fabs(across) + fabs(down)) / gauge_cell_size(x);
}

void gauges_free(Gauges *gauges) {
    array_each (gauge, &gauges->all) {
        free((*gauge)->name);
        free(*gauge);
    }
    array_free(&gauges->all);
    array_free(&gauges->lively);
    array_free(&gauges->quiet);
    array_free(&gauges->things);
    array_free(&gauges->chapters);
    array_free(&gauges->places);
    array_free(&gauges->assets);
    array_free(&gauges->signposts);
    index_free(&gauges->by_key);
}
