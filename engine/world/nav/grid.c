#include "world/nav/grid.h"

#include "base/hash.h"

#include <string.h>

size_t nav_grid_size(int columns, int rows) {
    return sizeof(NavGrid) + (size_t)(columns + 2) * (size_t)(rows + 2) * (sizeof(double) + 1);
}

NavGrid *nav_grid_init(void *block, int columns, int rows, Vec2d cell) {
    NavGrid *grid = block;
    *grid = (NavGrid){columns,
                      rows,
                      columns + 2,
                      cell,
                      .hair = 1e-6 * MIN(cell.x, cell.y),
                      .least_cost = 1,
                      .costs = (double *)(grid + 1)};
    uint64_t shape = hash_integer((uint64_t)columns << 32, (uint64_t)rows);
    grid->identity = hash_number(hash_number(shape, cell.x), cell.y);
    size_t count = nav_count(grid);
    grid->marks = (uint8_t *)(grid->costs + count);
    for (size_t i = 0; i < count; i++) grid->costs[i] = 1;
    memset(grid->marks, NAV_WALL | NAV_OPAQUE, count);
    for (int row = 0; row < rows; row++) {
        memset(grid->marks + nav_index(grid, 0, row), 0, (size_t)columns);
    }
    return grid;
}

NavCell nav_get(const NavGrid *grid, int index) {
    uint8_t mark = grid->marks[index];
    return (NavCell){mark & NAV_WALL, mark & NAV_OPAQUE, grid->costs[index]};
}

static int neighbor_of(const NavGrid *grid, int index, int which) {
    return index + (which / 3 - 1) * grid->stride + which % 3 - 1;
}

static void judge_evenness(NavGrid *grid, int index) {
    grid->marks[index] &= (uint8_t)~NAV_UNEVEN;
    for (int i = 0; i < 9 && !(grid->marks[index] & (NAV_WALL | NAV_UNEVEN)); i++) {
        int other = neighbor_of(grid, index, i);
        if (!(grid->marks[other] & NAV_WALL) && grid->costs[other] != grid->costs[index]) {
            grid->marks[index] |= NAV_UNEVEN;
        }
    }
}

static uint64_t hash_cell(int index, NavCell cell) {
    return hash_number(hash_integer(0, (uint64_t)index), cell.is_wall ? 0 : cell.cost);
}

void nav_set(NavGrid *grid, int index, NavCell cell) {
    NavCell old = nav_get(grid, index);
    grid->marks[index] =
        (uint8_t)((grid->marks[index] & NAV_UNEVEN) | (cell.is_wall ? NAV_WALL : 0) |
                  (cell.is_opaque ? NAV_OPAQUE : 0));
    if (cell.is_wall == old.is_wall && cell.cost == old.cost) return;
    grid->costs[index] = cell.cost;
    grid->identity ^= hash_cell(index, old) ^ hash_cell(index, cell);
    grid->costly += (cell.cost != 1) - (old.cost != 1);
    grid->least_cost = grid->costly ? MIN(grid->least_cost, cell.cost) : 1;
    for (int i = 0; i < 9 && (grid->costly || old.cost != 1); i++) {
        judge_evenness(grid, neighbor_of(grid, index, i));
    }
}

static bool admit_along(double *position, double size, int count, double margin) {
    double cell = floor(*position / size);
    if (!(cell >= 0 && cell < count)) return false;
    *position = CLAMP(*position, cell * size + margin, (cell + 1) * size - margin);
    return true;
}

bool nav_admit(const NavGrid *grid, Vec2d *point) {
    return admit_along(&point->x, grid->cell.x, grid->columns, 2 * grid->hair) &&
           admit_along(&point->y, grid->cell.y, grid->rows, 2 * grid->hair);
}

// The column or row of any position. What lies outside is in the ring.
static int line_at(double position, double size, int count) {
    double line = position / size + 1;
    return (int)CLAMP(line, 0, count + 1) - 1;
}

static int column_at(const NavGrid *grid, double x) {
    return line_at(x, grid->cell.x, grid->columns);
}

static int row_at(const NavGrid *grid, double y) {
    return line_at(y, grid->cell.y, grid->rows);
}

int nav_index_at(const NavGrid *grid, Vec2d point) {
    return nav_index(grid, column_at(grid, point.x), row_at(grid, point.y));
}

static Vec2d centre_of(const NavGrid *grid, int column, int row) {
    return vec2d((column + 0.5) * grid->cell.x, (row + 0.5) * grid->cell.y);
}

// From the nearest point of a cell to a point that is given from the cell's centre.
static Vec2d gap_to(const NavGrid *grid, Vec2d point) {
    Vec2d half = vec2d_scale(grid->cell, 0.5);
    return vec2d(point.x - CLAMP(point.x, -half.x, half.x),
                 point.y - CLAMP(point.y, -half.y, half.y));
}

// Whether a segment comes within `reach` of a cell. Its ends are given from the cell's centre.
static bool comes_near(const NavGrid *grid, Vec2d from, Vec2d to, double reach) {
    Vec2d half = vec2d_scale(grid->cell, 0.5), way = vec2d_sub(to, from);
    double side = from.x * way.y - from.y * way.x, square = vec2d_dot(way, way);
    double miss = fabs(side) - half.x * fabs(way.y) - half.y * fabs(way.x); // Times the length.
    if (miss > 0) {
        if (miss * miss >= reach * reach * square) return false;
        Vec2d corner = {copysign(half.x, side * way.y), copysign(half.y, -side * way.x)};
        double along = vec2d_dot(vec2d_sub(corner, from), way);
        if (along >= 0 && along <= square) return true;
    } else if (MIN(from.x, to.x) <= half.x && MAX(from.x, to.x) >= -half.x &&
               MIN(from.y, to.y) <= half.y && MAX(from.y, to.y) >= -half.y) {
        return true;
    }
    Vec2d first = gap_to(grid, from), last = gap_to(grid, to);
    return MIN(vec2d_dot(first, first), vec2d_dot(last, last)) < reach * reach;
}

typedef struct {
    Vec2d from, to;
    double reach;
    uint8_t mark;  // Of the cells that stop it.
    int spared[2]; // Indices that do not, or -1.
} Sweep;

static bool sweep_is_stopped(const NavGrid *grid, Sweep sweep) {
    // In one order, so that rounding gives the same answer both ways.
    bool rises =
        sweep.from.y > sweep.to.y || (sweep.from.y == sweep.to.y && sweep.from.x > sweep.to.x);
    Vec2d top = rises ? sweep.to : sweep.from, bottom = rises ? sweep.from : sweep.to;
    double reach = sweep.reach, height = bottom.y - top.y;
    double slope = height > grid->hair ? (bottom.x - top.x) / height : 0;
    int last_row = row_at(grid, bottom.y + reach);
    for (int row = row_at(grid, top.y - reach); row <= last_row; row++) {
        double before = row * grid->cell.y - reach - top.y;
        double after = bottom.y - (row + 1) * grid->cell.y - reach;
        double enters = top.x + slope * MAX(before, 0), leaves = bottom.x - slope * MAX(after, 0);
        int last = column_at(grid, MAX(enters, leaves) + reach);
        for (int column = column_at(grid, MIN(enters, leaves) - reach); column <= last; column++) {
            int index = nav_index(grid, column, row);
            if (!(grid->marks[index] & sweep.mark)) continue;
            if (index == sweep.spared[0] || index == sweep.spared[1]) continue;
            Vec2d centre = centre_of(grid, column, row);
            if (comes_near(grid, vec2d_sub(top, centre), vec2d_sub(bottom, centre), reach))
                return true;
        }
    }
    return false;
}

bool nav_is_clear(const NavGrid *grid, Vec2d from, Vec2d to, double radius) {
    return !sweep_is_stopped(grid,
                             (Sweep){from, to, nav_clearance(grid, radius), NAV_WALL, {-1, -1}});
}

bool nav_sees(const NavGrid *grid, Vec2d from, Vec2d to) {
    Sweep sweep = {
        from, to, grid->hair, NAV_OPAQUE, {nav_index_at(grid, from), nav_index_at(grid, to)}};
    return !sweep_is_stopped(grid, sweep);
}

// Where a line crosses the borders of cells along one axis, as shares of its length.
typedef struct {
    double next, apart;
} Crossings;

static Crossings crossings_of(double from, double to, int line, double size) {
    if (from == to) return (Crossings){INFINITY, 0};
    return (Crossings){((line + (to > from)) * size - from) / (to - from), size / fabs(to - from)};
}

double nav_line_cost(const NavGrid *grid, Vec2d from, Vec2d to) {
    double length = vec2d_length(vec2d_sub(to, from)), sum = 0;
    if (!grid->costly) return length;
    int column = column_at(grid, from.x), row = row_at(grid, from.y);
    Crossings across = crossings_of(from.x, to.x, column, grid->cell.x);
    Crossings down = crossings_of(from.y, to.y, row, grid->cell.y);
    for (double done = 0; done < 1;) {
        Crossings *nearer = across.next < down.next ? &across : &down;
        double until = MIN(nearer->next, 1);
        sum += (until - done) * grid->costs[nav_index(grid, column, row)];
        if (nearer == &across) column += to.x > from.x ? 1 : -1;
        if (nearer == &down) row += to.y > from.y ? 1 : -1;
        done = until;
        nearer->next += nearer->apart;
    }
    return sum * length;
}

// From the nearest wall to the point, if one is within reach.
static bool find_nearest_wall(const NavGrid *grid, Vec2d point, double reach, Vec2d *gap) {
    double least = reach * reach;
    int first = column_at(grid, point.x - reach), last = column_at(grid, point.x + reach);
    int last_row = row_at(grid, point.y + reach);
    for (int row = row_at(grid, point.y - reach); row <= last_row; row++) {
        for (int column = first; column <= last; column++) {
            if (!(grid->marks[nav_index(grid, column, row)] & NAV_WALL)) continue;
            Vec2d other = gap_to(grid, vec2d_sub(point, centre_of(grid, column, row)));
            if (vec2d_dot(other, other) < least) least = vec2d_dot(other, other), *gap = other;
        }
    }
    return least < reach * reach;
}

bool nav_make_room(const NavGrid *grid, Vec2d *centre, double radius) {
    enum { MOST_PUSHES = 12 };
    double clearance = nav_clearance(grid, radius);
    Vec2d point = *centre, gap = {0, 0};
    for (int pushes = 0; find_nearest_wall(grid, point, clearance, &gap); pushes++) {
        double overlap = clearance + 4 * grid->hair - vec2d_length(gap);
        point = vec2d_add(point, vec2d_scale(vec2d_unit(gap), overlap));
        if (pushes == MOST_PUSHES || !nav_admit(grid, &point)) return false;
    }
    if (!nav_is_clear(grid, *centre, point, 0)) return false;
    *centre = point;
    return true;
}
