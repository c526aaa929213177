#include "render/shaper.h"

#include "base/text.h"

#include FT_TRUETYPE_TABLES_H
#include <SheenBidi/SheenBidi.h>
#include <graphemebreak.h>
#include <hb.h>
#include <linebreak.h>

enum { FIRST_RIGHT_TO_LEFT = 0x590, SOFT_HYPHEN = 0xAD, EMOJI_SELECTOR = 0xFE0F };
enum { WORD_JOINER = 0x2060, BEGIN_ISOLATE = 0x2068, END_ISOLATE = 0x2069 };

// Through FreeType, which unpacks WOFF.
static hb_blob_t *load_table(hb_face_t *unused, hb_tag_t tag, void *ft) {
    (void)unused;
    FT_ULong length = 0;
    if (!tag || FT_Load_Sfnt_Table(ft, tag, 0, NULL, &length) || !length) return NULL;
    FT_Byte *bytes = NEW_ARRAY(FT_Byte, length);
    FT_Load_Sfnt_Table(ft, tag, 0, bytes, &length);
    return hb_blob_create((const char *)bytes, (unsigned)length, HB_MEMORY_MODE_WRITABLE, bytes,
                          free);
}

hb_font_t *shaper_of(Face *face) {
    if (face->shaper) return face->shaper;
    hb_face_t *tables = hb_face_create_for_tables(load_table, face->ft, NULL);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    return face->shaper;
}

double shaper_scale(const GlyphSet *set) {
    return (double)set->pixel_size / hb_face_get_upem(hb_font_get_face(shaper_of(set->face)));
}

void shaper_close(Face *face) {
    hb_font_destroy(face->shaper);
}

// Scripts that are wrong without shaping or reordering, and the marks that turn text round.
static bool is_complex(uint32_t c) {
    static const uint32_t ranges[][2] = {
        {0x590, 0x109F},    {0x1100, 0x11FF}, {0x1700, 0x18AF}, {0x1900, 0x1AAF},
        {0x1B00, 0x1C4F},   {0x200F, 0x200F}, {0x202B, 0x202B}, {0x202E, 0x202E},
        {0x2067, 0x2067},   {0xA800, 0xA82F}, {0xA840, 0xAAFF}, {0xABC0, 0xABFF},
        {0xD7B0, 0xD7FF},   {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFC}, {0x10800, 0x11FFF},
        {0x1E800, 0x1EEFF},
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && c >= ranges[i][0]; i++) {
        if (c <= ranges[i][1]) return true;
    }
    return false;
}

static bool has_emoji(const Font *font) {
    return font && font->glyphs->face && font->glyphs->face->emoji;
}

static bool asks_for_emoji(Render *render, Font *font, uint32_t codepoint) {
    bool any = has_emoji(font);
    array_each (fallback, &font->fallbacks) any |= has_emoji(font_get(render, *fallback));
    if (!any || codepoint == EMOJI_SELECTOR) return any;
    const Glyph *glyph = font_find_glyph(render, font, codepoint);
    return glyph && glyph_is_emoji(glyph);
}

bool text_needs_layout(Render *render, Font *font, const char *text) {
    while (*text) {
        if ((unsigned char)*text < ASCII_COUNT) {
            text++;
            continue;
        }
        uint32_t codepoint = text_next_codepoint(&text);
        if (is_complex(codepoint) || asks_for_emoji(render, font, codepoint)) return true;
    }
    return false;
}

// Puts each isolated span between Unicode's marks for that, and blanks what could break out of
// them. Notes where each rune has gone, and returns the new length.
static size_t fence_spans(const Rune *runes, size_t count, const TextSpan *spans, uint32_t *fenced,
                          uint32_t *places) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t span = runes[i].span, codepoint = runes[i].codepoint;
        SBBidiType type = SBCodepointGetBidiType(codepoint);
        bool isolated = spans[span].isolated;
        bool breaks_out = SBBidiTypeIsFormat(type) || type == SBBidiTypeB;
        if (isolated && (i == 0 || runes[i - 1].span != span)) fenced[length++] = BEGIN_ISOLATE;
        places[i] = (uint32_t)length;
        fenced[length++] = isolated && breaks_out ? WORD_JOINER : codepoint;
        if (isolated && (i + 1 == count || runes[i + 1].span != span))
            fenced[length++] = END_ISOLATE;
    }
    return length;
}

// For a paragraph that has letters only in isolated spans: it runs the way of the first of those.
static SBLevel default_level(const Rune *runes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        SBBidiType type = SBCodepointGetBidiType(runes[i].codepoint);
        if (type == SBBidiTypeL) break;
        if (type == SBBidiTypeR || type == SBBidiTypeAL) return SBLevelDefaultRTL;
    }
    return SBLevelDefaultLTR;
}

static bool find_levels(Rune *runes, size_t count, const TextSpan *spans) {
    size_t plain = 0;
    while (plain < count && runes[plain].codepoint < FIRST_RIGHT_TO_LEFT) plain++;
    if (plain == count) return false;

    uint32_t *places = NEW_ARRAY(uint32_t, 4 * count), *fenced = places + count;
    size_t total = fence_spans(runes, count, spans, fenced, places);
    SBLevel level = default_level(runes, count);
    bool backward = false;
    SBAlgorithmRef algorithm =
        SBAlgorithmCreate(&(SBCodepointSequence){SBStringEncodingUTF32, fenced, total});
    // It also ends a paragraph at rarer separators, which are no line ends for us.
    for (size_t start = 0, length, i = 0; algorithm && start < total; start += length) {
        SBParagraphRef part = SBAlgorithmCreateParagraph(algorithm, start, total - start, level);
        if (!part) break;
        length = SBParagraphGetLength(part);
        const SBLevel *levels = SBParagraphGetLevelsPtr(part);
        for (; i < count && places[i] < start + length; i++)
            runes[i].level = levels[places[i] - start];
        if (start == 0) backward = SBParagraphGetBaseLevel(part) % 2;
        SBParagraphRelease(part);
    }
    if (algorithm) SBAlgorithmRelease(algorithm);
    free(places);
    return backward;
}

static void find_breaks(Rune *runes, const uint32_t *codepoints, size_t count,
                        const TextSpan *spans) {
    char *lines = NEW_ARRAY(char, 2 * count), *graphemes = lines + count;
    // Strictly, no line of Japanese begins with a small kana or the mark of a long vowel.
    set_linebreaks_utf32(codepoints, count, "-strict", lines);
    set_graphemebreaks_utf32(codepoints, count, NULL, graphemes);
    runes[0].begins_character = true;
    for (size_t i = 1; i < count; i++) {
        bool by_icon =
            span_is_icon(&spans[runes[i].span]) || span_is_icon(&spans[runes[i - 1].span]);
        runes[i].begins_character = by_icon || graphemes[i - 1] == GRAPHEMEBREAK_BREAK;
        runes[i].may_begin_line =
            lines[i - 1] <= LINEBREAK_ALLOWBREAK && codepoints[i - 1] != SOFT_HYPHEN;
    }
    free(lines);
}

// Digits, spaces and marks belong to the script before them, or at the start to the one after.
static void find_scripts(Rune *runes, size_t count) {
    hb_script_t script = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < count; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), runes[i].codepoint);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            for (size_t j = 0; script == HB_SCRIPT_COMMON && j < i; j++) runes[j].script = own;
            script = own;
        }
        runes[i].script = script;
    }
}

// One font does a whole character, with its marks. The first that has most of it is chosen, and for
// one that asks to be an emoji, a font of those.
static Font *font_for(Render *render, Font *font, const Rune *runes, size_t count) {
    if (count == 1 && font_own_glyph(font, runes[0].codepoint)) return font;
    bool wants_emoji = count > 1 && runes[0].codepoint >= 0x1F000;
    for (size_t i = 0; i < count; i++) wants_emoji |= runes[i].codepoint == EMOJI_SELECTOR;
    Font *best = font;
    size_t best_score = 0;
    for (size_t turn = 0; turn <= font->fallbacks.count; turn++) {
        Font *tried = turn ? font_get(render, font->fallbacks.items[turn - 1]) : font;
        const Glyph *base = tried ? font_own_glyph(tried, runes[0].codepoint) : NULL;
        if (!base) continue;
        size_t score = wants_emoji && glyph_is_emoji(base) ? count + 1 : 1;
        for (size_t i = 1; i < count; i++) {
            score += font_glyph(render, font, runes[i].codepoint) &&
                     font_own_glyph(tried, runes[i].codepoint);
        }
        if (score > best_score) {
            best = tried;
            best_score = score;
        }
    }
    return best;
}

static void choose_fonts(Rune *runes, size_t count, const LayoutRequest *request) {
    for (size_t start = 0, end; start < count; start = end) {
        for (end = start + 1; end < count && !runes[end].begins_character;) end++;
        const TextSpan *span = &request->spans[runes[start].span];
        Font *font = span_is_icon(span)
                         ? NULL
                         : font_for(request->render, span->font, runes + start, end - start);
        for (size_t i = start; i < end; i++) runes[i].font = font;
    }
}

static LaidGlyph *add_glyph(Layout *layout, size_t number, Glyph *glyph) {
    Rune *rune = &layout->runes.items[number];
    LaidGlyph *laid = array_add(&layout->glyphs);
    *laid = (LaidGlyph){glyph,
                        rune->font,
                        .rune = (uint32_t)number,
                        .span = rune->span,
                        .position = rune->position,
                        .codepoint = rune->codepoint};
    if (glyph) laid->advance = (float)glyph->advance;
    laid->exact_advance = glyph && glyph->exact_advance > 0 ? glyph->exact_advance : laid->advance;
    return laid;
}

// The font among its fallbacks that the glyph is from.
static Font *owner_of(Render *render, Font *font, const Glyph *glyph) {
    array_each (handle, &font->fallbacks) {
        Font *fallback = font_get(render, *handle);
        if (fallback && fallback->glyphs == glyph->set) return fallback;
    }
    return font;
}

// Gives a letter the glyph that plain text has for it.
static void add_unshaped(Layout *layout, const LayoutRequest *request, size_t number) {
    const Rune *rune = &layout->runes.items[number];
    const TextSpan *span = &request->spans[rune->span];
    if (!rune->font) {
        LaidGlyph *icon = add_glyph(layout, number, NULL);
        icon->advance = icon->exact_advance = span->icon.x;
        return;
    }
    uint32_t mirror = rune->level % 2
                          ? hb_unicode_mirroring(hb_unicode_funcs_get_default(), rune->codepoint)
                          : rune->codepoint;
    Glyph *glyph = font_glyph(request->render, span->font, mirror);
    if (!glyph) return;
    LaidGlyph *laid = add_glyph(layout, number, glyph);
    laid->font = owner_of(request->render, span->font, glyph);
    if (number > 0 && layout->glyphs.count > 1 && laid[-1].rune == number - 1 &&
        rune->level % 2 == 0) {
        float kerning = (float)glyph_kerning(laid[-1].glyph, glyph);
        laid[-1].advance += kerning;
        laid[-1].exact_advance += kerning;
    }
}

static float rounded(double pixels) {
    return (float)floor(pixels + 0.5);
}

// An advance is the hinted one, plus whatever shaping has changed in it.
static void add_shaped(Layout *layout, hb_glyph_info_t info, hb_glyph_position_t place,
                       bool complex) {
    GlyphSet *set = layout->runes.items[info.cluster].font->glyphs;
    double scale = shaper_scale(set);
    double change =
        (double)place.x_advance - hb_font_get_glyph_h_advance(set->face->shaper, info.codepoint);
    LaidGlyph *laid = add_glyph(layout, info.cluster, glyph_at(set, info.codepoint));
    laid->advance = place.x_advance ? laid->advance + rounded(change * scale) : 0;
    laid->exact_advance = (float)(place.x_advance * scale);
    laid->fine_x = (float)(place.x_offset * scale);
    laid->pen = vec2(rounded(laid->fine_x), -rounded(place.y_offset * scale));
    laid->joined = complex;
}

static void shape_run(Layout *layout, const LayoutRequest *request, size_t start, size_t end,
                      bool complex) {
    // Each letter keeps a glyph of its own, to be coloured, moved and typed.
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END}};
    const Rune *runes = layout->runes.items;
    if (!layout->buffer) layout->buffer = hb_buffer_create();
    hb_buffer_t *buffer = layout->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_codepoints(buffer, layout->codepoints.items, (int)layout->codepoints.count,
                             (unsigned)start, (int)(end - start));
    hb_buffer_set_direction(buffer, runes[start].level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, runes[start].script);
    hb_shape(shaper_of(runes[start].font->glyphs->face), buffer, no_ligatures,
             complex ? 0 : COUNT_OF(no_ligatures));
    if (runes[start].level % 2) hb_buffer_reverse(buffer);

    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; places && i < count; i++) {
        bool first_of_cluster = i == 0 || infos[i - 1].cluster != infos[i].cluster;
        if (infos[i].codepoint && runes[infos[i].cluster].codepoint >= ' ') {
            add_shaped(layout, infos[i], places[i], complex);
        } else if (first_of_cluster) {
            add_unshaped(layout, request, infos[i].cluster);
        }
    }
}

static bool share_run(const Rune *a, const Rune *b) {
    return a->font == b->font && a->level == b->level && a->script == b->script;
}

bool shape_paragraph(Layout *layout, const LayoutRequest *request) {
    Rune *runes = layout->runes.items;
    size_t count = layout->runes.count;
    if (!count) return false;
    layout->codepoints.count = 0;
    array_each (rune, &layout->runes) array_push(&layout->codepoints, rune->codepoint);
    bool backward = find_levels(runes, count, request->spans);
    find_breaks(runes, layout->codepoints.items, count, request->spans);
    find_scripts(runes, count);
    choose_fonts(runes, count, request);

    for (size_t start = 0, end; start < count; start = end) {
        bool complex = false;
        for (end = start; end < count && share_run(&runes[start], &runes[end]); end++) {
            complex |= is_complex(runes[end].codepoint) && runes[end].codepoint >> 8 != 0x20;
        }
        const Face *face = runes[start].font ? runes[start].font->glyphs->face : NULL;
        if (face && FT_IS_SFNT(face->ft) && (complex || face->emoji || request->kerned)) {
            shape_run(layout, request, start, end, complex || face->emoji);
        } else {
            for (size_t i = start; i < end; i++) add_unshaped(layout, request, i);
        }
    }
    return backward;
}

void layout_free(Layout *layout) {
    array_free(&layout->glyphs);
    array_free(&layout->lines);
    array_free(&layout->character_ends);
    array_free(&layout->runes);
    array_free(&layout->codepoints);
    array_free(&layout->order);
    hb_buffer_destroy(layout->buffer);
}
