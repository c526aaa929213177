// Numbered points that move about, sorted into square cells so that those near a place are found
// quickly. The grid sorts itself again whenever that saves time; what it finds never depends on it.
#pragma once
#include "base/array.h"
#include "world/lattice.h"

typedef struct {
    Vec2d position;
    uint32_t number;
} GridPoint;

// Where the point with a number is kept.
typedef struct {
    Vec2d sorted_at;
    uint32_t slot; // In `points`.
} GridEntry;

typedef ARRAY(uint32_t) NumberList;

// The points of a run of buckets lie side by side in memory. A point that has strayed beyond the
// margin from where it was sorted is loose, and every search looks at it. All zero is an empty
// grid.
typedef struct {
    Lattice lattice;
    double radius, margin;          // Cells fit their sum.
    ARRAY(GridPoint) points, spare; // The sorted, and then the loose.
    size_t sorted_count;
    NumberList starts;        // Where each bucket begins in `points`, and where the last ends.
    ARRAY(GridEntry) entries; // By number.
    size_t searches, waste;   // Since the last sort. The second counts looks at loose points.
    NumberList sifted, found;
} PointGrid;

// Whether a point is inside a circle or very nearly, which takes no square root to tell.
static inline bool is_about_within(Vec2d center, double radius, Vec2d point) {
    Vec2d way = vec2d_sub(center, point);
    return vec2d_dot(way, way) <= radius * radius * 1.000001;
}

void point_grid_clear(PointGrid *grid);

// Adds or moves a point. Numbers should be small, as the grid keeps an entry for each.
void point_grid_put(PointGrid *grid, uint32_t number, Vec2d position);

// Does nothing if there is no such point.
void point_grid_remove(PointGrid *grid, uint32_t number);

static inline Vec2d point_grid_position(const PointGrid *grid, uint32_t number) {
    return grid->points.items[grid->entries.items[number].slot].position;
}

// The rising numbers of the points that are about within the circle; good until the next search.
const NumberList *point_grid_search(PointGrid *grid, Vec2d center, double radius);

void point_grid_free(PointGrid *grid);
