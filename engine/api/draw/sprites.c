// Sprites that turn, scale and flip in one call, and panels that stretch.
#include "api/draw/arguments.h"
#include "api/draw/parts.h"
#include "render/sprite.h"

// An image or one frame of a sheet.
typedef struct {
    Texture *texture;
    Rect part;
    Vec2 corner; // The part's top left, from the middle of the whole picture.
    Vec2 size;   // Of the whole picture, which is larger than a trimmed frame's part.
} Picture;

static Picture frame_picture(lua_State *L, const Sheet *sheet, lua_Integer frame) {
    return (Picture){texture_get(render_of(L), sheet->texture), sheet_frame(sheet, frame),
                     sheet_frame_corner(sheet, frame),
                     vec2((float)sheet->frame.width, (float)sheet->frame.height)};
}

// An image, or the current frame of an animation.
static Picture check_picture(lua_State *L, int index) {
    Peek value = peek_argument(L, index);
    Handle handle;
    if (value_resource(L, value, HANDLE_TEXTURE, &handle)) {
        Texture *texture = check_texture(L, index);
        Rect part = texture_bounds(texture);
        Vec2 size = vec2(part.width, part.height);
        return (Picture){texture, part, vec2_scale(size, -0.5f), size};
    }
    const DrawState *keys = draw_state(L);
    double frame;
    if (value_is_table(value) && value_number(peek_field(value, keys->frame), &frame) &&
        fabs(frame) <= INT32_MAX &&
        value_resource(L, peek_field(value, keys->spritesheet), HANDLE_SHEET, &handle)) {
        const Sheet *sheet = sheet_get(render_of(L), handle);
        if (!sheet) raise_argument(L, index, "is an animation whose spritesheet has been unloaded");
        return frame_picture(L, sheet, (lua_Integer)frame);
    }
    if (value_resource(L, value, HANDLE_SHEET, &handle)) {
        raise_argument(L, index, "is a spritesheet; draw its frames with layer_sprite_frame");
    }
    raise_expected(L, index, "an image or an animation");
}

// Reads x, y, r, sx, sy, ox, oy, tint and flash, from the argument at `first` on.
static int draw_posed(lua_State *L, Layer *layer, Picture picture, int first) {
    Vec2 position = check_point(L, first), scale, origin, middle = vec2_scale(picture.size, 0.5f);
    float angle = opt_coordinate(L, first + 2, 0);
    scale.x = opt_coordinate(L, first + 3, 1);
    scale.y = opt_coordinate(L, first + 4, 1);
    origin.x = opt_coordinate(L, first + 5, middle.x);
    origin.y = opt_coordinate(L, first + 6, middle.y);
    Color tint = opt_color(L, first + 7, COLOR_WHITE), flash = opt_color(L, first + 8, 0);

    Transform pose = transform_of(position, angle, scale);
    pose = transform_moved(&pose, vec2_add(picture.corner, vec2_sub(middle, origin)));
    Sprite sprite = sprite_of(render_of(L), picture.texture, picture.part);
    draw_sprite(layer, &sprite, &pose, tint, flash);
    return 0;
}

static int l_layer_sprite(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    return draw_posed(L, layer, check_picture(L, 2), 3);
}

static int l_layer_sprite_frame(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    const Sheet *sheet = check_sheet(L, 2);
    return draw_posed(L, layer, frame_picture(L, sheet, check_integer(L, 3)), 4);
}

// Left, top, right and bottom, given as a list or as one number for all.
static void check_borders(lua_State *L, int index, Rect image, float borders[4]) {
    Peek value = peek_argument(L, index);
    for (int side = 0; side < 4; side++) {
        double width;
        if (!value_number(value_is_table(value) ? peek_item(value, side + 1) : value, &width) ||
            !(width >= 0 && width <= IMAGE_MAX_SIDE) || width != floor(width)) {
            raise_expected(L, index, "whole pixels, as a number or as {left, top, right, bottom}");
        }
        borders[side] = (float)width;
    }
    if (borders[0] + borders[2] >= image.width || borders[1] + borders[3] >= image.height) {
        raise_argument(L, index, "leaves no middle in an image of %g by %g; make it thinner",
                       image.width, image.height);
    }
}

// The four cuts along one side. Borders that do not fit shrink in proportion.
static void place_cuts(float start, float length, float before, float after, float cuts[4]) {
    start += MIN(length, 0);
    length = fabsf(length);
    float shrink = before + after > length ? length / (before + after) : 1;
    cuts[0] = start;
    cuts[1] = start + before * shrink;
    cuts[2] = start + length - after * shrink;
    cuts[3] = start + length;
}

static int l_layer_nine_slice(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    Texture *texture = check_texture(L, 2);
    Vec2 corner = check_point(L, 3), size = check_point(L, 5);
    Rect image = texture_bounds(texture);
    float borders[4], us[4], vs[4], xs[4], ys[4];
    check_borders(L, 7, image, borders);
    Color tint = opt_color(L, 8, COLOR_WHITE);

    place_cuts(0, image.width, borders[0], borders[2], us);
    place_cuts(0, image.height, borders[1], borders[3], vs);
    place_cuts(corner.x, size.x, borders[0], borders[2], xs);
    place_cuts(corner.y, size.y, borders[1], borders[3], ys);
    for (int slice = 0; slice < 9; slice++) {
        int i = slice % 3, j = slice / 3;
        Rect part = {us[i], vs[j], us[i + 1] - us[i], vs[j + 1] - vs[j]};
        if (part.width == 0 || part.height == 0) continue;
        Vec2 scale = vec2((xs[i + 1] - xs[i]) / part.width, (ys[j + 1] - ys[j]) / part.height);
        Transform place = transform_of(vec2(xs[i], ys[j]), 0, scale);
        Sprite sprite = sprite_of(render_of(L), texture, part);
        draw_sprite(layer, &sprite, &place, tint, 0);
    }
    return 0;
}

void open_sprites(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(layer_sprite), BINDING(layer_sprite_frame), BINDING(layer_nine_slice), {0}};
    define_natives(L, "sprite", "", functions);
}
