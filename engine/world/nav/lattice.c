#include "world/nav/lattice.h"

#include "base/hash.h"

const Vec2i lattice_steps[ALL_STEPS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                        {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

void lattice_cache_free(LatticeCache *cache) {
    for (size_t i = 0; i < COUNT_OF(cache->kept); i++) array_free(&cache->kept[i].marks);
}

Vec2d lattice_position(const Lattice *lattice, int node) {
    const NavGrid *grid = lattice->grid;
    Vec2i place = nav_place(grid, node);
    return vec2d((place.x + lattice->inset.x) * grid->cell.x,
                 (place.y + lattice->inset.y) * grid->cell.y);
}

bool lattice_has_gap(const Lattice *lattice, int node, int next) {
    return nav_is_clear(lattice->grid, lattice_position(lattice, node),
                        lattice_position(lattice, next), lattice->radius);
}

// In the next two, distances are in half cells.

// For each gap to the nearest wall in a node's row, how far up and down that wall reaches, or -1.
static int16_t *reaches_by_gap(const Lattice *lattice) {
    const NavGrid *grid = lattice->grid;
    int16_t *reaches = NEW_ARRAY(int16_t, 2 * (size_t)grid->stride);
    double clearance = nav_clearance(grid, lattice->radius);
    for (int gap = 0; gap < 2 * grid->stride; gap++) {
        double across = gap * grid->cell.x / 2, rest = clearance * clearance - across * across;
        double reach = rest > 0 ? ceil(2 * sqrt(rest) / grid->cell.y) - 1 : -1;
        reaches[gap] = (int16_t)MIN(reach, 2 * NAV_MOST_SIDE);
    }
    return reaches;
}

// Widens the walls by the disc in three sweeps, whatever its size: along, down and up.
static void widen_walls(const Lattice *lattice, uint8_t *marks) {
    const NavGrid *grid = lattice->grid;
    int stride = grid->stride, count = (int)nav_count(grid);
    int inset_x = lattice->inset.x > 0, inset_y = lattice->inset.y > 0;
    int16_t *by_gap = reaches_by_gap(lattice), *reaches = NEW_ARRAY(int16_t, (size_t)count);
    for (int start = 0, end = 1; end < count; end++) { // Each row begins and ends with a wall.
        if (!(grid->marks[end] & NAV_WALL)) continue;
        reaches[start] = reaches[end] = by_gap[0];
        for (int i = start + 1; i < end; i++) {
            reaches[i] = by_gap[MIN(2 * (i - start - 1) + inset_x, 2 * (end - i) - inset_x)];
        }
        start = end;
    }
    for (int i = stride; i < count; i++) {
        int above = reaches[i - stride], own = reaches[i];
        marks[i] = (uint8_t)((grid->marks[i] & NAV_UNEVEN) | (own >= 0) | (above >= inset_y));
        reaches[i] = (int16_t)MAX(own, above - 2);
    }
    for (int i = count - stride - 1; i >= 0; i--) {
        int below = reaches[i + stride];
        marks[i] |= below >= 2 - inset_y;
        reaches[i] = (int16_t)MAX(reaches[i], below - 2);
    }
    memset(marks, NAV_WALL, (size_t)stride);
    free(by_gap);
    free(reaches);
}

// A search would jump past the mouth of a slanting gap.
static void mark_slanting_gaps(const Lattice *lattice, uint8_t *marks) {
    int stride = lattice->grid->stride, end = (int)nav_count(lattice->grid) - stride;
    for (int node = stride; node < end; node++) {
        if (!(~marks[node] & marks[node + stride] & NAV_WALL)) continue;
        for (int x = -1; x <= 1; x += 2) {
            if (!(marks[node + x] & ~marks[node + stride + x] & NAV_WALL)) continue;
            marks[node] |= NAV_UNEVEN;
            marks[node + stride + x] |= NAV_UNEVEN;
        }
    }
}

Lattice lattice_for(const NavGrid *grid, double radius, LatticeCache *cache) {
    double width = 2 * nav_clearance(grid, radius);
    Vec2d span = {ceil(width / grid->cell.x), ceil(width / grid->cell.y)};
    Lattice lattice = {grid,
                       radius,
                       {fmod(span.x, 2) / 2, fmod(span.y, 2) / 2},
                       grid->marks,
                       span.x > 1 || span.y > 1};
    if (!lattice.is_large) return lattice;

    uint64_t key = hash_number(grid->identity, radius);
    for (size_t i = 0; i < COUNT_OF(cache->kept); i++) {
        lattice.marks = cache->kept[i].marks.items;
        if (cache->kept[i].key == key && cache->kept[i].marks.count == nav_count(grid))
            return lattice;
    }
    size_t slot = cache->oldest++ % COUNT_OF(cache->kept);
    cache->kept[slot].key = key;
    array_reserve(&cache->kept[slot].marks, nav_count(grid));
    array_assume_items(&cache->kept[slot].marks);
    cache->kept[slot].marks.count = nav_count(grid);
    uint8_t *marks = cache->kept[slot].marks.items;
    widen_walls(&lattice, marks);
    mark_slanting_gaps(&lattice, marks);
    lattice.marks = marks;
    return lattice;
}

// The nearest open node, up to `ring` nodes away, to which a disc of that radius can slide; or -1.
static int find_node(const Lattice *lattice, Vec2d point, double radius, int ring) {
    const NavGrid *grid = lattice->grid;
    int left = (int)floor(point.x / grid->cell.x - lattice->inset.x), best = -1;
    int top = (int)floor(point.y / grid->cell.y - lattice->inset.y);
    double least = INFINITY;
    for (int row = MAX(top + 1 - ring, 0); row <= MIN(top + ring, grid->rows - 1); row++) {
        for (int column = MAX(left + 1 - ring, 0); column <= MIN(left + ring, grid->columns - 1);
             column++) {
            int node = nav_index(grid, column, row);
            if (!lattice_is_open(lattice, node)) continue;
            Vec2d position = lattice_position(lattice, node);
            double distance = vec2d_length(vec2d_sub(position, point));
            if (distance < least && nav_is_clear(grid, point, position, radius)) {
                least = distance, best = node;
            }
        }
    }
    return best;
}

bool lattice_find_foothold(const Lattice *lattice, Vec2d point, Foothold *foothold) {
    const NavGrid *grid = lattice->grid;
    int own = nav_index_at(grid, point);
    if (grid->marks[own] & NAV_WALL) return false;
    bool fits = nav_make_room(grid, &point, lattice->radius);
    int node = !lattice->is_large ? nav_index_at(grid, point)
               : fits             ? find_node(lattice, point, lattice->radius, 2)
                                  : find_node(lattice, point, 0, 1);
    if (!fits && node < 0) return false;
    *foothold = (Foothold){fits ? point : lattice_position(lattice, node), node};
    return true;
}
