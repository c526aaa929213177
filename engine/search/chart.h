// The maps that a search draws of a game by walking in it: where the hero has got through, and
// where it has been stopped. What one branch has learned serves all the others on the same level.
#pragma once
#include "base/array.h"
#include "base/vec2.h"
#include "search/index.h"

typedef struct Square Square;

typedef struct {
    Square *square;
    float priority;
} Lead;

// All zero has no maps.
typedef struct {
    Index squares;
    uint64_t level; // The map that lies open,
    float side;     // and the size of its squares.

    ARRAY(Square *) route; // Its end comes first.
    ARRAY(Lead) leads;
    uint32_t plans;
} Chart;

void chart_open(Chart *chart, uint64_t level, float side);
void chart_free(Chart *chart);

// The hero has walked this straight stretch.
void chart_trace(Chart *chart, Vec2 from, Vec2 to);

// Plans a route, in the hope that what has not been tried is open. A goal may itself be solid, so
// no other way into it is worth a detour of more squares than `zeal`. With no goal, the route leads
// to the nearest square that nobody has been in. Returns false if that is too far.
bool chart_plan(Chart *chart, Vec2 from, const Vec2 *goal, float zeal);

// Drops the part of the route that the hero has behind it. Returns false if it is not on the route.
bool chart_shorten_route(Chart *chart, Vec2 hero);

// How many squares of the route lie ahead, and how many of those in a straight line.
size_t chart_squares_left(const Chart *chart);
size_t chart_straight_ahead(const Chart *chart);

// Where to go next, while there are squares left.
Vec2 chart_waypoint(const Chart *chart);

// The hero could not get there, and the route is spent. Returns whether that was known already.
bool chart_bump(Chart *chart);
