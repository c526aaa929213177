#include "world/crowd.h"

#include "world/lattice.h"

// Sorting

// A counting sort. Each bucket's mark is moved to its end, and comes back as the bucket fills.
static void sort_members(Crowd *crowd, Lattice lattice) {
    size_t count = crowd->members.count;
    array_reserve(&crowd->spots, count);
    array_reserve(&crowd->positions, count);
    array_reserve(&crowd->slots, count);
    array_reserve(&crowd->near, count + 1);
    array_reserve(&crowd->starts, lattice.buckets + 1);
    uint32_t *starts = crowd->starts.items, *slots = crowd->slots.items;
    memset(starts, 0, (lattice.buckets + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        slots[i] = lattice_bucket_at(lattice, crowd->members.items[i].agent.position);
        starts[slots[i]]++;
    }
    for (uint32_t i = 1; i <= lattice.buckets; i++) starts[i] += starts[i - 1];
    for (uint32_t i = (uint32_t)count; i-- > 0;) {
        slots[i] = --starts[slots[i]];
        crowd->spots.items[slots[i]] = (CrowdSpot){.number = i};
        crowd->positions.items[slots[i]] = crowd->members.items[i].agent.position;
    }
}

// Meeting. Each pair is met once, from the member whose cell comes first.

typedef struct {
    uint32_t from, to;
} Run;

// Appends the slots of so many buckets, which are two runs where they wrap round.
static Run *add_runs(Run *runs, const uint32_t *starts, Lattice lattice, uint32_t first,
                     uint32_t count) {
    first &= lattice.buckets - 1;
    uint32_t end = first + count;
    *runs++ = (Run){starts[first], starts[MIN(end, lattice.buckets)]};
    if (end > lattice.buckets) *runs++ = (Run){0, starts[end - lattice.buckets]};
    return runs;
}

// Whether another is near cannot be predicted, so there is no branch on it.
static size_t sift(Crowd *crowd, Vec2d center, double radius, const Run *runs, const Run *end) {
    const Vec2d *positions = crowd->positions.items;
    uint32_t *near = crowd->near.items;
    size_t count = 0;
    for (const Run *run = runs; run < end; run++) {
        for (uint32_t slot = run->from, to = run->to; slot < to; slot++) {
            Vec2d way = vec2d_sub(center, positions[slot]);
            near[count] = slot;
            count += vec2d_dot(way, way) < radius * radius;
        }
    }
    return count;
}

// Those on one spot would stay together for ever, so each such pair has a way of its own to part.
static Vec2d parting_way(const CrowdSpot *a, const CrowdSpot *b) {
    const double golden_angle = 2.399963229728653;
    return vec2d_direction(golden_angle * (a->number + 2.0 * b->number));
}

static void note_ways_apart(Crowd *crowd, const CrowdRules *rules, uint32_t slot,
                            size_t near_count) {
    double nearest = 1 + rules->falloff, slope = rules->falloff / rules->radius;
    CrowdSpot *spots = crowd->spots.items;
    Vec2d center = crowd->positions.items[slot], sum = spots[slot].away;
    for (size_t i = 0; i < near_count; i++) {
        uint32_t other = crowd->near.items[i];
        Vec2d way = vec2d_sub(center, crowd->positions.items[other]);
        double length = vec2d_length(way);
        way = length > 0 ? vec2d_scale(way, nearest / length - slope)
                         : parting_way(&spots[slot], &spots[other]);
        sum = vec2d_add(sum, way);
        spots[other].away = vec2d_sub(spots[other].away, way);
    }
    spots[slot].away = sum;
}

static void note_company(CrowdSpot *spot, const Agent *neighbor) {
    spot->places = vec2d_add(spot->places, neighbor->position);
    spot->velocities = vec2d_add(spot->velocities, neighbor->velocity);
    spot->neighbors++;
}

static void note_companies(Crowd *crowd, uint32_t slot, size_t near_count) {
    CrowdSpot *spot = &crowd->spots.items[slot];
    for (size_t i = 0; i < near_count; i++) {
        CrowdSpot *other = &crowd->spots.items[crowd->near.items[i]];
        note_company(spot, &crowd->members.items[other->number].agent);
        note_company(other, &crowd->members.items[spot->number].agent);
    }
}

static bool meet_neighbors(Crowd *crowd, const CrowdRules *rules, Error *error) {
    Lattice lattice = lattice_for(crowd->members.count, rules->radius * 1.000001);
    sort_members(crowd, lattice);
    const uint32_t *starts = crowd->starts.items;
    uint64_t looks = 0;
    for (uint32_t bucket = 0; bucket < lattice.buckets; bucket++) {
        uint32_t first = starts[bucket], last = starts[bucket + 1];
        if (first == last) continue;
        // This cell and the one on its right, and then the three below.
        Run runs[4], *end = add_runs(runs, starts, lattice, bucket, 2);
        end = add_runs(end, starts, lattice, bucket + lattice.row_length - 1, 3);
        for (const Run *run = runs; run < end; run++) {
            looks += (uint64_t)(last - first) * (run->to - run->from);
        }
        if (looks > CROWD_MOST_LOOKS) {
            return fail(error, "too many members are within the radius of one another; make it "
                               "smaller, or spread them out");
        }
        for (uint32_t slot = first; slot < last; slot++) {
            runs[0].from = slot + 1;
            size_t count = sift(crowd, crowd->positions.items[slot], rules->radius, runs, end);
            if (rules->separate != 0) note_ways_apart(crowd, rules, slot, count);
            if (rules->align != 0 || rules->cohere != 0) note_companies(crowd, slot, count);
        }
    }
    return true;
}

// Steering

static void add_force(CrowdMember *member, double weight, Vec2d force) {
    member->force = vec2d_add(member->force, vec2d_scale(force, weight));
    member->weight += weight;
}

static void pursue_aim(CrowdMember *member, const CrowdRules *rules) {
    const Agent *agent = &member->agent;
    if (member->aim == AIM_ALONG_ANGLE) {
        add_force(member, rules->seek, steering_head(agent, member->angle));
    } else if (rules->seek < 0) {
        add_force(member, -rules->seek, steering_flee(agent, member->goal));
    } else if (rules->arrive > 0) {
        add_force(member, rules->seek, steering_arrive(agent, member->goal, rules->arrive));
    } else {
        add_force(member, rules->seek, steering_seek(agent, member->goal));
    }
}

static void roam(CrowdMember *member, const CrowdRules *rules, Random *random) {
    Wander wander = rules->wandering;
    wander.angle = member->wander_angle;
    add_force(member, rules->wander, steering_wander(&member->agent, &wander, random));
    member->wander_angle = wander.angle;
}

static void flock(CrowdMember *member, const CrowdRules *rules, const CrowdSpot *spot) {
    const Agent *agent = &member->agent;
    Vec2d force;
    if (steering_separate(agent, spot->away, &force)) add_force(member, rules->separate, force);
    if (!spot->neighbors) return;
    if (steering_align(agent, spot->velocities, spot->neighbors, &force)) {
        add_force(member, rules->align, force);
    }
    if (steering_cohere(agent, spot->places, spot->neighbors, &force)) {
        add_force(member, rules->cohere, force);
    }
}

bool crowd_steer(Crowd *crowd, const CrowdRules *rules, Random *random, Error *error) {
    bool flocks = crowd->members.count && rules->radius > 0 &&
                  (rules->separate != 0 || rules->align != 0 || rules->cohere != 0);
    if (flocks && !meet_neighbors(crowd, rules, error)) return false;
    for (size_t i = 0; i < crowd->members.count; i++) {
        CrowdMember *member = &crowd->members.items[i];
        member->force = vec2d(0, 0);
        member->weight = 0;
        if (member->aim != AIM_NOWHERE && rules->seek != 0) pursue_aim(member, rules);
        if (rules->wander != 0) roam(member, rules, random);
        if (flocks) flock(member, rules, &crowd->spots.items[crowd->slots.items[i]]);
        member->force = steering_limit(member->force, member->agent.max_force);
    }
    return true;
}

Vec2d crowd_accelerate(const CrowdMember *member, double mass, double damping, double seconds) {
    double share = seconds / mass;
    if (share * member->weight > 1) share = 1 / member->weight;
    Vec2d velocity = vec2d_add(member->agent.velocity, vec2d_scale(member->force, share));
    return vec2d_scale(velocity, 1 / (1 + damping * seconds));
}

void crowd_free(Crowd *crowd) {
    array_free(&crowd->members);
    array_free(&crowd->spots);
    array_free(&crowd->positions);
    array_free(&crowd->starts);
    array_free(&crowd->slots);
    array_free(&crowd->near);
}
