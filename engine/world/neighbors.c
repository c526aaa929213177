#include "world/neighbors.h"

// Lists that keep their copies at one time.
enum { MIRROR_COUNT = 16 };

#define NONE UINT32_MAX

// An entity of a list. Members are numbered in the list's order, and keep their numbers when others
// leave.
typedef struct {
    Individual who;
    uint32_t place; // In the list now; 0 once it has left.
    uint32_t next;  // The next member in its chain.
    bool stale;
} Member;

// The copy of one list.
typedef struct {
    Identity list;
    uint64_t last_use;
    bool filled;     // Until it is, the rest means nothing and changes are of no interest.
    bool rearranged; // The list itself has changed.
    ARRAY(Member) members;
    NumberList chains; // The first member for each hash of an identity.
    NumberList stale;  // It has room for every member.
    PointGrid grid;    // Of the living.
} Mirror;

struct NeighborFinder {
    Mirror mirrors[MIRROR_COUNT];
    size_t count; // Of those in use, which come first.
    uint64_t uses;
    IdentityList entities; // Of the list being read.
};

NeighborFinder *neighbors_create(void) {
    return HEAP_NEW(NeighborFinder);
}

void neighbors_destroy(NeighborFinder *finder) {
    for (Mirror *mirror = finder->mirrors; mirror < finder->mirrors + MIRROR_COUNT; mirror++) {
        array_free(&mirror->members);
        array_free(&mirror->chains);
        array_free(&mirror->stale);
        point_grid_free(&mirror->grid);
    }
    array_free(&finder->entities);
    heap_free(finder);
}

// Hearing of changes

static uint32_t *chain_of(Mirror *mirror, Identity identity) {
    size_t hash = (size_t)((uint64_t)(uintptr_t)identity * 0x9E3779B97F4A7C15u >> 32);
    return &mirror->chains.items[hash & (mirror->chains.count - 1)];
}

static void mark_stale(Mirror *mirror, uint32_t number) {
    Member *member = &mirror->members.items[number];
    if (member->stale) return;
    ASSERT(mirror->stale.count < mirror->stale.capacity);
    member->stale = true;
    mirror->stale.items[mirror->stale.count++] = number;
}

static void notice_entity(Mirror *mirror, Identity identity) {
    const Member *members = mirror->members.items;
    for (uint32_t i = *chain_of(mirror, identity); i != NONE; i = members[i].next) {
        if (members[i].who.identity == identity) mark_stale(mirror, i);
    }
    // Most have changed with no search between, so the list may be out of use.
    if (2 * mirror->stale.count > mirror->members.count) mirror->filled = false;
}

// The mirror's arrays move behind those in use, where the next new list finds them.
static void forget(NeighborFinder *finder, Mirror *mirror) {
    Mirror *last = &finder->mirrors[--finder->count], forgotten = *mirror;
    *mirror = *last;
    *last = forgotten;
}

void neighbors_notice(NeighborFinder *finder, Identity identity, bool ended) {
    for (size_t i = finder->count; i-- > 0;) {
        Mirror *mirror = &finder->mirrors[i];
        if (mirror->filled) notice_entity(mirror, identity);
        if (mirror->list != identity) continue;
        mirror->rearranged = true;
        if (ended) forget(finder, mirror);
    }
}

// Catching up with them

static void link_member(Mirror *mirror, uint32_t number) {
    uint32_t *chain = chain_of(mirror, mirror->members.items[number].who.identity);
    mirror->members.items[number].next = *chain;
    *chain = number;
}

static void make_room(Mirror *mirror, size_t total) {
    array_reserve(&mirror->members, total);
    array_reserve(&mirror->stale, total);
    if (mirror->chains.count > total) return;
    size_t chains = 64;
    while (chains < 2 * total) chains *= 2;
    array_reserve(&mirror->chains, chains);
    mirror->chains.count = chains;
    memset(mirror->chains.items, 0xFF, chains * sizeof *mirror->chains.items);
    for (uint32_t number = 0; number < mirror->members.count; number++) link_member(mirror, number);
}

static void empty(Mirror *mirror) {
    mirror->members.count = mirror->chains.count = mirror->stale.count = 0;
    point_grid_clear(&mirror->grid);
}

// Those that are still there in the same order stay, and the others leave. Returns how much of the
// list that accounts for.
static size_t match_members(Mirror *mirror, const IdentityList *entities) {
    size_t matched = 0;
    array_each (member, &mirror->members) {
        if (!member->place) continue;
        while (matched < entities->count && !entities->items[matched]) matched++;
        bool stays = matched < entities->count && entities->items[matched] == member->who.identity;
        member->place = stays ? (uint32_t)++matched : 0;
        if (!stays) point_grid_remove(&mirror->grid, (uint32_t)(member - mirror->members.items));
    }
    return matched;
}

static void take_in(Mirror *mirror, const IdentityList *entities) {
    bool afresh = !mirror->filled || mirror->members.count > 2 * entities->count;
    if (afresh) empty(mirror);
    size_t matched = match_members(mirror, entities);
    make_room(mirror, mirror->members.count + entities->count - matched);
    for (size_t i = matched; i < entities->count; i++) {
        if (!entities->items[i]) continue;
        uint32_t number = (uint32_t)mirror->members.count;
        array_push(&mirror->members,
                   (Member){.who.identity = entities->items[i], .place = (uint32_t)i + 1});
        link_member(mirror, number);
        mark_stale(mirror, number);
    }
    mirror->filled = true;
    mirror->rearranged = false;
}

static bool look_at_stale(Mirror *mirror, const Roster *roster) {
    size_t unwatched = 0;
    array_each (number, &mirror->stale) {
        Member *member = &mirror->members.items[*number];
        if (!member->place) continue;
        Sighting sighting;
        if (!roster->look(roster->context, member->place, &sighting)) return false;
        ASSERT(sighting.who.identity == member->who.identity);
        member->who = sighting.who;
        member->stale = !sighting.watched;
        if (member->stale) mirror->stale.items[unwatched++] = *number;
        if (sighting.dead) {
            point_grid_remove(&mirror->grid, *number);
        } else {
            point_grid_put(&mirror->grid, *number, sighting.position);
        }
    }
    mirror->stale.count = unwatched;
    return true;
}

static bool catch_up(NeighborFinder *finder, Mirror *mirror, const Roster *roster) {
    if (!mirror->filled || mirror->rearranged) {
        finder->entities.count = 0;
        if (!roster->list(roster->context, &finder->entities)) return false;
        take_in(mirror, &finder->entities);
    }
    return look_at_stale(mirror, roster);
}

// Searching

// Gives NULL for a list that has not been seen lately, and remembers it in place of the oldest.
static Mirror *mirror_of(NeighborFinder *finder, Identity list) {
    Mirror *oldest = finder->mirrors;
    for (Mirror *mirror = finder->mirrors; mirror < finder->mirrors + finder->count; mirror++) {
        if (mirror->list == list) {
            mirror->last_use = ++finder->uses;
            return mirror;
        }
        if (mirror->last_use < oldest->last_use) oldest = mirror;
    }
    Mirror *mirror = finder->count < MIRROR_COUNT ? &finder->mirrors[finder->count++] : oldest;
    mirror->list = list;
    mirror->last_use = ++finder->uses;
    mirror->filled = false;
    return NULL;
}

bool neighbors_find(NeighborFinder *finder, const Roster *roster, const Seeker *seeker,
                    NeighborList *found) {
    Mirror *mirror = mirror_of(finder, roster->identity);
    if (!mirror) return false;
    mirror->filled = catch_up(finder, mirror, roster);
    if (!mirror->filled) return false;

    const NumberList *near = point_grid_search(&mirror->grid, seeker->center, seeker->radius);
    array_reserve(found, found->count + near->count + 1);
    const Seeker self = *seeker; // So that the stores below cannot seem to change it.
    Neighbor *next = found->items + found->count;
    for (size_t i = 0, count = near->count; i < count; i++) {
        const Member *member = &mirror->members.items[near->items[i]];
        Vec2d position = point_grid_position(&mirror->grid, near->items[i]);
        if (seeker_finds(&self, &member->who, position)) {
            *next++ = (Neighbor){position, member->place};
        }
    }
    found->count = (size_t)(next - found->items);
    return true;
}
