#include "api/draw/arguments.h"
#include "api/draw/parts.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdio.h>

// A font's name, or the framework's table with one.
static const char *check_font_name(lua_State *L, int index) {
    if (lua_istable(L, index) && get_field_while_holding(L, index, "name") != LUA_TNIL)
        lua_replace(L, index);
    const char *name = lua_tostring(L, index);
    if (!name) raise_expected(L, index, "a font or its name (font_default() gives one)");
    return name;
}

static bool was_unloaded(lua_State *L, const char *name) {
    return names_find(font_names(render_of(L)), name) >= 0;
}

// NULL, with a warning, for an unknown font.
static Font *find_font(lua_State *L, int index) {
    Peek given = peek_argument(L, index);
    const char *name =
        value_string(value_is_table(given) ? peek_field(given, key_of(L, "name")) : given);
    if (!name) name = check_font_name(L, index);
    Font *font = font_named(render_of(L), name);
    if (font) return font;
    if (was_unloaded(L, name)) {
        warn_once(L, "unknown font '%s': it has been unloaded", name);
    } else {
        warn_unknown(L, "font", name, KNOWN(font_names(render_of(L))));
    }
    return NULL;
}

static Font *check_font(lua_State *L, int index) {
    const char *name = check_font_name(L, index);
    Font *font = font_named(render_of(L), name);
    if (font) return font;
    if (was_unloaded(L, name)) raise_error(L, "unknown font '%s': it has been unloaded", name);
    raise_unknown(L, "font", name, KNOWN(font_names(render_of(L))));
}

// One that is out of range becomes a control character, which no font shows.
static uint32_t check_codepoint(lua_State *L, int index) {
    lua_Integer codepoint = check_integer(L, index);
    return codepoint >= 0 && codepoint <= 0x10FFFF ? (uint32_t)codepoint : 0;
}

typedef struct {
    char text[24];
} Digits;

// A score is written into `digits`, so that drawing it makes no garbage.
static const char *check_text(lua_State *L, int index, Digits *digits) {
    const char *text = value_string(peek_argument(L, index));
    if (text) return text;
    lua_Integer integer;
    if (!value_integer(peek_argument(L, index), &integer)) return check_string(L, index);
    snprintf(digits->text, sizeof digits->text, "%" PRId64, (int64_t)integer);
    return digits->text;
}

// The width is at `index`, and the alignment and the line height from `align_index` on.
static TextBox opt_box(lua_State *L, int index, int align_index) {
    static const char *const aligns[] = {"left", "center", "right", NULL};
    TextBox box = {.width = opt_non_negative(L, index, 0)};
    if (!is_absent(L, align_index)) box.align = (Align)check_choice(L, align_index, aligns);
    box.line_height = opt_positive(L, align_index + 1, 0);
    return box;
}

static int l_font_load(lua_State *L) {
    const char *name = check_string(L, 1), *path = check_path(L, 2);
    double size = floor(check_number(L, 3) + 0.5);
    if (!(size >= 1 && size <= FONT_MAX_SIZE)) {
        raise_expected(L, 3, lua_pushfstring(L, "from 1 to %d", FONT_MAX_SIZE));
    }
    Filter filter = opt_filter(L, 4);
    check_started(L);
    Span file = push_file(L, path);

    Render *render = render_of(L);
    if (font_named(render, name)) {
        // Under --watch a file that loads fonts may be run again.
        if (!launch_of(L)->watched) {
            warn_once(L, "font_load: the font '%s' stays as it was; font_unload frees its name",
                      name);
        }
        return 0;
    }
    FontStyle style = filter == FILTER_SMOOTH ? FONT_LINEAR : FONT_ROUGH;
    if (filter == FILTER_DEFAULT && render_filter(render) == FILTER_SMOOTH) style = FONT_SMOOTH;
    Error error;
    Font *font = font_load(render, name, file, (int)size, style, &error);
    if (!font) raise_error(L, "cannot load '%s': %s", path, error.message);
    if (font_has_blank_emoji(font)) {
        warn_once(L,
                  "the emoji of '%s' will be blank, as they are SVG or COLR version 1; use the "
                  "font's CBDT or COLRv0 edition",
                  path);
    }
    return 0;
}

// Loads the built-in font at a scale, unless it is there already, and gives its name.
static int l_font_default(lua_State *L) {
    int scale =
        is_absent(L, 1) ? 1 : check_int_between(L, 1, 1, FONT_MAX_SIZE / BUILT_IN_FONT_SIZE);
    check_started(L);
    const char *name = lua_pushfstring(L, "built-in x%d", scale);
    if (!font_named(render_of(L), name)) font_load_built_in(render_of(L), name, scale);
    lua_pushinteger(L, (lua_Integer)BUILT_IN_FONT_SIZE * scale);
    return 2;
}

static int l_font_unload(lua_State *L) {
    const Font *font = find_font(L, 1);
    note_unload(L);
    if (font) font_unload(render_of(L), font->handle);
    return 0;
}

static int l_font_set_fallbacks(lua_State *L) {
    Font *font = check_font(L, 1);
    int count = lua_gettop(L) - 1;
    Handle *fallbacks = push_scratch(L, (size_t)count, sizeof *fallbacks);
    for (int i = 0; i < count; i++) fallbacks[i] = check_font(L, i + 2)->handle;
    font->fallbacks.count = 0;
    for (int i = 0; i < count; i++) array_push(&font->fallbacks, fallbacks[i]);
    return 0;
}

static int l_font_get_height(lua_State *L) {
    const Font *font = find_font(L, 1);
    lua_pushnumber(L, font ? font->line_height : 0);
    return 1;
}

static int l_font_get_ascent(lua_State *L) {
    const Font *font = find_font(L, 1);
    lua_pushnumber(L, font ? font->ascent : 0);
    return 1;
}

static int l_font_get_text_width(lua_State *L) {
    Font *font = find_font(L, 1);
    Digits digits;
    const char *text = check_text(L, 2, &digits);
    lua_pushnumber(L, font ? text_measure(render_of(L), font, text, (TextBox){0}).x : 0);
    return 1;
}

static int l_font_get_char_width(lua_State *L) {
    Font *font = find_font(L, 1);
    uint32_t codepoint = check_codepoint(L, 2);
    const Glyph *glyph = font ? font_glyph(render_of(L), font, codepoint) : NULL;
    lua_pushnumber(L, glyph ? glyph->advance : 0);
    return 1;
}

static int l_font_has_glyph(lua_State *L) {
    Font *font = find_font(L, 1);
    uint32_t codepoint = check_codepoint(L, 2);
    lua_pushboolean(L, font && font_find_glyph(render_of(L), font, codepoint));
    return 1;
}

static int l_fonts_cover(lua_State *L) {
    uint32_t codepoint = check_codepoint(L, 1);
    const Names *names = font_names(render_of(L));
    bool has_fonts = false, covers = false;
    array_each (name, &names->list) {
        Font *font = font_named(render_of(L), *name);
        if (!font || covers) continue;
        has_fonts = true;
        covers = font_own_glyph(font, codepoint) || !font_glyph(render_of(L), font, codepoint);
    }
    has_fonts ? lua_pushboolean(L, covers) : lua_pushnil(L);
    return 1;
}

static int l_font_get_glyph_metrics(lua_State *L) {
    Font *font = check_font(L, 1);
    const Glyph *glyph = font_find_glyph(render_of(L), font, check_codepoint(L, 2));
    if (!glyph)
        raise_argument(L, 2, "is a character that the font lacks; ask font_has_glyph first");
    lua_createtable(L, 0, 5);
    set_number(L, "width", glyph->size.width);
    set_number(L, "height", glyph->size.height);
    set_number(L, "advance", glyph->advance);
    set_number(L, "bearingX", glyph->left);
    set_number(L, "bearingY", glyph->top);
    return 1;
}

static int l_font_measure(lua_State *L) {
    Font *font = find_font(L, 1);
    Digits digits;
    const char *text = check_text(L, 2, &digits);
    TextBox box = {.width = opt_non_negative(L, 3, 0)};
    box.line_height = opt_positive(L, 4, 0);
    return push_vec2(L, font ? text_measure(render_of(L), font, text, box) : vec2(0, 0));
}

static int l_font_wrap(lua_State *L) {
    Font *font = check_font(L, 1);
    const char *text = check_string(L, 2);
    Lines lines = lines_of(render_of(L), font, text, (TextBox){.width = check_non_negative(L, 3)});
    lua_newtable(L);
    while (lines_next(&lines)) {
        lua_pushlstring(L, lines.start, (size_t)(lines.end - lines.start));
        lua_rawseti(L, -2, lines.number);
    }
    return 1;
}

// Appends to the list on top of the stack.
static void list_glyph(lua_State *L, const Lines *lines, uint32_t codepoint, size_t position,
                       float x, float advance) {
    lua_createtable(L, 0, 6);
    set_integer(L, "codepoint", codepoint);
    set_number(L, "x", x);
    set_number(L, "y", lines->corner.y);
    set_number(L, "advance", advance);
    set_integer(L, "line", lines->number);
    set_integer(L, "position", (lua_Integer)position + 1);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

// Glyphs that stand for the same characters make one entry.
static void list_laid_glyphs(lua_State *L, const Lines *lines) {
    const LaidLine *line = &lines->layout->lines.items[lines->number - 1];
    const LaidGlyph *glyphs = lines->layout->glyphs.items;
    for (size_t first = line->first_glyph, i = first; first < line->end_glyph; first = i) {
        float x = glyphs[first].left, advance = 0;
        for (; i < line->end_glyph && glyphs[i].position == glyphs[first].position; i++) {
            x = MIN(x, glyphs[i].left);
            advance += glyphs[i].advance;
        }
        list_glyph(L, lines, glyphs[first].codepoint, glyphs[first].position, x, advance);
    }
}

static void list_glyphs(lua_State *L, const Lines *lines, const char *text) {
    float x = lines->corner.x;
    const Glyph *previous = NULL;
    for (const char *cursor = lines->start; cursor < lines->end;) {
        size_t position = (size_t)(cursor - text);
        uint32_t codepoint = text_next_codepoint(&cursor);
        const Glyph *glyph = font_glyph(lines->render, lines->font, codepoint);
        if (!glyph) continue;
        x += (float)glyph_kerning(previous, glyph);
        previous = glyph;
        list_glyph(L, lines, codepoint, position, x, (float)glyph->advance);
        x += (float)glyph->advance;
    }
}

static int l_font_layout(lua_State *L) {
    Font *font = check_font(L, 1);
    const char *text = check_string(L, 2);
    Lines lines = lines_of(render_of(L), font, text, opt_box(L, 3, 4));
    lua_newtable(L);
    while (lines_next(&lines)) {
        if (lines.layout) {
            list_laid_glyphs(L, &lines);
        } else {
            list_glyphs(L, &lines, text);
        }
    }
    return 1;
}

// Reads layer, text, font, x and y, which every call that draws text begins with.
static inline int queue_text(lua_State *L, int color_index, bool boxed) {
    Layer *layer = check_layer(L, 1);
    Digits digits;
    const char *text = check_text(L, 2, &digits);
    Font *font = find_font(L, 3);
    Vec2 top_left = check_point(L, 4);
    Color color = check_color(L, color_index);
    TextBox box = boxed ? opt_box(L, 6, 8) : (TextBox){0};
    if (!font) return 0;
    draw_text(layer, font, text, top_left, box, color);
    observer_note_text(modules_of(L)->observer, text);
    return 0;
}

static int l_layer_draw_text(lua_State *L) {
    return queue_text(L, 6, false);
}

static int l_layer_text(lua_State *L) {
    return queue_text(L, 6, false);
}

static int l_layer_text_box(lua_State *L) {
    return queue_text(L, 7, true);
}

// Reads layer, codepoint, font, x and y, and then r, sx and sy from `angle_index` on.
static int queue_glyph(lua_State *L, int angle_index, int color_index, bool from_top) {
    Layer *layer = check_layer(L, 1);
    uint32_t codepoint = check_codepoint(L, 2);
    Font *font = find_font(L, 3);
    Vec2 pen = check_point(L, 4);
    float angle = opt_coordinate(L, angle_index, 0);
    float scale_x = opt_coordinate(L, angle_index + 1, 1);
    float scale_y = opt_coordinate(L, angle_index + 2, 1);
    Color color = check_color(L, color_index);
    if (!font) return 0;
    if (from_top) pen.y += (float)font->ascent;
    Glyph *glyph = font_glyph(layer->render, font, codepoint);
    draw_glyph(layer, glyph, pen, angle, vec2(scale_x, scale_y), color);
    Observer *observer = modules_of(L)->observer;
    if (!observer->active || !glyph) return 0;
    float zoom = transform_zoom(&layer->transform);
    const Glyph *space = font_glyph(layer->render, font, ' ');
    observer_note_glyph(
        observer, (SeenGlyph){codepoint, layer->number, transform_point(&layer->transform, pen),
                              (float)glyph->advance * zoom, (float)space->advance * zoom,
                              (float)font->line_height * zoom});
    return 0;
}

static int l_layer_draw_glyph(lua_State *L) {
    return queue_glyph(L, 6, 9, false);
}

static int l_layer_glyph(lua_State *L) {
    return queue_glyph(L, 7, 6, true);
}

void open_fonts(lua_State *L) {
    static const luaL_Reg globals[] = {
        BINDING(font_load),
        BINDING(font_unload),
        BINDING(font_get_height),
        BINDING(font_get_ascent),
        BINDING(font_get_text_width),
        BINDING(font_get_char_width),
        BINDING(font_get_glyph_metrics),
        BINDING(layer_draw_text),
        BINDING(layer_draw_glyph),
        {0},
    };
    static const luaL_Reg for_fonts[] = {
        BINDING(font_default),
        BINDING(font_set_fallbacks),
        BINDING(font_has_glyph),
        BINDING(font_measure),
        BINDING(font_wrap),
        BINDING(font_layout),
        {0},
    };
    static const luaL_Reg for_layers[] = {
        BINDING(layer_text), BINDING(layer_text_box), BINDING(layer_glyph), {0}};
    static const luaL_Reg for_tools[] = {BINDING(fonts_cover), {0}};
    define_host(L, for_tools);
    define_globals(L, globals);
    define_natives(L, "font", "", for_fonts);
    define_natives(L, "layer", "", for_layers);
}
