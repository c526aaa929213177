#include "world/point_grid.h"

#define NONE UINT32_MAX

#define LARGEST_RADIUS 1e12

// A narrow margin makes searches quicker and sorts more frequent, so it follows the points' speed.
enum { LEAST_MARGIN = 1, FIRST_MARGIN = 4, MOST_MARGIN = 16 };

// Of sorting a point, in looks at one.
enum { SORTING_COST = 8 };

// Keeping points

void point_grid_clear(PointGrid *grid) {
    grid->points.count = grid->sorted_count = grid->entries.count = grid->waste = 0;
    grid->radius = 0;
    grid->margin = FIRST_MARGIN;
}

// Its slot stays until the next sort, at a position that no search finds.
void point_grid_remove(PointGrid *grid, uint32_t number) {
    if (number >= grid->entries.count || grid->entries.items[number].slot == NONE) return;
    GridEntry *entry = &grid->entries.items[number];
    grid->points.items[entry->slot] = (GridPoint){{NAN, NAN}, NONE};
    entry->slot = NONE;
}

static bool may_stay(const PointGrid *grid, const GridEntry *entry, Vec2d position) {
    if (entry->slot >= grid->sorted_count) return entry->slot != NONE;
    Vec2d strayed = vec2d_sub(position, entry->sorted_at);
    return fabs(strayed.x) <= grid->margin && fabs(strayed.y) <= grid->margin;
}

void point_grid_put(PointGrid *grid, uint32_t number, Vec2d position) {
    while (grid->entries.count <= number) array_push(&grid->entries, (GridEntry){.slot = NONE});
    GridEntry *entry = &grid->entries.items[number];
    if (may_stay(grid, entry, position)) {
        grid->points.items[entry->slot].position = position;
        return;
    }
    point_grid_remove(grid, number);
    entry->slot = (uint32_t)grid->points.count;
    array_push(&grid->points, (GridPoint){position, number});
}

// Sorting

static uint32_t *start_for(PointGrid *grid, const GridPoint *point) {
    return &grid->starts.items[lattice_bucket_at(grid->lattice, point->position)];
}

// A counting sort. Each bucket's mark is moved to its end, and comes back as the bucket fills.
static void sort_points(PointGrid *grid) {
    array_reserve(&grid->spare, grid->points.count);
    grid->spare.count = 0;
    array_each (point, &grid->points) {
        if (point->number != NONE) grid->spare.items[grid->spare.count++] = *point;
    }

    grid->lattice = lattice_for(grid->spare.count, grid->radius + grid->margin);
    size_t buckets = grid->lattice.buckets;
    array_reserve(&grid->starts, buckets + 1);
    grid->starts.count = buckets + 1;
    memset(grid->starts.items, 0, grid->starts.count * sizeof *grid->starts.items);
    array_each (point, &grid->spare) ++*start_for(grid, point);
    for (size_t i = 1; i <= buckets; i++) grid->starts.items[i] += grid->starts.items[i - 1];

    array_each (point, &grid->spare) {
        uint32_t slot = --*start_for(grid, point);
        grid->points.items[slot] = *point;
        grid->entries.items[point->number] = (GridEntry){point->position, slot};
    }
    grid->points.count = grid->sorted_count = grid->spare.count;
    grid->searches = grid->waste = 0;
}

static void fit_margin(PointGrid *grid) {
    if (grid->searches < 2 * grid->sorted_count) grid->margin *= 2;
    if (grid->searches > 8 * grid->sorted_count) grid->margin /= 2;
    grid->margin = CLAMP(grid->margin, LEAST_MARGIN, MOST_MARGIN);
}

// Cells fit the smallest radius that has been asked for.
static void sort_if_worthwhile(PointGrid *grid, double radius) {
    grid->searches++;
    grid->waste += grid->points.count - grid->sorted_count;
    if (grid->radius == 0 || grid->lattice.cell_size > 2 * (radius + grid->margin)) {
        grid->radius = MIN(radius, LARGEST_RADIUS);
        sort_points(grid);
    } else if (grid->waste > SORTING_COST * grid->sorted_count) {
        fit_margin(grid);
        sort_points(grid);
    }
}

// Searching

typedef struct {
    PointGrid *grid;
    Vec2d center;
    double radius;
} Search;

// Whether a point passes cannot be predicted, so there is no branch on it.
static ALWAYS_INLINE void sift(Search search, size_t from, size_t to) {
    const GridPoint *points = search.grid->points.items;
    uint32_t *numbers = search.grid->sifted.items;
    size_t count = search.grid->sifted.count;
    for (const GridPoint *point = points + from; point < points + to; point++) {
        numbers[count] = point->number;
        count += is_about_within(search.center, search.radius, point->position);
    }
    search.grid->sifted.count = count;
}

static void sift_sorted(Search search) {
    const PointGrid *grid = search.grid;
    Lattice lattice = grid->lattice;
    double size = lattice.cell_size, reach = (search.radius + grid->margin) * 1.000001;
    Vec2d center = search.center;
    int32_t left = cell_of(center.x - reach, size), right = cell_of(center.x + reach, size);
    int32_t top = cell_of(center.y - reach, size), bottom = cell_of(center.y + reach, size);
    if ((uint32_t)MAX(right - left, bottom - top) >= lattice_span(lattice)) {
        sift(search, 0, grid->sorted_count);
        return;
    }
    const uint32_t *starts = grid->starts.items;
    for (int32_t row = top; row <= bottom; row++) {
        size_t first = lattice_bucket(lattice, left, row), end = first + (size_t)(right - left) + 1;
        sift(search, starts[first], starts[MIN(end, lattice.buckets)]);
        if (end > lattice.buckets) sift(search, 0, starts[end - lattice.buckets]);
    }
}

static int compare_numbers(const void *a, const void *b) {
    return *(const uint32_t *)a < *(const uint32_t *)b ? -1 : 1;
}

static const NumberList *in_rising_order(PointGrid *grid) {
    size_t count = grid->sifted.count;
    uint32_t *numbers = grid->sifted.items;
    if (count > 64) {
        qsort(numbers, count, sizeof *numbers, compare_numbers);
        return &grid->sifted;
    }
    // For a few, counting what comes before each is quickest: it has no branch to mispredict.
    // They go four at a time, and the padding lands just past the end.
    typedef int32_t Four __attribute__((vector_size(16)));
    array_reserve(&grid->found, count + 3);
    grid->found.count = count;
    for (size_t i = count; i < count + 3; i++) numbers[i] = INT32_MAX;
    for (size_t i = 0; i < count; i += 4) {
        Four these, ranks = {0};
        memcpy(&these, numbers + i, sizeof these);
        for (size_t j = 0; j < count; j++) ranks -= these > (int32_t)numbers[j];
        for (int lane = 0; lane < 4; lane++) grid->found.items[ranks[lane]] = numbers[i + lane];
    }
    return &grid->found;
}

const NumberList *point_grid_search(PointGrid *grid, Vec2d center, double radius) {
    ASSERT(radius > 0);
    sort_if_worthwhile(grid, radius);
    array_reserve(&grid->sifted, grid->points.count + 3);
    grid->sifted.count = 0;
    Search search = {grid, center, radius};
    sift_sorted(search);
    sift(search, grid->sorted_count, grid->points.count);
    return in_rising_order(grid);
}

void point_grid_free(PointGrid *grid) {
    array_free(&grid->points);
    array_free(&grid->spare);
    array_free(&grid->starts);
    array_free(&grid->entries);
    array_free(&grid->sifted);
    array_free(&grid->found);
}
