// Reading the arguments of draw calls. Each resource may be a raw handle, or the framework's table
// with one in its field `handle`. Pointers that these return are good until the binding returns.
#pragma once
#include "api/binding.h"
#include "render/cel.h"
#include "render/light.h"
#include "render/polyline.h"
#include "render/sheet.h"
#include "world/sight.h"

// The state of TOPIC_DRAW.
typedef struct {
    Key handle, r, g, b, a, spritesheet, frame;
    ARRAY(Layer *) layers; // By the slot of their handles.

    // Of the polygon, mesh, line or lighting that is being read. No Lua may run meanwhile.
    ARRAY(Vec2) vertices;
    VertexList mesh;
    ARRAY(LinePoint) line;
    ARRAY(Light) lights;
    WallList walls;
    SightOutline sight;
    ARRAY(Cel) icons; // Of the rich text that is being drawn.
} DrawState;

static inline DrawState *draw_state(lua_State *L) {
    return topic_state(L, TOPIC_DRAW);
}

static inline Render *render_of(lua_State *L) {
    return modules_of(L)->render;
}

// The slow halves of what follows. They consult metatables, and raise or warn.
SELDOM Handle convert_to_resource(lua_State *L, int index, HandleKind kind);
Color convert_to_color(lua_State *L, int index);
SELDOM float convert_to_coordinate(lua_State *L, int index);

// Whether the value is a handle of that kind, or a table with one. It may be stale.
static ALWAYS_INLINE bool value_resource(lua_State *L, Peek value, HandleKind kind,
                                         Handle *handle) {
    if (value_is_table(value)) value = peek_field(value, draw_state(L)->handle);
    return value_handle(value, kind, handle);
}

static ALWAYS_INLINE Handle check_resource(lua_State *L, int index, HandleKind kind) {
    Handle handle;
    if (value_resource(L, peek_argument(L, index), kind, &handle)) return handle;
    return convert_to_resource(L, index, kind);
}

static ALWAYS_INLINE Layer *check_layer(lua_State *L, int index) {
    Handle handle = check_resource(L, index, HANDLE_LAYER);
    Layer *layer = draw_state(L)->layers.items[handle.slot];
    if (layer->generation != handle.generation) raise_stale(L, index, HANDLE_LAYER);
    return layer;
}

// A layer whose pixels are to be read.
static inline Layer *check_source_layer(lua_State *L, int index) {
    Layer *layer = check_layer(L, index);
    layer->ever_used = true;
    return layer;
}

// The same, or NULL if the argument is something else.
static inline Layer *find_layer(lua_State *L, int index) {
    Handle handle;
    bool found = value_resource(L, peek_argument(L, index), HANDLE_LAYER, &handle);
    return found ? check_source_layer(L, index) : NULL;
}

// An image or a texture handle.
static ALWAYS_INLINE Texture *check_texture(lua_State *L, int index) {
    Texture *texture = texture_get(render_of(L), check_resource(L, index, HANDLE_TEXTURE));
    if (!texture) raise_stale(L, index, HANDLE_TEXTURE);
    return texture;
}

Sheet *check_sheet(lua_State *L, int index);

// Whether the value is a packed integer, or a table with numbers in r, g, b and perhaps a.
bool value_color(lua_State *L, Peek value, Color *color);

static inline Color check_color(lua_State *L, int index) {
    lua_Integer packed;
    if (value_integer(peek_argument(L, index), &packed)) return (Color)packed;
    return convert_to_color(L, index);
}

// Nil and false give the fallback.
static inline Color opt_color(lua_State *L, int index, Color fallback) {
    return check_flag(L, index) ? check_color(L, index) : fallback;
}

// Warns that the argument holds a number that cannot be drawn with, and returns NaN.
float reject_coordinate(lua_State *L, int index);

// A position, size or angle to draw with. One that is not finite, or is beyond
// LARGEST_FLOAT_ARGUMENT, gets a warning and becomes NaN, with which nothing is drawn.
static ALWAYS_INLINE float check_coordinate(lua_State *L, int index) {
    double number;
    bool usable =
        value_number(peek_argument(L, index), &number) && fabs(number) <= LARGEST_FLOAT_ARGUMENT;
    return usable ? (float)number : convert_to_coordinate(L, index);
}

// Nil and false give the fallback, as in `flipped and math.pi`.
static ALWAYS_INLINE float opt_coordinate(lua_State *L, int index, float fallback) {
    return check_flag(L, index) ? check_coordinate(L, index) : fallback;
}

// Two arguments, x and y.
static ALWAYS_INLINE Vec2 check_point(lua_State *L, int index) {
    float x = check_coordinate(L, index);
    return vec2(x, check_coordinate(L, index + 1));
}

// Four arguments: x, y, width and height.
static ALWAYS_INLINE Rect check_rect(lua_State *L, int index) {
    Vec2 corner = check_point(L, index), size = check_point(L, index + 2);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

#define POINT_LIST "{x1, y1, x2, y2, ...}"

// The slow half of item_coordinate. `shape` words the list for an error, as POINT_LIST does.
double convert_item(lua_State *L, int index, size_t item, const char *shape);

// An item of the flat list at `index`, from 0. One that cannot be drawn with is NaN.
static ALWAYS_INLINE float item_coordinate(lua_State *L, int index, size_t item,
                                           const char *shape) {
    double number;
    if (!value_number(peek_item(peek_argument(L, index), (lua_Integer)item + 1), &number)) {
        number = convert_item(L, index, item, shape);
    }
    return fabs(number) <= LARGEST_FLOAT_ARGUMENT ? (float)number : NAN;
}

// Nil gives the fallback.
Color field_color(Fields fields, const char *name, Color fallback);

// An item of the list of colours at `index`, from 0.
Color item_color(lua_State *L, int index, size_t item);

// Two arguments, the width and the height of an image.
Size check_size(lua_State *L, int index);

// 'rough' or 'smooth', or their other names 'nearest' and 'linear'. Anything but a string gives
// FILTER_DEFAULT, as in the original these calls ignore an extra argument.
Filter opt_filter(lua_State *L, int index);
Filter field_filter(Fields fields, const char *name);

// Loads the game's image file as a texture that --watch keeps fresh, or raises.
Handle load_texture_file(lua_State *L, const char *path, TextureOptions options);
