// Walks a map's layers, which are the game's tables and may have changed since the last frame. No
// Lua runs and nothing is allocated in Lua meanwhile, so the tables are read in place.
#include "api/draw/arguments.h"
#include "api/world/maps.h"
#include "world/tilemap_draw.h"

enum { MAX_GROUP_DEPTH = 64 };

typedef struct {
    lua_State *L;
    const MapState *keys;
    Layer *target;
    const TileMap *map;
    TileOrder order;
    int64_t milliseconds;
    Vec2 from_origin; // To the middle of the view, from where parallax has no effect.
} Drawing;

// What a layer has from itself and from the groups around it.
typedef struct {
    bool visible;
    Vec2 offset, parallax;
    float channels[4];
    int depth;
} Look;

static double number_in(lua_State *L, Peek table, Key key, double fallback) {
    Peek value = peek_field(table, key);
    double number = fallback;
    if (!value_is_nil(value) &&
        !(value_number(value, &number) && fabs(number) <= LARGEST_FLOAT_ARGUMENT)) {
        raise_error(L, "every '%s' in the map must be a finite number", key_name(key));
    }
    return number;
}

static Vec2 pair_in(lua_State *L, Peek table, Key x, Key y, float fallback) {
    float first = (float)number_in(L, table, x, fallback);
    return vec2(first, (float)number_in(L, table, y, fallback));
}

static bool flag_in(Peek table, Key key) {
    return value_is_truthy(peek_field(table, key));
}

static Look tinted(Look look, Color tint) {
    for (int i = 0; i < 4; i++) look.channels[i] *= (float)(tint >> (24 - 8 * i) & 255) / 255;
    return look;
}

// Layers and objects both have these fields.
static Look faded(const Drawing *drawing, Look look, Peek table) {
    double opacity = number_in(drawing->L, table, drawing->keys->opacity, 1);
    look.channels[3] *= (float)CLAMP(opacity, 0, 1);
    look.visible = look.visible && flag_in(table, drawing->keys->visible);
    return look;
}

static void check_depth(lua_State *L, int depth) {
    if (depth > MAX_GROUP_DEPTH) raise_error(L, "one of the map's groups contains itself");
}

static Look look_within(const Drawing *drawing, Look look, Peek layer) {
    lua_State *L = drawing->L;
    const MapState *keys = drawing->keys;
    check_depth(L, ++look.depth);
    Vec2 parallax = pair_in(L, layer, keys->parallax_x, keys->parallax_y, 1);
    look.parallax = vec2(look.parallax.x * parallax.x, look.parallax.y * parallax.y);
    look.offset = vec2_add(look.offset, pair_in(L, layer, keys->offset_x, keys->offset_y, 0));
    Color tint = COLOR_WHITE;
    if (flag_in(layer, keys->tint) && !value_color(L, peek_field(layer, keys->tint), &tint)) {
        raise_error(L, "every 'tint' in the map must be a colour or nil");
    }
    return faded(drawing, tinted(look, tint), layer);
}

// Adds the groups around a layer that is drawn by itself.
static Look look_around(const Drawing *drawing, Look look, Peek layer) {
    Peek parent = peek_field(layer, drawing->keys->parent);
    for (; value_is_table(parent); parent = peek_field(parent, drawing->keys->parent)) {
        look = look_within(drawing, look, parent);
    }
    return look;
}

static TilePaint paint_of(const Drawing *drawing, Look look) {
    TilePaint paint = {.offset = look.offset, .milliseconds = drawing->milliseconds};
    paint.offset.x += drawing->from_origin.x * (1 - look.parallax.x);
    paint.offset.y += drawing->from_origin.y * (1 - look.parallax.y);
    for (int i = 0; i < 4; i++)
        paint.tint = paint.tint << 8 | (Color)(look.channels[i] * 255 + .5f);
    return paint;
}

static void draw_object(const Drawing *drawing, Look look, Peek object) {
    lua_State *L = drawing->L;
    const MapState *keys = drawing->keys;
    lua_Integer number;
    if (!value_is_table(object) || !value_integer(peek_field(object, keys->tile), &number)) return;
    const Tile *tile = number == (uint32_t)number ? tilemap_tile(drawing->map, number) : NULL;
    if (!tile) raise_error(L, "an object has tile %lld, which is in no tileset", number);
    look = faded(drawing, look, object);
    if (!look.visible) return;
    Vec2 centre = pair_in(L, object, keys->x, keys->y, 0);
    Vec2 size = pair_in(L, object, keys->width, keys->height, 0);
    if (flag_in(object, keys->flip_x)) size.x = -size.x;
    if (flag_in(object, keys->flip_y)) size.y = -size.y;
    float angle = (float)number_in(L, object, keys->rotation, 0);
    draw_tile(drawing->target, drawing->map, tile, centre, size, angle, paint_of(drawing, look));
}

static lua_Integer length_of(Peek list) {
    return value_is_table(list) ? (lua_Integer)peek_length(list) : 0;
}

static void draw_objects(const Drawing *drawing, Look look, Peek layer) {
    const MapState *keys = drawing->keys;
    Peek objects = peek_field(layer, keys->objects);
    Vec2 included = pair_in(drawing->L, layer, keys->loaded_offset_x, keys->loaded_offset_y, 0);
    look.offset = vec2_sub(look.offset, included);
    for (lua_Integer i = 1, count = length_of(objects); i <= count; i++) {
        draw_object(drawing, look, peek_item(objects, i));
    }
}

static void draw_layers(const Drawing *drawing, Look look, Peek owner);

static void draw_layer(const Drawing *drawing, Look look, Peek layer) {
    const MapState *keys = drawing->keys;
    look = look_within(drawing, look, layer);
    if (!look.visible || look.channels[3] == 0) return;
    TilePaint paint = paint_of(drawing, look);
    const Grid *grid = value_grid(drawing->L, drawing->map, layer);
    if (grid) draw_tile_grid(drawing->target, drawing->map, grid, drawing->order, paint);
    Handle image;
    if (value_resource(drawing->L, peek_field(layer, keys->image), HANDLE_TEXTURE, &image)) {
        draw_repeating_image(drawing->target, image, flag_in(layer, keys->repeat_x),
                             flag_in(layer, keys->repeat_y), paint);
    }
    draw_objects(drawing, look, layer);
    draw_layers(drawing, look, layer);
}

static void draw_layers(const Drawing *drawing, Look look, Peek owner) {
    Peek layers = peek_field(owner, drawing->keys->layers);
    for (lua_Integer i = 1, count = length_of(layers); i <= count; i++) {
        if (value_is_table(peek_item(layers, i))) draw_layer(drawing, look, peek_item(layers, i));
    }
}

static int64_t milliseconds_of(lua_State *L, Peek map) {
    return (int64_t)floor(number_in(L, map, map_state(L)->time, 0) * 1000 + 1e-6);
}

static int l_layer_tilemap(lua_State *L) {
    Drawing drawing = {.L = L, .keys = map_state(L), .target = check_layer(L, 1)};
    Look look = {.visible = true, .parallax = {1, 1}, .channels = {1, 1, 1, 1}};
    look = tinted(look, opt_color(L, 4, COLOR_WHITE));
    drawing.map = check_map(L, 2);
    if (!is_absent(L, 3)) check_map_layer(L, 3, 2);

    const MapState *keys = drawing.keys;
    Peek map = peek_argument(L, 2), only = peek_argument(L, 3);
    Rect view = layer_visible_rect(drawing.target);
    Vec2 origin = pair_in(L, map, keys->parallax_origin_x, keys->parallax_origin_y, 0);
    drawing.from_origin = vec2_sub(vec2(view.x + view.width / 2, view.y + view.height / 2), origin);
    drawing.order = (TileOrder){flag_in(map, keys->leftward), flag_in(map, keys->upward)};
    drawing.milliseconds = milliseconds_of(L, map);
    if (value_is_nil(only)) {
        draw_layers(&drawing, look, map);
    } else {
        draw_layer(&drawing, look_around(&drawing, look, only), only);
    }
    return 0;
}

static int l_layer_tile(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    Vec2 centre = check_point(L, 4);
    TilePaint paint = {.tint = opt_color(L, 6, COLOR_WHITE)};
    const TileMap *map = check_map(L, 2);
    const Tile *tile = check_tile(L, 3, map);
    paint.milliseconds = milliseconds_of(L, peek_argument(L, 2));
    draw_tile(layer, map, tile, centre, tile->size, 0, paint);
    return 0;
}

void open_tilemap_drawing(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(layer_tilemap), BINDING(layer_tile), {0}};
    define_natives(L, "tilemap", "", functions);
}
