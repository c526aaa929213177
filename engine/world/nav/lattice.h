// Where a disc of some radius can stand on a grid, and which steps it can take. There is a node for
// each cell, with the same index. It lies at the cell's centre if the disc spans an odd number of
// cells, and at its top left if even, so the middle of the narrowest passage that fits has nodes.
#pragma once
#include "base/array.h"
#include "world/nav/grid.h"

typedef struct {
    const NavGrid *grid;
    double radius;
    Vec2d inset;          // Of a node in its cell: a half or 0.
    const uint8_t *marks; // NAV_WALL where the disc does not fit, and NAV_UNEVEN.
    bool is_large;        // The disc does not fit in a cell.
} Lattice;

// The marks for the latest few discs that were larger than a cell. All zero is empty.
typedef struct {
    struct {
        uint64_t key;
        ARRAY(uint8_t) marks;
    } kept[4];
    size_t oldest;
} LatticeCache;

void lattice_cache_free(LatticeCache *cache);

// It is good until the grid changes or the cache is used again.
Lattice lattice_for(const NavGrid *grid, double radius, LatticeCache *cache);

Vec2d lattice_position(const Lattice *lattice, int node);

static inline bool lattice_is_open(const Lattice *lattice, int node) {
    return !(lattice->marks[node] & NAV_WALL);
}

// Straight ones first.
enum { STRAIGHT_STEPS = 4, ALL_STEPS = 8 };
extern const Vec2i lattice_steps[ALL_STEPS];

static inline int lattice_offset(const Lattice *lattice, Vec2i step) {
    return step.y * lattice->grid->stride + step.x;
}

// Whether the disc can slide from one node to the other.
bool lattice_has_gap(const Lattice *lattice, int node, int next);

// From an open node. A disc that fits at all four corners of a slanting step fits between them.
// With neither of the other two, a large one may still pass through a slanting gap.
static ALWAYS_INLINE bool lattice_allows(const Lattice *lattice, int node, Vec2i step) {
    int next = node + lattice_offset(lattice, step);
    if (!step.x || !step.y) return lattice_is_open(lattice, next);
    int open = lattice_is_open(lattice, node + step.x) + lattice_is_open(lattice, next - step.x) +
               3 * lattice_is_open(lattice, next);
    return open == 5 || (lattice->is_large && open == 3 && lattice_has_gap(lattice, node, next));
}

// Where a way from an admitted point begins.
typedef struct {
    Vec2d position; // The point itself, or else the nearest at which the disc fits.
    int node;       // The disc can slide there from `position`. -1 if there is none.
} Foothold;

// Returns false if the point is in a wall, or the disc fits nowhere near.
bool lattice_find_foothold(const Lattice *lattice, Vec2d point, Foothold *foothold);
