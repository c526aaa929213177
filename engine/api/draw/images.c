#include "api/draw/arguments.h"
#include "api/draw/frames.h"
#include "api/draw/image_files.h"
#include "api/draw/parts.h"
#include "render/sprite.h"

static int push_loaded_texture(lua_State *L, const char *path, Size fit, Filter filter) {
    TextureOptions options = {.smooth = filter == FILTER_SMOOTH, .fit = fit};
    push_handle(L, HANDLE_TEXTURE, load_texture_file(L, path, options));
    return 1;
}

static int l_texture_load(lua_State *L) {
    const char *path = check_path(L, 1);
    return push_loaded_texture(L, path, (Size){0}, opt_filter(L, 2));
}

static int l_texture_load_fit(lua_State *L) {
    const char *path = check_path(L, 1);
    Size fit = check_size(L, 2);
    return push_loaded_texture(L, path, fit, opt_filter(L, 4));
}

static Span check_pixels(lua_State *L, int index, Size size) {
    Span bytes = check_span(L, index);
    size_t needed = (size_t)size.width * size.height * 4;
    if (bytes.size < needed) {
        raise_argument(L, index, "has %zu bytes, and %dx%d pixels need %zu", bytes.size, size.width,
                       size.height, needed);
    }
    return (Span){bytes.data, needed};
}

static int l_texture_create(lua_State *L) {
    Size size = check_size(L, 1);
    Span bytes = check_pixels(L, 3, size);
    check_started(L);
    Image image = {size.width, size.height, memory_copy(bytes.data, bytes.size)};
    Handle texture;
    Error error;
    if (!texture_create(render_of(L), image, (TextureOptions){.interpolate = true}, &texture,
                        &error)) {
        raise_error(L, "cannot make the texture: %s", error.message);
    }
    push_handle(L, HANDLE_TEXTURE, texture);
    return 1;
}

static int l_texture_update(lua_State *L) {
    Texture *texture = check_texture(L, 1);
    Span bytes = check_pixels(L, 2, (Size){texture->width, texture->height});
    Image image = {texture->width, texture->height, memory_copy(bytes.data, bytes.size)};
    Error error;
    if (texture_replace(render_of(L), texture, image, &error)) return 0;
    raise_error(L, "cannot update the texture: %s", error.message);
}

static int l_texture_unload(lua_State *L) {
    if (is_absent(L, 1)) return 0;
    Handle texture = check_resource(L, 1, HANDLE_TEXTURE);
    if (!texture_get(render_of(L), texture)) raise_stale(L, 1, HANDLE_TEXTURE);
    note_unload(L);
    texture_unload(render_of(L), texture);
    return 0;
}

static int l_texture_get_width(lua_State *L) {
    lua_pushinteger(L, check_texture(L, 1)->width);
    return 1;
}

static int l_texture_get_height(lua_State *L) {
    lua_pushinteger(L, check_texture(L, 1)->height);
    return 1;
}

static void reread_sheet(lua_State *L, Handle handle, const char *path) {
    if (!sheet_get(render_of(L), handle)) return;
    Image image = read_image_file(L, "reload", path, FRAMES_IN_A_COLUMN);
    Error error;
    if (!sheet_replace(render_of(L), sheet_get(render_of(L), handle), image, &error)) {
        raise_error(L, "cannot reload '%s': %s", path, error.message);
    }
}

static int l_spritesheet_load(lua_State *L) {
    const char *path = check_path(L, 1);
    Size frame = check_size(L, 2);
    int padding = is_absent(L, 4) ? 0 : check_int_between(L, 4, 0, IMAGE_MAX_SIDE);
    check_started(L);
    Image image = read_image_file(L, "load", path, FRAMES_IN_A_COLUMN);
    Handle sheet;
    Error error;
    if (!sheet_create(render_of(L), image, frame, padding, &sheet, &error)) {
        raise_error(L, "cannot load '%s': %s", path, error.message);
    }
    remember_source(L, path, reread_sheet, sheet);
    push_handle(L, HANDLE_SHEET, sheet);
    return 1;
}

static int l_spritesheet_unload(lua_State *L) {
    if (is_absent(L, 1)) return 0;
    Handle sheet = check_resource(L, 1, HANDLE_SHEET);
    if (!sheet_get(render_of(L), sheet)) raise_stale(L, 1, HANDLE_SHEET);
    note_unload(L);
    sheet_unload(render_of(L), sheet);
    return 0;
}

static int l_spritesheet_get_frame_width(lua_State *L) {
    lua_pushinteger(L, check_sheet(L, 1)->frame.width);
    return 1;
}

static int l_spritesheet_get_frame_height(lua_State *L) {
    lua_pushinteger(L, check_sheet(L, 1)->frame.height);
    return 1;
}

static int l_spritesheet_get_total_frames(lua_State *L) {
    lua_pushinteger(L, check_sheet(L, 1)->frame_count);
    return 1;
}

static int draw_whole_texture(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    Texture *texture = check_texture(L, 2);
    Vec2 center = check_point(L, 3);
    Color tint = opt_color(L, 5, COLOR_WHITE), flash = opt_color(L, 6, 0);
    const Sprite *whole = texture_sprite(layer->render, texture);
    draw_sprite_at(layer, whole, vec2_add(center, vec2_scale(whole->size, -0.5f)), tint, flash);
    return 0;
}

// Reads x, y, tint and flash from `index` on.
static int draw_frame(lua_State *L, int index, Layer *layer, const Sheet *sheet,
                      lua_Integer frame) {
    Vec2 center = check_point(L, index);
    Color tint = opt_color(L, index + 2, COLOR_WHITE), flash = opt_color(L, index + 3, 0);
    Texture *texture = texture_get(layer->render, sheet->texture);
    Sprite sprite = sprite_of(layer->render, texture, sheet_frame(sheet, frame));
    draw_sprite_at(layer, &sprite, vec2_add(center, sheet_frame_corner(sheet, frame)), tint, flash);
    return 0;
}

static int draw_numbered_frame(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    const Sheet *sheet = check_sheet(L, 2);
    return draw_frame(L, 4, layer, sheet, check_frame(L, 2, 3));
}

// One function for each name, as an error finds the name by the function's address.

static int l_layer_draw_texture(lua_State *L) {
    return draw_whole_texture(L);
}

static int l_layer_image(lua_State *L) {
    return draw_whole_texture(L);
}

static int l_layer_texture(lua_State *L) {
    return draw_whole_texture(L);
}

static int l_layer_draw_spritesheet_frame(lua_State *L) {
    return draw_numbered_frame(L);
}

static int l_layer_spritesheet(lua_State *L) {
    return draw_numbered_frame(L);
}

static bool read_animation(lua_State *L, int index, Handle *sheet, lua_Integer *frame) {
    Peek animation = peek_argument(L, index);
    if (!value_is_table(animation)) return false;
    const DrawState *state = draw_state(L);
    double number;
    if (!value_number(peek_field(animation, state->frame), &number) || isnan(number)) return false;
    *frame = (lua_Integer)CLAMP(number, 1, INT32_MAX);
    return value_resource(L, peek_field(animation, state->spritesheet), HANDLE_SHEET, sheet);
}

static int l_layer_animation(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    Handle handle;
    lua_Integer frame;
    if (!read_animation(L, 2, &handle, &frame)) raise_expected(L, 2, "an animation");
    const Sheet *sheet = sheet_get(layer->render, handle);
    if (!sheet) raise_argument(L, 2, "has a spritesheet that has been unloaded");
    return draw_frame(L, 3, layer, sheet, frame);
}

void open_images(lua_State *L) {
    static const luaL_Reg globals[] = {
        BINDING(texture_load),
        BINDING(texture_load_fit),
        BINDING(texture_create),
        BINDING(texture_update),
        BINDING(texture_unload),
        BINDING(texture_get_width),
        BINDING(texture_get_height),
        BINDING(spritesheet_load),
        BINDING(spritesheet_unload),
        BINDING(spritesheet_get_frame_width),
        BINDING(spritesheet_get_frame_height),
        BINDING(spritesheet_get_total_frames),
        BINDING(layer_draw_texture),
        BINDING(layer_draw_spritesheet_frame),
        {0},
    };
    static const luaL_Reg natives[] = {
        BINDING(layer_image),
        BINDING(layer_texture),
        BINDING(layer_spritesheet),
        BINDING(layer_animation),
        {0},
    };
    define_globals(L, globals);
    define_natives(L, "layer", "", natives);
}
