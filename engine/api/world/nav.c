// Paths and sight. A nav is the game's table, and its grid a userdata in it, which Lua frees.
#include "api/topics.h"
#include "api/world/maps.h"
#include "world/nav/search.h"
#include "world/nav/view.h"

#define GRID_METATABLE "anchor.nav_grid"

// It lies outside the heap, and the state of TOPIC_NAV points to it.
typedef struct {
    NavSearch search;
    NavView view;
} Workspace;

typedef struct {
    NavGrid *grid;
    Vec2d origin;
    Vec2d first; // The column and the row of its top left cell.
} Nav;

static Workspace *workspace_of(lua_State *L) {
    return *(Workspace **)topic_state(L, TOPIC_NAV);
}

// The first argument.
static Nav check_nav(lua_State *L) {
    Fields fields = state_fields(L, 1, "the nav's %s");
    Nav nav = {0};
    if (lua_istable(L, 1)) {
        push_field(fields, "_grid");
        nav.grid = luaL_testudata(L, -1, GRID_METATABLE);
        bool is_whole = nav.grid && lua_rawlen(L, -1) > sizeof(NavGrid) &&
                        (void *)nav.grid->costs == nav.grid + 1;
        if (!is_whole) nav.grid = NULL;
        lua_pop(L, 1);
    }
    if (!nav.grid) raise_expected(L, 1, "a nav from nav_new or nav_from_map");
    nav.origin.x = field_required(fields, "x", ANY_FLOAT);
    nav.origin.y = field_required(fields, "y", ANY_FLOAT);
    nav.first.x = floor(field_required(fields, "first_column", (Interval){-1e9, 1e9, NULL}));
    nav.first.y = floor(field_required(fields, "first_row", (Interval){-1e9, 1e9, NULL}));
    return nav;
}

// From the nav's top left.
static Vec2d check_point(lua_State *L, int index, const Nav *nav) {
    double x = check_finite(L, index);
    return vec2d_sub(vec2d(x, check_finite(L, index + 1)), nav->origin);
}

static double opt_radius(lua_State *L, int index) {
    opt_non_negative(L, index, 0);
    return opt_number(L, index, 0);
}

static double opt_range(lua_State *L, int index) {
    double range = opt_number(L, index, INFINITY);
    if (!(range >= 0)) raise_expected(L, index, "0 or more");
    return range;
}

// A cost, and after it whether the cell is opaque.
static NavCell check_cell(lua_State *L, int index) {
    NavCell cell = {.is_wall = lua_isboolean(L, index) && !lua_toboolean(L, index), .cost = 1};
    if (!cell.is_wall) cell.cost = lua_tonumber(L, index);
    if (!(cell.cost >= NAV_LEAST_COST && cell.cost <= NAV_MOST_COST)) {
        raise_expected(L, index, "a number from 0.001 to 1,000,000, or false for a wall");
    }
    cell.is_opaque = is_absent(L, index + 1) ? cell.is_wall : check_flag(L, index + 1);
    return cell;
}

static int check_line(lua_State *L, int index, double first, int count) {
    return check_int_between(L, index, (int)first, (int)first + count - 1) - (int)first;
}

static double check_cell_size(lua_State *L, int index) {
    double size = check_number(L, index);
    if (!(size >= 1e-3 && size <= 1e6)) raise_expected(L, index, "from 0.001 to 1,000,000");
    return size;
}

static int l_nav_new(lua_State *L) {
    int columns = check_int_between(L, 1, 1, NAV_MOST_SIDE);
    int rows = check_int_between(L, 2, 1, NAV_MOST_SIDE);
    Vec2d cell = {.x = check_cell_size(L, 3)};
    cell.y = is_absent(L, 4) ? cell.x : check_cell_size(L, 4);
    if (columns * rows > NAV_MOST_CELLS) {
        raise_error(L, "%d by %d is more than 16,777,216 cells; use larger ones", columns, rows);
    }
    lua_createtable(L, 0, 9);
    set_integer(L, "x", 0);
    set_integer(L, "y", 0);
    set_integer(L, "first_column", 0);
    set_integer(L, "first_row", 0);
    set_integer(L, "columns", columns);
    set_integer(L, "rows", rows);
    set_number(L, "cell_width", cell.x);
    set_number(L, "cell_height", cell.y);
    nav_grid_init(push_scratch(L, 1, nav_grid_size(columns, rows)), columns, rows, cell);
    luaL_setmetatable(L, GRID_METATABLE);
    lua_setfield(L, -2, "_grid");
    return 1;
}

static int l_nav_set_cost(lua_State *L) {
    Nav nav = check_nav(L);
    int column = check_line(L, 2, nav.first.x, nav.grid->columns);
    int row = check_line(L, 3, nav.first.y, nav.grid->rows);
    nav_set(nav.grid, nav_index(nav.grid, column, row), check_cell(L, 4));
    return 0;
}

static int l_nav_get_cost(lua_State *L) {
    Nav nav = check_nav(L);
    double column = (double)check_integer(L, 2) - nav.first.x;
    double row = (double)check_integer(L, 3) - nav.first.y;
    NavCell cell = nav_get(nav.grid, nav_index(nav.grid, (int)CLAMP(column, -1, nav.grid->columns),
                                               (int)CLAMP(row, -1, nav.grid->rows)));
    if (cell.is_wall) {
        lua_pushboolean(L, false);
    } else if (cell.cost == floor(cell.cost)) {
        lua_pushinteger(L, (lua_Integer)cell.cost);
    } else {
        lua_pushnumber(L, cell.cost);
    }
    lua_pushboolean(L, cell.is_opaque);
    return 2;
}

static int l_nav_path(lua_State *L) {
    Nav nav = check_nav(L);
    Vec2d from = check_point(L, 2, &nav), to = check_point(L, 4, &nav);
    NavSearch *search = &workspace_of(L)->search;
    double cost;
    if (!nav_find_path(search, nav.grid, from, to, opt_radius(L, 6), &cost))
        return lua_pushnil(L), 1;
    int count = (int)search->points.count;
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        if (i == 0 || i == count - 1) { // Exactly as they were given.
            int index = i ? 4 : 2;
            push_vec2d(L, vec2d(check_number(L, index), check_number(L, index + 1)));
        } else {
            push_vec2d(L, vec2d_add(search->points.items[i], nav.origin));
        }
        lua_rawseti(L, -3, 2 * i + 2);
        lua_rawseti(L, -2, 2 * i + 1);
    }
    lua_pushnumber(L, cost);
    return 2;
}

static int l_nav_is_clear(lua_State *L) {
    Nav nav = check_nav(L);
    Vec2d from = check_point(L, 2, &nav), to = check_point(L, 4, &nav);
    double radius = opt_radius(L, 6);
    lua_pushboolean(L, nav_admit(nav.grid, &from) && nav_admit(nav.grid, &to) &&
                           nav_is_clear(nav.grid, from, to, radius));
    return 1;
}

static int l_nav_sees(lua_State *L) {
    Nav nav = check_nav(L);
    Vec2d from = check_point(L, 2, &nav), to = check_point(L, 4, &nav);
    lua_pushboolean(L, nav_admit(nav.grid, &from) && nav_admit(nav.grid, &to) &&
                           nav_sees(nav.grid, from, to));
    return 1;
}

// For values by the numbers of so many of the grid's cells.
static void push_cell_table(lua_State *L, const NavGrid *grid, size_t count) {
    int all = grid->columns * grid->rows;
    bool is_dense = count > (size_t)all / 4;
    lua_createtable(L, is_dense ? all : 0, is_dense ? 1 : (int)count);
}

static int l_nav_flow_field(lua_State *L) {
    Nav nav = check_nav(L);
    const NavGrid *grid = nav.grid;
    Vec2d goal = check_point(L, 2, &nav);
    double radius = opt_radius(L, 4), range = opt_range(L, 5), angles[3][3];
    NavSearch *search = &workspace_of(L)->search;
    Vec2d origin = vec2d_add(nav_find_flow(search, grid, goal, radius, range), nav.origin);
    for (int i = 0; i < ALL_STEPS; i++) {
        Vec2i step = lattice_steps[i];
        angles[step.y + 1][step.x + 1] = atan2(step.y * grid->cell.y, step.x * grid->cell.x);
    }
    lua_createtable(L, 0, 8);
    set_number(L, "origin_x", origin.x);
    set_number(L, "origin_y", origin.y);
    set_number(L, "cell_w", grid->cell.x);
    set_number(L, "cell_h", grid->cell.y);
    set_integer(L, "cols", grid->columns);
    set_integer(L, "rows", grid->rows);
    push_cell_table(L, grid, search->arrows.count);
    push_cell_table(L, grid, search->arrows.count);
    array_each (arrow, &search->arrows) {
        lua_pushnumber(L, arrow->cost);
        lua_rawseti(L, -2, arrow->number);
        if (!arrow->step.x && !arrow->step.y) continue;
        lua_pushnumber(L, angles[arrow->step.y + 1][arrow->step.x + 1]);
        lua_rawseti(L, -3, arrow->number);
    }
    lua_setfield(L, -3, "costs");
    lua_setfield(L, -2, "angles");
    return 1;
}

static int l_nav_field_of_view(lua_State *L) {
    Nav nav = check_nav(L);
    Vec2d eye = check_point(L, 2, &nav);
    NavView *view = &workspace_of(L)->view;
    nav_find_view(view, nav.grid, eye, opt_range(L, 4));
    push_cell_table(L, nav.grid, view->cells.count);
    array_each (cell, &view->cells) {
        lua_pushboolean(L, true);
        lua_rawseti(L, -2, *cell);
    }
    return 1;
}

static int l_fill(lua_State *L) {
    Nav nav = check_nav(L);
    const Grid *tiles = NULL;
    if (!is_absent(L, 4)) {
        const TileMap *map = check_map(L, 4);
        check_table(L, 5);
        tiles = check_grid(L, 5, map);
    }
    check_table(L, 2);
    check_table(L, 3);
    lua_settop(L, 5);
    for (int row = 0; row < nav.grid->rows; row++) {
        for (int column = 0; column < nav.grid->columns; column++) {
            Cell cell =
                tiles ? grid_get(tiles, (int)nav.first.x + column, (int)nav.first.y + row) : 0;
            if (lua_rawgeti(L, 2, cell_tile(cell)) != LUA_TNIL) {
                lua_rawgeti(L, 3, cell_tile(cell));
                nav_set(nav.grid, nav_index(nav.grid, column, row), check_cell(L, 6));
            }
            lua_settop(L, 5);
        }
    }
    return 0;
}

static void release_workspace(void *state) {
    Workspace *workspace = *(Workspace **)state;
    nav_search_free(&workspace->search);
    nav_view_free(&workspace->view);
    free(workspace);
}

void open_nav(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(nav_new),        BINDING(nav_set_cost),      BINDING(nav_get_cost),
        BINDING(nav_path),       BINDING(nav_is_clear),      BINDING(nav_sees),
        BINDING(nav_flow_field), BINDING(nav_field_of_view), {0}};
    static const luaL_Reg helpers[] = {BINDING(fill), {0}};
    *(Workspace **)topic_create(L, TOPIC_NAV, sizeof(Workspace *), release_workspace) =
        NEW(Workspace);
    luaL_newmetatable(L, GRID_METATABLE);
    lua_pop(L, 1);
    define_natives(L, "nav", "", functions);
    define_natives(L, "nav", "nav.", helpers);
}
