#include "render/text.h"

#include "base/text.h"
#include "render/glyph_sizes.h"

static inline uint32_t next_character(const char **cursor) {
    return (unsigned char)**cursor < ASCII_COUNT ? (uint32_t) * (*cursor)++
                                                 : text_next_codepoint(cursor);
}

// Chinese and Japanese are written without spaces, and may be wrapped between any two characters.
static bool is_ideographic(uint32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
           (c >= 0xFF00 && c <= 0xFFEF) || (c >= 0x20000 && c <= 0x3FFFF);
}

static bool is_among(uint32_t character, const char *set) {
    while (*set) {
        if (text_next_codepoint(&set) == character) return true;
    }
    return false;
}

static bool is_joiner(uint32_t c) {
    return c == 0x200D || c == 0x2060 || c == 0xFEFF;
}

// Whether a line may end between two characters, neither of which is a space.
static bool may_part(uint32_t before, uint32_t after) {
    if (is_joiner(before) || is_joiner(after)) return false;
    if (before == 0x200B) return true; // The zero-width space.
    if (before == '-') return after > '9';
    if (!is_ideographic(before) && !is_ideographic(after)) return false;
    return !is_among(after, ",.!?:;)]、。，．！？：；）」』】〉》ー々…") &&
           !is_among(before, "([（「『【〈《");
}

// A place where the current line could end.
typedef struct {
    const char *end, *rest;
    float width;
} Break;

static Break find_break(const Lines *lines) {
    Break best = {0};
    float width = 0, limit = lines->box.width;
    uint32_t before = 0;
    const Glyph *previous = NULL;
    bool inked = false; // Spaces that indent a line are no place to wrap it.
    for (const char *cursor = lines->rest;;) {
        const char *here = cursor;
        if (!*here) return (Break){here, NULL, width};
        if (*here == '\n') return (Break){here, here + 1, width};
        if (here[0] == '\r' && here[1] == '\n') return (Break){here, here + 2, width};

        uint32_t character = next_character(&cursor);
        const Glyph *glyph = font_glyph(lines->render, lines->font, character);
        float advance = glyph ? (float)(glyph->advance + glyph_kerning(previous, glyph)) : 0;
        if (glyph) previous = glyph;
        if (limit > 0 && inked && before != ' ' &&
            (character == ' ' || may_part(before, character))) {
            best = (Break){.end = here, .width = width};
        }
        if (limit > 0 && character != ' ') {
            if (best.end && !best.rest) best.rest = here;
            bool overflows = width > 0 && advance > 0 && width + advance > limit;
            if (overflows) return best.end ? best : (Break){here, here, width};
        }
        inked |= character > ' ' && advance > 0;
        width += advance;
        before = character;
    }
}

Lines lines_of(Render *render, Font *font, const char *text, TextBox box) {
    if (box.line_height == 0) box.line_height = (float)font->line_height;
    Lines lines = {.render = render, .font = font, .box = box, .rest = text};
    if (text_needs_layout(render, font, text)) {
        lines.layout = lay_out(&(LayoutRequest){
            render, {text, strlen(text)}, &(TextSpan){.font = font}, 1, .box = box});
    }
    return lines;
}

static bool next_laid_line(Lines *lines) {
    if ((size_t)lines->number == lines->layout->lines.count) return false;
    const LaidLine *line = &lines->layout->lines.items[lines->number++];
    lines->start = lines->rest + line->start;
    lines->end = lines->rest + line->end;
    lines->width = line->area.width;
    lines->corner = vec2(line->area.x, line->area.y);
    return true;
}

bool lines_next(Lines *lines) {
    if (lines->layout) return next_laid_line(lines);
    if (!lines->rest) return false;
    Break found = find_break(lines);
    if (lines->box.width > 0 && found.width > lines->box.width) {
        // Spaces before the end of a line may hang over, but must not shift it.
        const Glyph *space = font_glyph(lines->render, lines->font, ' ');
        for (; found.end > lines->rest && found.end[-1] == ' '; found.end--) {
            found.width -= (float)space->advance;
        }
    }
    lines->start = lines->rest;
    lines->end = found.end;
    lines->rest = found.rest;
    lines->width = found.width;
    // Whole pixels keep centred text as crisp as the rest.
    float spare = lines->box.width - found.width;
    float x = lines->box.align == ALIGN_CENTER ? floorf(spare / 2) : spare;
    lines->corner.x = lines->box.align == ALIGN_LEFT ? 0 : x;
    lines->corner.y = (float)lines->number++ * lines->box.line_height;
    return true;
}

Vec2 text_measure(Render *render, Font *font, const char *text, TextBox box) {
    Lines lines = lines_of(render, font, text, box);
    float width = 0;
    while (lines_next(&lines)) width = MAX(width, lines.width);
    return vec2(width, lines.corner.y + (float)font->line_height);
}

static float exact_advance(const Glyph *glyph) {
    return glyph->exact_advance > 0 ? glyph->exact_advance : (float)glyph->advance;
}

// Advances in whole pixels look uneven when they are enlarged. So a word keeps its measured width,
// and its letters share that out by their exact advances. Returns the width.
static float draw_sharp_word(Layer *layer, Font *font, const char *text, const char *end, Vec2 pen,
                             Color color, const Glyph **previous) {
    float measured = 0, exact = 0, kerned = 0;
    for (const char *cursor = text; cursor < end;) {
        const Glyph *glyph = font_glyph(layer->render, font, next_character(&cursor));
        if (!glyph) continue;
        measured += (float)glyph->advance;
        exact += exact_advance(glyph);
    }
    while (text < end) {
        Glyph *glyph = font_glyph(layer->render, font, next_character(&text));
        if (!glyph) continue;
        kerned += (float)glyph_kerning(*previous, glyph);
        *previous = glyph;
        Vec2 place = vec2(pen.x + kerned, pen.y);
        draw_placed_glyph(layer, glyph, transform_moved(&layer->transform, place),
                          (GlyphLook){.color = color});
        if (exact > 0) pen.x += exact_advance(glyph) * measured / exact;
    }
    return measured + kerned;
}

static void draw_sharp_run(Layer *layer, Font *font, const char *text, const char *end, Vec2 pen,
                           Color color) {
    for (const Glyph *previous = NULL; text < end;) {
        const char *space = memchr(text, ' ', (size_t)(end - text)),
                   *next = space ? space + 1 : end;
        pen.x += draw_sharp_word(layer, font, text, next, pen, color, &previous);
        text = next;
    }
}

static void draw_run(Layer *layer, Font *font, const char *text, const char *end, Vec2 top_left,
                     Color color) {
    Vec2 pen = vec2(top_left.x, top_left.y + (float)font->ascent);
    if (layer->kind == LAYER_NATIVE) {
        draw_sharp_run(layer, font, text, end, pen, color);
        return;
    }
    for (const Glyph *previous = NULL; text < end;) {
        Glyph *glyph = (unsigned char)*text < ASCII_COUNT ? font->ascii[(int)*text] : NULL;
        if (LIKELY(glyph && glyph->painted)) {
            text++;
        } else {
            const char *rest = text;
            glyph = font_glyph(layer->render, font, next_character(&rest));
            text = rest;
            if (!glyph) continue;
            if (!glyph->painted) font_paint_glyph(glyph);
        }
        if (previous && previous->kerning_count) pen.x += (float)glyph_kerning(previous, glyph);
        previous = glyph;
        draw_sprite_at(layer, &glyph->sprite, vec2_add(pen, glyph->corner), color, 0);
        pen.x += (float)glyph->advance;
    }
}

static void sight_lines(const Layer *layer, Lines lines, Vec2 top_left) {
    while (lines_next(&lines)) {
        Transform placed = transform_moved(&layer->transform, vec2_add(top_left, lines.corner));
        layer_sight(layer, placed, vec2(lines.width, lines.box.line_height), true);
    }
}

void draw_text(Layer *layer, Font *font, const char *text, Vec2 top_left, TextBox box,
               Color color) {
    layer->ever_drawn_on = true;
    if (layer->is_scouted) sight_lines(layer, lines_of(layer->render, font, text, box), top_left);
    if (!layer->visible) return;
    // Most texts are one line of ASCII.
    const char *stop = text;
    while ((signed char)*stop > '\n') stop++;
    if (!*stop && box.width == 0 && box.align == ALIGN_LEFT) {
        draw_run(layer, font, text, stop, top_left, color);
        return;
    }
    Lines lines = lines_of(layer->render, font, text, box);
    if (lines.layout) {
        array_each (laid, &lines.layout->glyphs) {
            Vec2 pen = vec2(layer->kind == LAYER_NATIVE ? laid->fine_x : laid->pen.x, laid->pen.y);
            Transform placed = transform_moved(&layer->transform, vec2_add(top_left, pen));
            draw_placed_glyph(layer, laid->glyph, placed, (GlyphLook){.color = color});
        }
        return;
    }
    if (box.width > 0 || box.align != ALIGN_LEFT) {
        while (lines_next(&lines)) {
            draw_run(layer, font, lines.start, lines.end, vec2_add(top_left, lines.corner), color);
        }
        return;
    }
    // Plain text needs no measuring.
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        draw_run(layer, font, text, end, top_left, color);
        top_left.y += lines.box.line_height;
    }
    draw_run(layer, font, text, text + strlen(text), top_left, color);
}

void draw_glyph(Layer *layer, Glyph *glyph, Vec2 pen, float angle, Vec2 scale, Color color) {
    layer->ever_drawn_on = true;
    if (!layer->visible || !glyph) return;
    if (!glyph->painted) font_paint_glyph(glyph);
    Vec2 half = vec2_scale(glyph->sprite.size, 0.5f);
    Transform local = transform_of(vec2_add(vec2_add(pen, glyph->corner), half), angle, scale);
    local = transform_moved(&local, vec2_scale(half, -1));
    if (layer->kind == LAYER_NATIVE || glyph_is_emoji(glyph)) {
        local = transform_moved(&local, vec2_scale(glyph->corner, -1));
        draw_placed_glyph(layer, glyph, transform_multiply(&layer->transform, &local),
                          (GlyphLook){.color = color});
    } else {
        draw_sprite(layer, &glyph->sprite, &local, color, 0);
    }
}
