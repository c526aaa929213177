#include "world/nav/search.h"

#include "base/priority.h"

enum {
    LONGEST_JUMP = 32, // Or a short path in a vast hall would scan all of it.
    PATIENCE = 1000,   // Nodes that a search settles before it asks whether there is a way at all.
};

// The cheapest ways from one node.
typedef struct {
    NavSearch *search;
    Lattice lattice;
    int goal; // Or -1 for none.
    Vec2i goal_place;
    double lengths[4]; // Of steps; see length_of.
} Walk;

void nav_search_free(NavSearch *search) {
    lattice_cache_free(&search->lattices);
    array_free(&search->visits);
    array_free(&search->rounds);
    array_free(&search->frontier);
    array_free(&search->flooded);
    array_free(&search->nodes);
    array_free(&search->points);
    array_free(&search->arrows);
}

// The frontier

static void push_candidate(NavSearch *search, NavCandidate candidate) {
    priority_push(&search->frontier, candidate);
}

static NavCandidate pop_candidate(NavSearch *search) {
    NavCandidate best;
    priority_pop(&search->frontier, &best);
    return best;
}

// Walking

static Walk begin_walk(NavSearch *search, Lattice lattice, int start, int goal) {
    const NavGrid *grid = lattice.grid;
    size_t count = nav_count(grid);
    if (search->rounds.count < count || search->round > UINT8_MAX - 4) {
        array_reserve(&search->visits, count);
        array_reserve(&search->rounds, count);
        array_assume_items(&search->visits);
        array_assume_items(&search->rounds);
        memset(search->rounds.items, 0, count);
        search->rounds.count = count;
        search->round = 0;
    }
    search->round += 2;
    search->rounds.items[start] = search->round;
    search->visits.items[start] = (NavVisit){0, start};
    search->frontier.count = 0;
    push_candidate(search, (NavCandidate){.node = start});
    return (Walk){search,
                  lattice,
                  goal,
                  nav_place(grid, goal),
                  {0, grid->cell.x, grid->cell.y, vec2d_length(grid->cell)}};
}

static double length_of(const Walk *walk, Vec2i step) {
    return walk->lengths[(step.x & 1) + 2 * (step.y & 1)];
}

// It is a trace too high, so that of equal ways the one that is furthest along comes first.
static double estimate(const Walk *walk, int node) {
    if (walk->goal < 0) return 0;
    const NavGrid *grid = walk->lattice.grid;
    Vec2i place = nav_place(grid, node);
    int across = abs(place.x - walk->goal_place.x), down = abs(place.y - walk->goal_place.y);
    int both = MIN(across, down);
    double length =
        (across - both) * grid->cell.x + (down - both) * grid->cell.y + both * walk->lengths[3];
    return length * grid->least_cost * (1 + 1e-10);
}

static bool is_settled(const NavSearch *search, int node) {
    return search->rounds.items[node] > search->round;
}

// Offers the node that is so many steps away. More than one step must lie on even ground.
static void offer(const Walk *walk, int from, Vec2i step, int count) {
    NavSearch *search = walk->search;
    const NavGrid *grid = walk->lattice.grid;
    int node = from + count * lattice_offset(&walk->lattice, step);
    if (is_settled(search, node)) return;
    double rate = grid->costly ? (grid->costs[from] + grid->costs[node]) / 2 : 1;
    double cost = search->visits.items[from].cost + count * length_of(walk, step) * rate;
    NavVisit *visit = &search->visits.items[node];
    if (search->rounds.items[node] == search->round && visit->cost <= cost * (1 + 1e-13)) return;
    *visit = (NavVisit){cost, from};
    search->rounds.items[node] = search->round;
    push_candidate(
        search, (NavCandidate){cost + estimate(walk, node), node, (int8_t)step.x, (int8_t)step.y});
}

static void step_all_round(const Walk *walk, int node) {
    for (int i = 0; i < ALL_STEPS; i++) {
        Vec2i step = lattice_steps[i];
        if (is_settled(walk->search, node + lattice_offset(&walk->lattice, step))) continue;
        if (lattice_allows(&walk->lattice, node, step)) offer(walk, node, step, 1);
    }
}

static bool settle_next(NavSearch *search, NavCandidate *next) {
    while (search->frontier.count) {
        *next = pop_candidate(search);
        if (is_settled(search, next->node)) continue;
        search->rounds.items[next->node]++;
        return true;
    }
    return false;
}

// Jump point search (Harabor and Grastien). On even ground, a cheapest way need turn only just past
// a corner, so the nodes in between are scanned and never queued. A jump gives its steps, or 0.

static int jump_straight(const Walk *walk, int node, int ahead, int aside) {
    const uint8_t *marks = walk->lattice.marks;
    for (int count = 1;; count++, node += ahead) {
        int next = node + ahead;
        if (marks[next] & NAV_WALL) return 0;
        int opens = (marks[node + aside] & ~marks[next + aside]) |
                    (marks[node - aside] & ~marks[next - aside]);
        int stops = (opens & NAV_WALL) | (marks[next] & NAV_UNEVEN);
        if (stops || next == walk->goal || count == LONGEST_JUMP) return count;
    }
}

static int jump_slanting(const Walk *walk, int node, int across, int down) {
    const uint8_t *marks = walk->lattice.marks;
    for (int count = 1;; count++) {
        node += across + down;
        if (marks[node] & NAV_UNEVEN || node == walk->goal || count == LONGEST_JUMP ||
            jump_straight(walk, node, across, down) || jump_straight(walk, node, down, across)) {
            return count;
        }
        if ((marks[node + across] | marks[node + down] | marks[node + across + down]) & NAV_WALL)
            return 0;
    }
}

static ALWAYS_INLINE void jump(const Walk *walk, int node, Vec2i step) {
    if (!lattice_allows(&walk->lattice, node, step)) return;
    int stride = walk->lattice.grid->stride;
    int count = step.x && step.y
                    ? jump_slanting(walk, node, step.x, step.y * stride)
                    : jump_straight(walk, node, step.x + step.y * stride, step.y + step.x * stride);
    if (count) offer(walk, node, step, count);
}

static void expand(const Walk *walk, NavCandidate from) {
    const Lattice *lattice = &walk->lattice;
    Vec2i step = {from.step_x, from.step_y};
    if (lattice->marks[from.node] & NAV_UNEVEN || (!step.x && !step.y)) {
        step_all_round(walk, from.node);
        return;
    }
    jump(walk, from.node, step);
    if (step.x && step.y) {
        jump(walk, from.node, (Vec2i){step.x, 0});
        jump(walk, from.node, (Vec2i){0, step.y});
        return;
    }
    int behind = from.node - lattice_offset(lattice, step);
    for (int sign = -1; sign <= 1; sign += 2) {
        Vec2i side = {sign * step.y, sign * step.x};
        int aside = lattice_offset(lattice, side);
        if (!(lattice->marks[behind + aside] & ~lattice->marks[from.node + aside] & NAV_WALL))
            continue;
        jump(walk, from.node, side);
        jump(walk, from.node, (Vec2i){step.x + side.x, step.y + side.y});
    }
}

// A flood, which costs a fraction of a search that fails.
static bool is_connected(const Walk *walk, int from, int to) {
    NavSearch *search = walk->search;
    const Lattice *lattice = &walk->lattice;
    size_t count = nav_count(lattice->grid);
    array_reserve(&search->flooded, count);
    array_reserve(&search->nodes, count);
    array_assume_items(&search->flooded);
    array_assume_items(&search->nodes);
    uint8_t *marks = memcpy(search->flooded.items, lattice->marks, count);
    int *queue = search->nodes.items, stride = lattice->grid->stride;
    size_t end = 0;
#define FLOOD(node) (queue[end] = (node), end += ~marks[node] & NAV_WALL, marks[node] |= NAV_WALL)
    FLOOD(from);
    for (size_t i = 0; i < end; i++) {
        int node = queue[i];
        if (node == to) return true;
        FLOOD(node - 1), FLOOD(node + 1), FLOOD(node - stride), FLOOD(node + stride);
        if (!lattice->is_large || !(marks[node] & NAV_UNEVEN)) continue;
        for (int j = STRAIGHT_STEPS; j < ALL_STEPS; j++) {
            int next = node + lattice_offset(lattice, lattice_steps[j]);
            if (!(marks[next] & NAV_WALL) && lattice_allows(lattice, node, lattice_steps[j]))
                FLOOD(next);
        }
    }
#undef FLOOD
    return false;
}

// Afterwards the parents lead from the goal to the start.
static bool walk_to(NavSearch *search, Lattice lattice, int start, int goal) {
    Walk walk = begin_walk(search, lattice, start, goal);
    NavCandidate next;
    for (int settled = 0; settle_next(search, &next); settled++) {
        if (next.node == goal) return true;
        if (settled == PATIENCE && !is_connected(&walk, goal, start)) return false;
        expand(&walk, next);
    }
    return false;
}

// Paths

static bool is_shortcut(const Lattice *lattice, Vec2d from, Vec2d by, Vec2d to) {
    const NavGrid *grid = lattice->grid;
    // Among many walls, one look mostly saves the sweep.
    if (grid->marks[nav_index_at(grid, vec2d_scale(vec2d_add(from, to), 0.5))] & NAV_WALL)
        return false;
    if (!nav_is_clear(grid, from, to, lattice->radius)) return false;
    if (!grid->costly) return true;
    double detour = nav_line_cost(grid, from, by) + nav_line_cost(grid, by, to);
    return nav_line_cost(grid, from, to) <= detour * (1 + 1e-12);
}

// Adds a point, and drops those before it that it makes needless. The first `fixed` stay.
static void extend(NavSearch *search, const Lattice *lattice, size_t fixed, Vec2d point) {
    for (size_t *count = &search->points.count; *count > fixed; --*count) {
        const Vec2d *last = &search->points.items[*count - 1];
        if (!is_shortcut(lattice, last[-1], last[0], point)) break;
    }
    array_push(&search->points, point);
}

// Adds the nodes at which the way turns.
static void extend_by_parents(NavSearch *search, const Lattice *lattice, size_t fixed, int node) {
    for (Vec2i heading = {0, 0};;) {
        int parent = search->visits.items[node].parent;
        Vec2i here = nav_place(lattice->grid, node), there = nav_place(lattice->grid, parent);
        Vec2i step = {CLAMP(there.x - here.x, -1, 1), CLAMP(there.y - here.y, -1, 1)};
        if (step.x != heading.x || step.y != heading.y || parent == node) {
            extend(search, lattice, fixed, lattice_position(lattice, node));
        }
        if (parent == node) return;
        heading = step, node = parent;
    }
}

static bool is_beside(const NavGrid *grid, Vec2d a, Vec2d b) {
    return vec2d_length(vec2d_sub(a, b)) < 8 * grid->hair;
}

bool nav_find_path(NavSearch *search, const NavGrid *grid, Vec2d from, Vec2d to, double radius,
                   double *cost) {
    Vec2d exact_from = from, exact_to = to;
    if (!nav_admit(grid, &from) || !nav_admit(grid, &to)) return false;
    Lattice lattice = lattice_for(grid, radius, &search->lattices);
    Foothold first, last;
    if (!lattice_find_foothold(&lattice, from, &first) ||
        !lattice_find_foothold(&lattice, to, &last)) {
        return false;
    }
    search->points.count = 0;
    if (!is_beside(grid, from, first.position)) array_push(&search->points, from);
    array_push(&search->points, first.position);
    size_t fixed = search->points.count;

    double least = vec2d_length(vec2d_sub(last.position, first.position)) * grid->least_cost;
    if (!nav_is_clear(grid, first.position, last.position, radius) ||
        nav_line_cost(grid, first.position, last.position) > least * (1 + 1e-12)) {
        if (first.node < 0 || last.node < 0 || !walk_to(search, lattice, last.node, first.node))
            return false;
        extend_by_parents(search, &lattice, fixed, first.node);
    }
    extend(search, &lattice, fixed, last.position);
    if (!is_beside(grid, to, last.position)) array_push(&search->points, to);

    search->points.items[0] = exact_from;
    array_last(&search->points) = exact_to;
    *cost = 0;
    for (size_t i = 1; i < search->points.count; i++) {
        *cost += nav_line_cost(grid, search->points.items[i - 1], search->points.items[i]);
    }
    return true;
}

// Flow fields

static void add_arrow(const Walk *walk, int node, Vec2i step, double cost) {
    const NavGrid *grid = walk->lattice.grid;
    Vec2i place = nav_place(grid, node);
    if (place.x < 0 || place.x >= grid->columns || place.y < 0 || place.y >= grid->rows) return;
    array_push(&walk->search->arrows, (NavArrow){place.y * grid->columns + place.x, step, cost});
}

// The centre of a large disc may lie nearest to a node at which it does not fit. Those lead back to
// their cheapest neighbour, which is a straight one if there is any.
static void add_verges(const Walk *walk) {
    NavSearch *search = walk->search;
    const Lattice *lattice = &walk->lattice;
    for (int first = 0; first < ALL_STEPS; first += STRAIGHT_STEPS) {
        array_each (node, &search->nodes) {
            for (int i = first; i < first + STRAIGHT_STEPS; i++) {
                Vec2i step = lattice_steps[i];
                int verge = *node - lattice_offset(lattice, step);
                if (lattice_is_open(lattice, verge) || is_settled(search, verge)) continue;
                search->rounds.items[verge] = (uint8_t)(search->round + 1);
                double further = length_of(walk, step) * lattice->grid->costs[*node];
                add_arrow(walk, verge, step, search->visits.items[*node].cost + further);
            }
        }
    }
}

Vec2d nav_find_flow(NavSearch *search, const NavGrid *grid, Vec2d goal, double radius,
                    double range) {
    Lattice lattice = lattice_for(grid, radius, &search->lattices);
    Vec2d origin = {(lattice.inset.x - 0.5) * grid->cell.x, (lattice.inset.y - 0.5) * grid->cell.y};
    search->arrows.count = search->nodes.count = 0;
    Foothold end;
    if (!nav_admit(grid, &goal) || !lattice_find_foothold(&lattice, goal, &end) || end.node < 0)
        return origin;

    Walk walk = begin_walk(search, lattice, end.node, -1);
    for (NavCandidate next; settle_next(search, &next) && next.priority <= range;) {
        array_push(&search->nodes, next.node);
        add_arrow(&walk, next.node, (Vec2i){-next.step_x, -next.step_y}, next.priority);
        step_all_round(&walk, next.node);
    }
    if (lattice.is_large) add_verges(&walk);
    return origin;
}
