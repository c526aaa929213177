// A grid to find ways on: walls, what blocks sight, and a cost for each pixel travelled in a cell.
// Positions are pixels from its top left. All that lies outside it is wall.
#pragma once
#include "base/vec2.h"

enum { NAV_MOST_SIDE = 8192, NAV_MOST_CELLS = 1 << 24 };
#define NAV_LEAST_COST 1e-3
#define NAV_MOST_COST 1e6

enum {
    NAV_WALL = 1,
    NAV_OPAQUE = 2,
    NAV_UNEVEN = 4, // A neighbour has another cost, so a search must look all round.
};

typedef struct {
    bool is_wall, is_opaque;
    double cost; // A wall's is 1.
} NavCell;

// Its arrays follow it in one block, and have a ring of walls around the cells.
typedef struct {
    int columns, rows, stride;
    Vec2d cell;
    double hair;       // Nothing comes closer to a wall than this, so no line grazes a corner.
    double least_cost; // No cell costs less.
    int costly;        // How many cells do not cost 1.
    uint64_t identity; // A hash of all that a way depends on.
    double *costs;
    uint8_t *marks;
} NavGrid;

size_t nav_grid_size(int columns, int rows);

// The block has that size and never moves. Every cell is open, and costs 1.
NavGrid *nav_grid_init(void *block, int columns, int rows, Vec2d cell);

static inline int nav_index(const NavGrid *grid, int column, int row) {
    return (row + 1) * grid->stride + column + 1;
}

static inline Vec2i nav_place(const NavGrid *grid, int index) {
    return (Vec2i){index % grid->stride - 1, index / grid->stride - 1};
}

// The length of its arrays.
static inline size_t nav_count(const NavGrid *grid) {
    return (size_t)grid->stride * (size_t)(grid->rows + 2);
}

// The index must be that of a cell, and for `nav_get` may be in the ring.
NavCell nav_get(const NavGrid *grid, int index);
void nav_set(NavGrid *grid, int index, NavCell cell);

// Returns false for a point outside the grid, and moves one off the very edge of its cell.
// The calls below take only points that have passed this, or that lie between such points.
bool nav_admit(const NavGrid *grid, Vec2d *point);

int nav_index_at(const NavGrid *grid, Vec2d point);

// How near to a wall the centre of a disc may come. It may just touch, even once admitted.
static inline double nav_clearance(const NavGrid *grid, double radius) {
    return MAX(radius - 4 * grid->hair, grid->hair);
}

// Whether a disc can slide from one point to the other.
bool nav_is_clear(const NavGrid *grid, Vec2d from, Vec2d to, double radius);

// Whether the line touches nothing opaque, apart from the cells of its ends.
bool nav_sees(const NavGrid *grid, Vec2d from, Vec2d to);

double nav_line_cost(const NavGrid *grid, Vec2d from, Vec2d to);

// Pushes a disc out of the walls that it overlaps. Returns false, and leaves it, if it has no room.
bool nav_make_room(const NavGrid *grid, Vec2d *centre, double radius);
