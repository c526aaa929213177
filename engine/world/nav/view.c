// Shadow casting, an eighth of the circle at a time. Slopes are quotients of small integers, which
// division rounds alike whenever they are equal, so every comparison is exact.
#include "world/nav/view.h"

typedef struct {
    NavView *view;
    const NavGrid *grid;
    Vec2i eye, ahead, aside;
    double range;
} Octant;

void nav_view_free(NavView *view) {
    array_free(&view->cells);
    array_free(&view->beams);
}

// From the eye.
static Vec2i offset_of(const Octant *octant, int depth, int side) {
    return (Vec2i){depth * octant->ahead.x + side * octant->aside.x,
                   depth * octant->ahead.y + side * octant->aside.y};
}

// The cell's number, or -1 outside the grid.
static int number_of(const Octant *octant, Vec2i offset) {
    const NavGrid *grid = octant->grid;
    int column = octant->eye.x + offset.x, row = octant->eye.y + offset.y;
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? row * grid->columns + column : -1;
}

static bool is_opaque(const Octant *octant, int depth, int side) {
    Vec2i offset = offset_of(octant, depth, side);
    if (number_of(octant, offset) < 0) return true;
    int index = nav_index(octant->grid, octant->eye.x + offset.x, octant->eye.y + offset.y);
    return octant->grid->marks[index] & NAV_OPAQUE;
}

static bool is_in_range(const Octant *octant, Vec2i offset) {
    Vec2d way = {offset.x * octant->grid->cell.x, offset.y * octant->grid->cell.y};
    return vec2d_dot(way, way) <= octant->range * octant->range;
}

static void show(const Octant *octant, int depth, int side) {
    Vec2i offset = offset_of(octant, depth, side);
    int number = number_of(octant, offset);
    if (number >= 0 && is_in_range(octant, offset)) array_push(&octant->view->cells, number);
}

// The centres of a room's walls hide each other, so a wall shows when the floor before it does.
static void show_with_walls(const Octant *octant, int depth, int side) {
    show(octant, depth, side);
    if (depth > 0 && is_opaque(octant, depth, side)) return;
    for (int i = 1; i < 4; i++) {
        if (is_opaque(octant, depth + i / 2, side + i % 2))
            show(octant, depth + i / 2, side + i % 2);
    }
}

// Shows what a beam meets in one row, and adds the parts of it that pass.
static void cast_through_row(const Octant *octant, int depth, Beam beam) {
    int first = (int)(beam.low * (depth - 0.5) - 0.5),
        last = (int)(beam.high * (depth + 0.5) + 1.5);
    for (int side = MAX(first, 0); side <= MIN(last, depth + 1) && beam.low < beam.high; side++) {
        double centre = (double)side / depth;
        if (side <= depth && beam.low < centre && centre < beam.high)
            show_with_walls(octant, depth, side);
        if (!is_opaque(octant, depth, side)) continue;
        Beam shadow = {(side - 0.5) / (depth + 0.5), (side + 0.5) / (depth - 0.5)};
        Beam before = {beam.low, MIN(beam.high, shadow.low)};
        if (before.low < before.high && before.high > 0) array_push(&octant->view->beams, before);
        beam.low = MAX(beam.low, shadow.high);
    }
    if (beam.low < beam.high && beam.low < 1) array_push(&octant->view->beams, beam);
}

static void cast(const Octant *octant) {
    NavView *view = octant->view;
    show_with_walls(octant, 0, 0);
    view->beams.count = 0;
    array_push(&view->beams, (Beam){-1, is_opaque(octant, 0, 1) ? 1 : 2});
    for (int depth = 1; view->beams.count && is_in_range(octant, offset_of(octant, depth, 0));
         depth++) {
        size_t count = view->beams.count;
        for (size_t i = 0; i < count; i++) cast_through_row(octant, depth, view->beams.items[i]);
        view->beams.count -= count;
        memmove(view->beams.items, view->beams.items + count, view->beams.count * sizeof(Beam));
    }
}

void nav_find_view(NavView *view, const NavGrid *grid, Vec2d eye, double range) {
    view->cells.count = 0;
    if (!nav_admit(grid, &eye)) return;
    Octant octant = {view, grid, nav_place(grid, nav_index_at(grid, eye)), .range = range};
    for (int i = 0; i < 8; i++) {
        Vec2i across = {i & 1 ? -1 : 1, 0}, down = {0, i & 2 ? -1 : 1};
        octant.ahead = i & 4 ? down : across;
        octant.aside = i & 4 ? across : down;
        cast(&octant);
    }
}
