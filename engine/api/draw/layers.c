#include "api/draw/arguments.h"
#include "api/draw/parts.h"
#include "render/clip.h"
#include "render/frame.h"
#include "render/paint.h"
#include "render/sightings.h"

static const char *const filter_names[] = {"rough", "smooth", NULL};

typedef struct {
    Filter filter;
    Size size; // Zero leaves it as it is,
    int kind;  // and so does -1.
} LayerWishes;

static int field_side(Fields options, const char *name) {
    const Interval sides = {1, IMAGE_MAX_SIDE, "a whole number from 1 to 16384"};
    double side = field_number(options, name, sides, 0);
    if (side != floor(side)) raise_outside(options, name, sides);
    return (int)side;
}

static LayerWishes check_layer_options(lua_State *L, int index) {
    static const char *const names[] = {"filter", "width", "height", "native", "subpixel", NULL};
    Fields options = opt_options(L, index, "layer option", names);
    LayerWishes wishes = {.filter = field_filter(options, "filter")};
    wishes.size.width = field_side(options, "width");
    wishes.size.height = field_side(options, "height");
    if (!wishes.size.width != !wishes.size.height) {
        raise_argument(L, index, "must have both a width and a height, or neither");
    }
    bool native = field_flag(options, "native", false);
    bool subpixel = field_flag(options, "subpixel", false);
    if (native && subpixel) {
        raise_argument(
            L, index,
            "cannot have both native and subpixel: a native layer scrolls smoothly as it is");
    }
    wishes.kind = native ? LAYER_NATIVE : subpixel ? LAYER_SUBPIXEL : LAYER_PLAIN;
    return wishes;
}

static int l_layer_create(lua_State *L) {
    const char *name = check_string(L, 1);
    LayerWishes wishes = {opt_filter(L, 2), .kind = -1};
    if (lua_istable(L, 2)) wishes = check_layer_options(L, 2);
    if (!is_absent(L, 3) || !is_absent(L, 4)) wishes.size = check_size(L, 3);
    check_started(L);

    DrawState *state = draw_state(L);
    Layer *layer = layer_named(render_of(L), name);
    if ((size_t)layer->number == state->layers.count) array_push(&state->layers, layer);
    if (wishes.filter != FILTER_DEFAULT) layer->filter = wishes.filter;
    Error error;
    if (!layer_reshape(layer, wishes.size.width ? wishes.size : layer->size,
                       wishes.kind < 0 ? layer->kind : (LayerKind)wishes.kind, &error)) {
        raise_error(L, "cannot make the layer '%s': %s", name, error.message);
    }
    push_handle(L, HANDLE_LAYER, (Handle){(uint32_t)layer->number, layer->generation});
    return 1;
}

static int l_layer_resize(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    Error error;
    if (layer_resize(layer, check_size(L, 2), &error)) return 0;
    raise_error(L, "cannot resize the layer '%s': %s", layer->name, error.message);
}

static int l_layer_get_size(lua_State *L) {
    const Layer *layer = check_layer(L, 1);
    lua_pushinteger(L, layer->size.width);
    lua_pushinteger(L, layer->size.height);
    return 2;
}

static int l_sight_widget(lua_State *L) {
    render_sight_widget(render_of(L), check_rect(L, 1));
    return 0;
}

// Gives the layer's name.
static int l_destroy(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    note_unload(L);
    layer_destroy(layer);
    lua_pushstring(L, layer->name);
    return 1;
}

static int l_layer_snap(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    if (layer->kind != LAYER_SUBPIXEL)
        raise_argument(L, 1, "must be a layer that was made with {subpixel = true}");
    layer_snap(layer);
    return 0;
}

static int l_layer_render(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    bool clear_first = is_absent(L, 2) || check_flag(L, 2);
    if (clear_first && layer->unseen) {
        warn_once(L,
                  "layer_render wipes what was just painted on the layer '%s', unseen; render "
                  "it once, or paint over it with layer_render(layer, false)",
                  layer->name);
    }
    if (paint_layer(layer, clear_first)) return 0;
    raise_error(
        L, "the layer '%s' was given more than %d draws, or %d polygon edges and vertices, at once",
        layer->name, QUEUE_LIMIT, EDGE_LIMIT);
}

static int l_layer_clear(lua_State *L) {
    paint_clear(check_layer(L, 1));
    return 0;
}

static int l_layer_draw(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    float x = opt_coordinate(L, 2, 0), y = opt_coordinate(L, 3, 0);
    if (frame_add_layer(layer, vec2(x, y))) return 0;
    raise_error(L, "a frame can be made of at most %d layers", QUEUE_LIMIT);
}

static int l_layer_get_texture(lua_State *L) {
    const Layer *layer = check_source_layer(L, 1);
    lua_pushinteger(L, launch_has_shaders(launch_of(L)) ? layer->number + 1 : 0);
    return 1;
}

static int l_layer_reset_effects(lua_State *L) {
    paint_undo_effect(check_layer(L, 1));
    return 0;
}

static int l_layer_push(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    float x = opt_coordinate(L, 2, 0), y = opt_coordinate(L, 3, 0);
    float angle = opt_coordinate(L, 4, 0);
    float scale_x = opt_coordinate(L, 5, 1), scale_y = opt_coordinate(L, 6, 1);
    Transform local = transform_of(vec2(x, y), angle, vec2(scale_x, scale_y));
    if (layer_push(layer, &local)) return 0;
    raise_error(L, "the layer '%s' is %d pushes deep; each layer_push needs a layer_pop",
                layer->name, LAYER_MAX_DEPTH);
}

static int l_layer_pop(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    if (!layer_pop(layer))
        warn_once(L, "layer_pop: the layer '%s' has no push to undo", layer->name);
    return 0;
}

static int l_layer_clip_push(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    if (clip_push(layer, check_rect(L, 2))) return 0;
    raise_error(L, "the layer '%s' is %d clips deep; each layer_clip_push needs a layer_clip_pop",
                layer->name, CLIP_MAX_DEPTH);
}

static int l_layer_clip_pop(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    if (!clip_pop(layer))
        warn_once(L, "layer_clip_pop: the layer '%s' has no clip to undo", layer->name);
    return 0;
}

static int l_layer_set_blend_mode(lua_State *L) {
    static const char *const names[] = {"alpha",    "additive", "multiply", "screen",
                                        "subtract", "replace",  NULL};
    Layer *layer = check_layer(L, 1);
    layer->blend = (Blend)check_choice(L, 2, names);
    return 0;
}

static int queue_stencil(lua_State *L, Stencil mode) {
    layer_command(check_layer(L, 1), (Command){.type = COMMAND_STENCIL, .stencil = mode});
    return 0;
}

static int l_layer_stencil_mask(lua_State *L) {
    return queue_stencil(L, STENCIL_MASK);
}

static int l_layer_stencil_test(lua_State *L) {
    return queue_stencil(L, STENCIL_TEST);
}

static int l_layer_stencil_test_inverse(lua_State *L) {
    return queue_stencil(L, STENCIL_TEST_INVERSE);
}

static int l_layer_stencil_off(lua_State *L) {
    return queue_stencil(L, STENCIL_OFF);
}

static int l_set_filter_mode(lua_State *L) {
    render_set_filter(render_of(L), (Filter)check_choice(L, 1, filter_names));
    return 0;
}

static int l_get_filter_mode(lua_State *L) {
    lua_pushstring(L, filter_names[render_filter(render_of(L))]);
    return 1;
}

static int l_rgba(lua_State *L) {
    Color color = 0;
    for (int i = 1; i <= 3; i++) color = color << 8 | (uint8_t)check_integer(L, i);
    lua_pushinteger(L, color << 8 | (uint8_t)opt_integer(L, 4, 255));
    return 1;
}

// Gives {name, depth, drawn, rendered, used} for each layer, oldest first.
static int l_layer_states(lua_State *L) {
    lua_newtable(L);
    const Layer *layer;
    for (size_t i = 0; (layer = layer_numbered(render_of(L), i)); i++) {
        if (!layer_is_alive(layer)) continue;
        lua_createtable(L, 0, 4);
        set_string(L, "name", layer->name);
        set_integer(L, "depth", (lua_Integer)layer->stack.count);
        set_boolean(L, "drawn", layer->ever_drawn_on);
        set_boolean(L, "rendered", layer->ever_rendered);
        set_boolean(L, "used", layer->ever_used);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    return 1;
}

void open_layers(lua_State *L) {
    static const luaL_Reg globals[] = {
        BINDING(layer_create),
        BINDING(layer_resize),
        BINDING(layer_get_size),
        BINDING(layer_render),
        BINDING(layer_clear),
        BINDING(layer_draw),
        BINDING(layer_get_texture),
        BINDING(layer_reset_effects),
        BINDING(layer_push),
        BINDING(layer_pop),
        BINDING(layer_snap),
        BINDING(layer_clip_push),
        BINDING(layer_clip_pop),
        BINDING(layer_set_blend_mode),
        BINDING(layer_stencil_mask),
        BINDING(layer_stencil_test),
        BINDING(layer_stencil_test_inverse),
        BINDING(layer_stencil_off),
        BINDING(set_filter_mode),
        BINDING(get_filter_mode),
        BINDING(rgba),
        {0},
    };
    static const luaL_Reg host[] = {BINDING(layer_states), {0}};
    static const luaL_Reg natives[] = {BINDING(destroy), BINDING(sight_widget), {0}};
    define_globals(L, globals);
    define_natives(L, "layers", "layers.", natives);
    define_host(L, host);
}
