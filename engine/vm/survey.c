// The walk is breadth first, so a table is named after the shortest way to it. One that has been
// there from the start keeps its name for as long as that leads to it, whatever else points at it.
// An ordinary look leaves out what has never changed, which in most games is nearly everything.
#include "vm/survey.h"

#include "base/hash.h"
#include "vm/coverage.h"

#include <lfunc.h>
#include <lstate.h>
#include <lstring.h>
#include <ltable.h>
#include <stdio.h>

enum {
    MOST_OBJECTS = 1 << 13,
    MOST_VALUES = 4000,
    MOST_VALUES_IF_THOROUGH = 40000,
    LONGEST_NUMBERED_LIST = 12, // The members of a longer one are summed, kind by kind.
    MOST_GAPS = 2,              // With more, its keys are ids.
    MOST_MEMBERS = 512,
};

// Name hashes that no string of the game's has.
enum { NAME_OF_MEMBERS = 1, NAME_OF_CLASS, NAME_OF_PATTERN, FIRST_NUMBERED_NAME };

typedef struct {
    const void *object;
    Gauge *gauge;
    uint64_t look;
} Claim;

typedef struct {
    GCObject *object;
    Gauge *gauge;
} Visit;

typedef ARRAY(Visit) Visits;

// Where a table is looked for first. It may move.
typedef struct {
    Gauge *gauge;
} Home;

struct Survey {
    Gauges *gauges;
    Claim claims[2 * MOST_OBJECTS];
    size_t claim_count;
    Visits due, quiet;
    Visits strays; // Tables that this look has met away from their homes.
    int values_left;
    Index homes; // Of the tables that the first look met, by serial.
};

Survey *survey_create(void) {
    return NEW(Survey);
}

void survey_destroy(Survey *survey) {
    array_free(&survey->due);
    array_free(&survey->quiet);
    array_free(&survey->strays);
    index_free_values(&survey->homes);
    free(survey);
}

static Claim *find_claim(Survey *survey, const void *object) {
    size_t at = hash_integer(0, (uintptr_t)object) % COUNT_OF(survey->claims);
    while (survey->claims[at].look == survey->gauges->look && survey->claims[at].object != object) {
        at = (at + 1) % COUNT_OF(survey->claims);
    }
    return &survey->claims[at];
}

// Returns false if the object has a name already.
static bool claim(Survey *survey, const void *object, Gauge *gauge) {
    Claim *slot = find_claim(survey, object);
    if (slot->look == survey->gauges->look || survey->claim_count == MOST_OBJECTS) return false;
    *slot = (Claim){object, gauge, survey->gauges->look};
    survey->claim_count++;
    return true;
}

static uint64_t hash_string(const TString *string) {
    enum { LONGEST_HASHED = 256 };
    if (string->tt == LUA_VSHRSTR) return (uint64_t)string->hash << 32;
    return hash_bytes(0, getstr(string), MIN(tsslen(string), LONGEST_HASHED));
}

static Gauge *field_named(Survey *survey, Gauge *owner, uint64_t hash, const char *name) {
    Gauge *field = gauge_find(survey->gauges, owner, hash);
    return field ? field : gauge_add(survey->gauges, owner, hash, name);
}

static Gauge *field_of_string(Survey *survey, Gauge *owner, const TString *name) {
    return field_named(survey, owner, hash_string(name), getstr(name));
}

static Gauge *field_of_number(Survey *survey, Gauge *owner, size_t number) {
    Gauge *field = gauge_find(survey->gauges, owner, FIRST_NUMBERED_NAME + number);
    if (field) return field;
    char name[24];
    snprintf(name, sizeof name, "%zu", number);
    return gauge_add(survey->gauges, owner, FIRST_NUMBERED_NAME + number, name);
}

static Reading token_of(uint64_t hash) {
    return (Reading){READING_TOKEN, (double)(hash_integer(0, hash) >> 40)};
}

// coroutine.wrap gives a C function that holds the coroutine.
static GCObject *container_in(const TValue *value) {
    if (ttistable(value) || ttisthread(value)) return gcvalue(value);
    if (ttisCclosure(value) && ttisthread(&clCvalue(value)->upvalue[0])) {
        return gcvalue(&clCvalue(value)->upvalue[0]);
    }
    const TString *source = ttisLclosure(value) ? clLvalue(value)->p->source : NULL;
    return source && is_game_source(getstr(source)) ? gcvalue(value) : NULL;
}

static bool is_readable(const TValue *value) {
    return ttisnumber(value) || ttisboolean(value) || ttisstring(value) || container_in(value);
}

static Reading plain_value(const TValue *value) {
    if (ttisstring(value)) return token_of(hash_string(tsvalue(value)));
    return (Reading){READING_NUMBER, ttisnumber(value) ? nvalue(value) : ttistrue(value)};
}

static uint64_t serial_key(GCObject *table) {
    return hash_integer(0, gco2t(table)->serial);
}

static Home *home_of(Survey *survey, GCObject *object, Gauge *met_as) {
    if (object->tt != LUA_VTABLE) return NULL;
    Home *home = index_find(&survey->homes, serial_key(object));
    if (home || survey->gauges->look > 1) return home;
    index_add(&survey->homes, serial_key(object), home = NEW(Home));
    home->gauge = met_as;
    return home;
}

static bool plan_visit(Survey *survey, Visit visit) {
    if (!claim(survey, visit.object, visit.gauge)) return false;
    array_push(visit.gauge->is_lively ? &survey->due : &survey->quiet, visit);
    return true;
}

static Reading function_token(GCObject *function) {
    const Proto *proto = gco2lcl(function)->p;
    return token_of(hash_string(proto->source) + (uint64_t)proto->linedefined);
}

// One that has another name is told by that, as in `scene = scenes.title`.
static void read_value(Survey *survey, Gauge *gauge, const TValue *value) {
    if (!gauge) return;
    survey->values_left--;
    GCObject *object = container_in(value);
    if (!object) {
        gauge_read(survey->gauges, gauge, plain_value(value));
        return;
    }
    const Home *home = home_of(survey, object, gauge);
    if (ttisLclosure(value)) {
        gauge_read(survey->gauges, gauge, function_token(object));
        plan_visit(survey, (Visit){object, gauge});
    } else if (home && home->gauge != gauge) {
        array_push(&survey->strays, (Visit){object, gauge});
    } else if (!plan_visit(survey, (Visit){object, gauge})) {
        const Claim *first = find_claim(survey, object);
        if (first->look != survey->gauges->look) return;
        gauge->is_table |= ttistable(value) && hvalue(value)->metatable;
        gauge_read(survey->gauges, gauge, token_of(first->gauge->key));
    }
}

// A stray moves in where it was met, if the walk has been to its home and not found it there.
static void settle_strays(Survey *survey, bool has_been_everywhere) {
    size_t kept = 0;
    array_each (stray, &survey->strays) {
        Home *home = home_of(survey, stray->object, NULL);
        if ((has_been_everywhere || home->gauge->is_lively) && plan_visit(survey, *stray)) {
            home->gauge = stray->gauge;
        } else {
            survey->strays.items[kept++] = *stray;
        }
    }
    survey->strays.count = kept;
}

// The string in its field `kind`, `type` or the like; or NULL.
static const TString *kind_of(const Table *table) {
    enum { MOST_NODES = 64 };
    static const char *const names[] = {"kind", "type", "tag", "name"};
    const TString *kind = NULL;
    size_t best = COUNT_OF(names);
    for (int i = 0; i < MIN(sizenode(table), MOST_NODES); i++) {
        const Node *node = gnode(table, i);
        if (!ttisshrstring(gval(node)) || keytt(node) != ctb(LUA_VSHRSTR)) continue;
        for (size_t j = 0; j < best; j++) {
            if (text_equal(getstr(keystrval(node)), names[j])) kind = tsvalue(gval(node)), best = j;
        }
    }
    return kind;
}

static Gauge *members_of_class(Survey *survey, Gauge *list, const Table *class) {
    uint64_t hash = hash_integer(NAME_OF_MEMBERS, class ? class->serial : 0);
    Gauge *members = gauge_find(survey->gauges, list, hash);
    if (members) return members;
    const Claim *named = class ? find_claim(survey, class) : NULL;
    bool has_name = named && named->look == survey->gauges->look && named->gauge->name;
    return gauge_add(survey->gauges, list, hash, has_name ? named->gauge->name : "*");
}

typedef struct {
    lua_Integer key;
    const TValue *value;
    const Table *class;
    const TString *kind;
} Member;

// So the hero among the walls is not lost in their sum.
static void read_with_its_kind(Survey *survey, Gauge *list, const Member *member) {
    const TString *kind = member->kind;
    Gauge *members =
        kind ? field_named(survey, list, hash_string(kind) + NAME_OF_MEMBERS, getstr(kind)) : NULL;
    read_value(survey, members ? members : members_of_class(survey, list, member->class),
               member->value);
}

// Such as the hero among the entities, whose number is of no account.
static bool is_one_of_a_kind(const Member *members, size_t count, const Member *member) {
    size_t alike = 0;
    for (size_t i = 0; i < count; i++)
        alike += members[i].class == member->class && members[i].kind == member->kind;
    return member->class && alike == 1;
}

static void read_members(Survey *survey, Gauge *list, Member *members, size_t count) {
    uint64_t pattern = 0;
    bool is_numbered = count <= LONGEST_NUMBERED_LIST;
    for (Member *member = members; member < members + count; member++) {
        is_numbered &= member->key > 0 && member->key <= (lua_Integer)count + MOST_GAPS;
        if (!ttistable(member->value)) continue;
        member->class = hvalue(member->value)->metatable;
        member->kind = kind_of(hvalue(member->value));
    }
    for (const Member *member = members; member < members + count; member++) {
        if (is_numbered && !is_one_of_a_kind(members, count, member)) {
            read_value(survey, field_of_number(survey, list, (size_t)member->key), member->value);
        } else if (container_in(member->value)) {
            read_with_its_kind(survey, list, member);
        } else {
            pattern += hash_number((uint64_t)member->key, plain_value(member->value).number);
            if (!ttisstring(member->value)) read_with_its_kind(survey, list, member);
        }
    }
    Gauge *whole = pattern ? field_named(survey, list, NAME_OF_PATTERN, "(pattern)") : NULL;
    if (whole) gauge_read(survey->gauges, whole, token_of(pattern));
}

// The framework's own fields and modules.
static bool is_private(const char *name) {
    return *name == '_' || (*name == 'a' && text_starts_with(name, "anchor."));
}

// A part of another thing is likely to be its light, its body or a point on its path.
static void note_thing(Survey *survey, Gauge *gauge, const Table *table, Thing thing) {
    if (!isfinite(thing.place.x) || gauge->family_hints & HINT_SHOW) return;
    const TString *kind = kind_of(table);
    bool is_dull = thing.place.x == 0 && thing.place.y == 0;
    for (const Gauge *owner = gauge->owner; owner; owner = owner->owner) is_dull |= owner->is_thing;
    gauge->is_thing = gauge->is_table && isfinite(thing.place.y);
    thing.kind = hash_integer((gauge->is_member ? gauge_home(gauge) : gauge)->key,
                              kind               ? hash_string(kind)
                              : table->metatable ? table->metatable->serial
                                                 : 0);
    thing.appeal = is_dull ? 0.03f : 1;
    array_push(&survey->gauges->things, thing);
}

static void describe_thing(Thing *thing, const Gauge *field, const TValue *value) {
    if (!ttisnumber(value)) return;
    float number = (float)nvalue(value);
    if (*field->name == 'x' && !field->name[1]) thing->place.x = number;
    if (*field->name == 'y' && !field->name[1]) thing->place.y = number;
    if ((field->hints & (HINT_HIT_POINTS | HINT_LIMIT)) == HINT_HIT_POINTS && number > 0)
        thing->health = number;
}

static void read_table(Survey *survey, Gauge *gauge, Table *table) {
    Member members[MOST_MEMBERS];
    size_t count = 0;
    for (size_t i = 0; i < luaH_realasize(table) && count < MOST_MEMBERS; i++) {
        if (is_readable(&table->array[i]))
            members[count++] = (Member){(lua_Integer)i + 1, .value = &table->array[i]};
    }
    size_t unnamed = 0;
    Thing thing = {.place = {NAN, NAN}};
    bool is_globals = !gauge->owner;
    for (int i = 0; i < sizenode(table) && (is_globals || i < 8 * MOST_MEMBERS); i++) {
        const Node *node = gnode(table, i);
        if (!is_readable(gval(node))) continue;
        if (keytt(node) == ctb(LUA_VSHRSTR)) {
            if (is_private(getstr(keystrval(node)))) continue;
            Gauge *field = field_of_string(survey, gauge, keystrval(node));
            unnamed += !field;
            if (field) describe_thing(&thing, field, gval(node));
            read_value(survey, field, gval(node));
        } else if (count < MOST_MEMBERS) {
            members[count++] =
                (Member){keyisinteger(node) ? keyival(node) : 0, .value = gval(node)};
        }
    }
    gauge->is_table = !is_globals;
    note_thing(survey, gauge, table, thing);
    read_members(survey, gauge, members, count);
    if (table->metatable && claim(survey, table->metatable, gauge)) { // For its methods' locals.
        Gauge *class = field_named(survey, gauge, NAME_OF_CLASS, "(class)");
        if (class)
            array_push(class->is_lively ? &survey->due : &survey->quiet,
                       (Visit){obj2gco(table->metatable), class});
    }
    if (!is_globals)
        gauge_read(survey->gauges, gauge, (Reading){READING_NUMBER, (double)(count + unnamed)});
}

// A file's locals are named after it, through whichever function they are reached.
static void read_upvalues(Survey *survey, Gauge *via, const LClosure *closure) {
    const Proto *proto = closure->p;
    Gauge *file = field_of_string(survey, &survey->gauges->root, proto->source);
    for (int i = 0; file && i < closure->nupvalues; i++) {
        const TValue *value = closure->upvals[i]->v.p;
        if (!proto->upvalues[i].name || !is_readable(value) || !claim(survey, value, via)) continue;
        Gauge *local = field_of_string(survey, file, proto->upvalues[i].name);
        if (local) gauge_reach(survey->gauges, local, via);
        read_value(survey, local, value);
    }
}

// Its value is where it waits.
static void read_coroutine(Survey *survey, Gauge *gauge, lua_State *thread) {
    uint64_t place = thread->status;
    for (CallInfo *call = thread->ci; call != &thread->base_ci; call = call->previous) {
        if (!isLua(call) || !container_in(s2v(call->func.p))) continue;
        const LClosure *closure = clLvalue(s2v(call->func.p));
        int pc = (int)(call->u.l.savedpc - closure->p->code) - 1;
        place = hash_integer(place, (uint64_t)closure->p->linedefined << 32 | (uint32_t)pc);
        const char *name;
        for (int i = 1; (name = luaF_getlocalname(closure->p, i, pc)); i++) {
            const TValue *value = s2v(call->func.p + i);
            if (*name == '(' || !is_readable(value) || !claim(survey, value, gauge)) continue;
            uint64_t hash = hash_bytes(0, name, strlen(name));
            read_value(survey, field_named(survey, gauge, hash, name), value);
        }
        read_upvalues(survey, gauge, closure);
    }
    gauge_read(survey->gauges, gauge, token_of(place));
}

static void pay_visits(Survey *survey, Visits *visits, size_t *next) {
    for (; *next < visits->count && survey->values_left > 0; ++*next) {
        Visit visit = visits->items[*next];
        gauge_open(survey->gauges, visit.gauge);
        if (visit.object->tt == LUA_VTABLE) {
            read_table(survey, visit.gauge, gco2t(visit.object));
        } else if (visit.object->tt == LUA_VTHREAD) {
            read_coroutine(survey, visit.gauge, gco2th(visit.object));
        } else {
            read_upvalues(survey, visit.gauge, gco2lcl(visit.object));
        }
    }
}

// Without `quiet`, it leaves that list alone.
static void walk(Survey *survey, size_t *due, size_t *quiet) {
    for (size_t before = SIZE_MAX; survey->values_left > 0 && before != survey->claim_count;) {
        before = survey->claim_count;
        if (quiet) pay_visits(survey, &survey->quiet, quiet);
        pay_visits(survey, &survey->due, due);
        if (!quiet || *quiet == survey->quiet.count) settle_strays(survey, quiet != NULL);
    }
}

// The quiet parts come last, so that all else has the same names in a thorough look as in any.
void survey_read(Survey *survey, lua_State *L, Gauges *gauges) {
    survey->gauges = gauges;
    survey->claim_count = survey->due.count = survey->quiet.count = survey->strays.count = 0;
    survey->values_left = MOST_VALUES;
    lua_pushglobaltable(L);
    GCObject *globals = gcvalue(s2v(L->top.p - 1));
    lua_pop(L, 1);
    claim(survey, globals, &gauges->root);
    claim(survey, L, &gauges->root);
    array_push(&survey->due, (Visit){globals, &gauges->root});
    size_t due = 0, quiet = 0;
    walk(survey, &due, NULL);
    if (gauges->is_thorough) {
        survey->values_left = MOST_VALUES_IF_THOROUGH;
        due = survey->due.count;
        walk(survey, &due, &quiet);
    }
    array_each (stray, &survey->strays) {
        gauge_read(gauges, stray->gauge, token_of(serial_key(stray->object)));
    }
}
