// A sprite for each table of a list, in one call. No Lua runs meanwhile.
#include "api/core/records.h"
#include "api/draw/frames.h"
#include "api/draw/parts.h"

enum { PICTURE = 2, LIST, SHEET_TABLE }; // On the stack.
enum { X, Y, R, SX, SY, COLOR, FRAME, FIELD_COUNT };

// What draw_cel would work out again for each sprite.
typedef struct {
    Sprite sprite;
    Vec2 corner; // Of the sprite, from the origin.
} Stamp;

typedef struct {
    lua_State *L;
    RecordReader reader;
    lua_Integer place;
    bool undrawable; // Some number was.

    const Sheet *sheet; // Or NULL, and then the frames are of no account.
    lua_Integer usual_frame, frame;
    Stamp stamp;
} Listing;

// The origin is measured from the middle of the cel.
static Stamp stamp_of(Render *render, Cel cel, Vec2 origin) {
    return (Stamp){sprite_of(render, cel.texture, cel.part), vec2_sub(cel.corner, origin)};
}

static void turn_to_frame(Listing *listing, lua_Integer frame) {
    Render *render = render_of(listing->L);
    listing->frame = frame;
    listing->stamp = stamp_of(render, cel_of_frame(render, listing->sheet, frame), vec2(0, 0));
}

static void open_sheet(Listing *listing, Peek table, Handle handle, lua_Integer frame) {
    listing->sheet = sheet_get(render_of(listing->L), handle);
    if (!listing->sheet) raise_stale(listing->L, PICTURE, HANDLE_SHEET);
    push_peeked(listing->L, table);
    listing->usual_frame = frame;
    turn_to_frame(listing, frame);
}

static void check_picture(Listing *listing) {
    lua_State *L = listing->L;
    Peek value = peek_argument(L, PICTURE);
    Handle handle;
    int64_t frame;
    Cel cel;
    Vec2 pivot;
    if (value_resource(L, value, HANDLE_TEXTURE, &handle)) {
        cel = cel_of_texture(check_texture(L, PICTURE));
        listing->stamp = stamp_of(render_of(L), cel, vec2(0, 0));
    } else if (value_resource(L, value, HANDLE_SHEET, &handle)) {
        open_sheet(listing, value, handle, 1);
    } else if (value_animation(L, value, &handle, &frame)) {
        open_sheet(listing, peek_field(value, draw_state(L)->spritesheet), handle, frame);
    } else if (value_slice(L, value, &cel, &pivot)) {
        listing->stamp = stamp_of(render_of(L), cel, vec2_sub(pivot, vec2_scale(cel.size, 0.5f)));
    } else {
        raise_expected(L, PICTURE, "an image, a spritesheet, an animation or a slice");
    }
}

_Noreturn static void refuse(const Listing *listing, int field, const char *expected) {
    raise_record_field(listing->L, LIST, listing->place, listing->reader.keys[field], expected);
}

static float convert_coordinate(Listing *listing, int field, Peek value) {
    double number;
    if (!value_number(value, &number) && isnan(number = value_numeral(value))) {
        refuse(listing, field, "a number");
    }
    if (fabs(number) <= LARGEST_FLOAT_ARGUMENT) return (float)number;
    listing->undrawable = true;
    return NAN;
}

// Only x and y must be there.
static ALWAYS_INLINE float read_coordinate(Listing *listing, Peek item, int field, float fallback) {
    Peek value = record_field(listing->L, &listing->reader, item, field);
    double number;
    if (field > Y && !value_is_truthy(value)) return fallback;
    if (value_number(value, &number) && fabs(number) <= LARGEST_FLOAT_ARGUMENT) {
        return (float)number;
    }
    return convert_coordinate(listing, field, value);
}

static ALWAYS_INLINE Color read_color(Listing *listing, Peek item) {
    Peek value = record_field(listing->L, &listing->reader, item, COLOR);
    if (!value_is_truthy(value)) return COLOR_WHITE;
    Color color;
    if (!value_color(listing->L, value, &color)) refuse(listing, COLOR, "a colour");
    return color;
}

// It uses the stack, so the item's Peek ends here.
static lua_Integer convert_frame(Listing *listing, Peek value) {
    lua_State *L = listing->L;
    Peek sheet = peek_argument(L, SHEET_TABLE);
    bool is_name = value_string(value) && value_is_table(sheet) &&
                   value_is_table(peek_field(sheet, key_of(L, "names")));
    push_peeked(L, value);
    records_forget(&listing->reader);
    int found = true;
    lua_Integer frame =
        is_name ? convert_to_frame(L, SHEET_TABLE, lua_gettop(L)) : lua_tointegerx(L, -1, &found);
    if (!found) refuse(listing, FRAME, "a whole number");
    lua_pop(L, 1);
    return frame;
}

static ALWAYS_INLINE void read_frame(Listing *listing, Peek item) {
    Peek value = record_field(listing->L, &listing->reader, item, FRAME);
    lua_Integer frame = listing->usual_frame;
    if (value_is_truthy(value) && !value_integer(value, &frame)) {
        frame = convert_frame(listing, value);
    }
    if (frame != listing->frame) turn_to_frame(listing, frame);
}

static ALWAYS_INLINE void draw_item(Listing *listing, Layer *layer, Peek item) {
    Vec2 position, scale;
    position.x = read_coordinate(listing, item, X, 0);
    position.y = read_coordinate(listing, item, Y, 0);
    float angle = read_coordinate(listing, item, R, 0);
    scale.x = read_coordinate(listing, item, SX, 1);
    scale.y = read_coordinate(listing, item, SY, 1);
    Color tint = read_color(listing, item);
    if (listing->sheet) read_frame(listing, item);

    Transform local = transform_of(position, angle, scale);
    local = transform_moved(&local, listing->stamp.corner);
    draw_sprite(layer, &listing->stamp.sprite, &local, tint, 0);
}

static int l_layer_sprites(lua_State *L) {
    Listing listing = {L,
                       .reader = {{key_of(L, "x"), key_of(L, "y"), key_of(L, "r"), key_of(L, "sx"),
                                   key_of(L, "sy"), key_of(L, "color"), key_of(L, "frame")},
                                  .count = FIELD_COUNT}};
    Layer *layer = check_layer(L, 1);
    lua_settop(L, LIST);
    check_picture(&listing);
    if (!lua_istable(L, LIST)) raise_expected(L, LIST, "a list of tables with x and y");
    warn_unless_list(L, LIST);
    for (listing.place = 1;; listing.place++) {
        Peek item = check_record(L, LIST, listing.place);
        if (value_is_nil(item)) break;
        if (value_is_table(item)) draw_item(&listing, layer, item);
    }
    if (listing.undrawable) {
        warn_once(L,
                  "layer_sprites: an item has a NaN or a number beyond 1e12, so it is not drawn");
    }
    return 0;
}

void open_sprite_lists(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(layer_sprites), {0}};
    define_globals(L, functions);
}
