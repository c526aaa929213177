#include "search/chart.h"

#include "base/hash.h"
#include "base/priority.h"

#include <math.h>

enum { SIDES = 4, MOST_SQUARES = 1 << 16, MOST_SETTLED = 4000, FARTHEST = 1 << 20 };

static const int ACROSS[SIDES] = {1, 0, -1, 0}, DOWN[SIDES] = {0, 1, 0, -1};

struct Square {
    int x, y;
    Square *neighbors[SIDES]; // As far as they have been looked up.
    bool is_visited, has_passed[SIDES];
    uint8_t bumps[SIDES]; // On the way out, since the last pass.
    uint8_t doubts;       // Knocks on the squares beside it, as walls tend to go on.
    uint8_t knocks;       // From outside.
    Vec2 spot; // The nearest to its middle that the hero has been. Walls may take the rest.

    uint32_t planned_in; // The rest is of that plan.
    bool is_settled;
    float cost;
    Square *before;
};

static void forget_squares(Chart *chart) {
    index_free_values(&chart->squares);
    chart->route.count = 0;
}

void chart_free(Chart *chart) {
    forget_squares(chart);
    array_free(&chart->route);
    array_free(&chart->leads);
}

void chart_open(Chart *chart, uint64_t level, float side) {
    if (chart->squares.count > MOST_SQUARES) forget_squares(chart);
    level = hash_number(level, side);
    if (level != chart->level) chart->route.count = 0;
    chart->level = level, chart->side = side;
}

static Vec2 middle_of(const Chart *chart, int x, int y) {
    return vec2(((float)x + 0.5f) * chart->side, ((float)y + 0.5f) * chart->side);
}

static Square *square_of(Chart *chart, int x, int y) {
    uint64_t key = hash_integer(chart->level, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    Square *square = index_find(&chart->squares, key);
    if (square) return square;
    square = NEW(Square);
    *square = (Square){x, y, .spot = middle_of(chart, x, y)};
    index_add(&chart->squares, key, square);
    return square;
}

static Square *square_at(Chart *chart, Vec2 point) {
    return square_of(chart, (int)CLAMP(floorf(point.x / chart->side), -FARTHEST, FARTHEST),
                     (int)CLAMP(floorf(point.y / chart->side), -FARTHEST, FARTHEST));
}

static Square *neighbor_of(Chart *chart, Square *square, int side) {
    if (!square->neighbors[side]) {
        square->neighbors[side] =
            square_of(chart, square->x + ACROSS[side], square->y + DOWN[side]);
    }
    return square->neighbors[side];
}

static int side_towards(const Square *from, const Square *to) {
    int across = to->x - from->x, down = to->y - from->y;
    return abs(across) >= abs(down) ? (across > 0 ? 0 : 2) : (down > 0 ? 1 : 3);
}

static void visit(const Chart *chart, Square *square, Vec2 point) {
    Vec2 middle = middle_of(chart, square->x, square->y);
    if (!square->is_visited ||
        vec2_length(vec2_sub(point, middle)) < vec2_length(vec2_sub(square->spot, middle))) {
        square->spot = point;
    }
    square->is_visited = true;
}

// A slanting stretch may have gone round either side of a corner, so it tells only of its end.
void chart_trace(Chart *chart, Vec2 from, Vec2 to) {
    Square *square = square_at(chart, from), *last = square_at(chart, to);
    visit(chart, last, to);
    while (square != last && (square->x == last->x || square->y == last->y)) {
        int side = side_towards(square, last), back = (side + 2) % SIDES;
        Square *next = neighbor_of(chart, square, side);
        square->has_passed[side] = next->has_passed[back] = next->is_visited = true;
        square->bumps[side] = next->bumps[back] = 0;
        square = next;
    }
}

// Nothing is shut for good, since doors open and monsters move.
static float cost_of_step(const Square *from, int side, const Square *to) {
    float bumps = from->bumps[side], knocks = to->is_visited ? 0 : to->knocks;
    if (from->has_passed[side]) return 1 + 4 * bumps * bumps;
    return (to->is_visited ? 1.3f : 2.2f + 6 * (float)to->doubts) + 12 * bumps * bumps +
           40 * knocks * knocks;
}

static void offer(Chart *chart, Square *square, Square *before, float cost, const Square *goal) {
    if (square->planned_in == chart->plans && (square->is_settled || square->cost <= cost)) return;
    square->planned_in = chart->plans;
    square->is_settled = false;
    square->cost = cost, square->before = before;
    int left = goal ? abs(goal->x - square->x) + abs(goal->y - square->y) : 0;
    Lead lead = {square, cost + 1.6f * (float)left};
    priority_push(&chart->leads, lead);
}

bool chart_plan(Chart *chart, Vec2 from, const Vec2 *goal, float zeal) {
    const Square *last = goal ? square_at(chart, *goal) : NULL;
    chart->plans++;
    chart->leads.count = chart->route.count = 0;
    offer(chart, square_at(chart, from), NULL, 0, last);
    for (int settled = 0; settled < MOST_SETTLED && chart->leads.count;) {
        Lead lead;
        priority_pop(&chart->leads, &lead);
        Square *square = lead.square;
        if (square->is_settled) continue;
        if (last ? square == last : !square->is_visited) {
            for (; square; square = square->before) array_push(&chart->route, square);
            return true;
        }
        square->is_settled = true;
        settled++;
        for (int side = 0; side < SIDES; side++) {
            Square *next = neighbor_of(chart, square, side);
            float cost = cost_of_step(square, side, next);
            offer(chart, next, square, square->cost + (next == last ? MIN(cost, zeal) : cost),
                  last);
        }
    }
    return false;
}

bool chart_shorten_route(Chart *chart, Vec2 hero) {
    enum { FARTHEST_STRIDE = 6 };
    const Square *here = square_at(chart, hero);
    for (size_t count = chart->route.count, i = 0; count > 0 && i < FARTHEST_STRIDE; count--, i++) {
        if (chart->route.items[count - 1] != here) continue;
        chart->route.count = count;
        return true;
    }
    return false;
}

size_t chart_squares_left(const Chart *chart) {
    return chart->route.count - 1;
}

size_t chart_straight_ahead(const Chart *chart) {
    const Square *here = array_last(&chart->route);
    size_t count = 0;
    for (size_t i = chart->route.count - 1; i-- > 0; count++) {
        if (chart->route.items[i]->x != here->x && chart->route.items[i]->y != here->y) break;
    }
    return count;
}

// A hero that goes by whole squares stands at their corners, so an unknown one lies straight on.
Vec2 chart_waypoint(const Chart *chart) {
    const Square *here = array_last(&chart->route),
                 *next = chart->route.items[chart->route.count - 2];
    if (next->is_visited && chart->side > 1) return next->spot;
    Vec2 step = vec2((float)(next->x - here->x), (float)(next->y - here->y));
    return vec2_add(here->spot, vec2_scale(step, chart->side));
}

bool chart_bump(Chart *chart) {
    Square *here = array_last(&chart->route), *next = chart->route.items[chart->route.count - 2];
    uint8_t *bumps = &here->bumps[side_towards(here, next)];
    *bumps += *bumps < UINT8_MAX;
    next->knocks += next->knocks < UINT8_MAX;
    for (int turn = 1; turn < SIDES && chart->side > 1 && next->knocks == 1 && !next->is_visited;
         turn += 2) {
        neighbor_of(chart, next, (side_towards(here, next) + turn) % SIDES)->doubts++;
    }
    chart->route.count = 0;
    return *bumps > 1;
}
