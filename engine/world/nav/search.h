// Paths and flow fields. Results depend on the grid and the arguments alone, on every platform.
#pragma once
#include "world/nav/lattice.h"

typedef struct {
    double cost; // Of the best way so far.
    int parent;
} NavVisit;

typedef struct {
    double priority;
    int node;
    int8_t step_x, step_y; // By which it was reached.
} NavCandidate;

// One cell of a flow field.
typedef struct {
    int number;  // From 0, row by row.
    Vec2i step;  // Zero at the goal.
    double cost; // From here to the goal.
} NavArrow;

// Working memory for any number of grids. A search changes much of it and the next needs none, so
// keep it outside the heap, where no snapshot pays for it. All zero is ready for use.
typedef struct {
    LatticeCache lattices;
    ARRAY(NavVisit) visits; // By node.
    // By node: the round in which it was reached, and one more once it is settled. They lie apart
    // from the visits because they are read far more often, and so stay in the cache.
    ARRAY(uint8_t) rounds;
    uint8_t round;
    ARRAY(NavCandidate) frontier; // A binary heap.
    ARRAY(uint8_t) flooded;
    ARRAY(int) nodes;

    // The latest results.
    ARRAY(Vec2d) points;
    ARRAY(NavArrow) arrows;
} NavSearch;

void nav_search_free(NavSearch *search);

// Fills `points` with a way from one point to the other. Returns false if there is none.
bool nav_find_path(NavSearch *search, const NavGrid *grid, Vec2d from, Vec2d to, double radius,
                   double *cost);

// Fills `arrows` for the cells from which the goal costs no more than `range`. The field's cells
// are centred on the nodes, so this gives their origin, which may be half a cell before the grid's.
Vec2d nav_find_flow(NavSearch *search, const NavGrid *grid, Vec2d goal, double radius,
                    double range);
