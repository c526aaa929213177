#include "api/observer.h"

// What lies between the two in a text, or NULL if the second does not go on from the first.
static const char *gap_between(SeenGlyph first, SeenGlyph second) {
    Vec2 step = vec2_sub(second.pen, first.pen);
    float gap = step.x - first.advance, line = first.line_height;
    bool spaced = first.codepoint == ' ' || second.codepoint == ' ';
    if (first.layer != second.layer) return NULL;
    if (step.x < 0) return step.y > line / 2 && step.y < 2 * line ? (spaced ? "" : " ") : NULL;
    if (!(fabsf(step.y) < line && gap < 3 * line / 2)) return NULL;
    return !spaced && gap > first.space * 0.7f ? " " : "";
}

static void put_utf8(uint32_t codepoint, char *to) {
    int more = (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    to[0] = (char)(more ? 0xFF80 >> more | codepoint >> 6 * more : codepoint);
    for (int i = 1; i <= more; i++) to[i] = (char)(0x80 | (codepoint >> 6 * (more - i) & 0x3F));
}

void observer_note_glyph(Observer *observer, SeenGlyph glyph) {
    TextList *texts = &observer->drawn_texts;
    SeenGlyph last = observer->last_glyph;
    bool follows = texts->count && texts->count == observer->texts_at_last_glyph;
    // A shadow or an outline is the same character again, in nearly the same place.
    Vec2 step = vec2_sub(glyph.pen, last.pen);
    if (follows && glyph.codepoint == last.codepoint && fabsf(step.x) < last.advance * 0.7f &&
        fabsf(step.y) < last.line_height / 2)
        return;

    char character[5] = "";
    put_utf8(glyph.codepoint, character);
    const char *gap = follows ? gap_between(last, glyph) : NULL;
    if (gap) {
        char *longer = text_format("%s%s%s", array_last(texts), gap, character);
        text_replace(&array_last(texts), longer);
        free(longer);
    } else {
        observer_note_text(observer, character);
    }
    observer->last_glyph = glyph;
    observer->texts_at_last_glyph = texts->count;
}

void observer_begin_step(Observer *observer) {
    observer->texts_at_last_glyph = 0;
    text_list_free(&observer->drawn_texts);
    if (observer->frame_is_over) text_list_free(&observer->played_sounds);
    observer->frame_is_over = false;
}

void observer_end_frame(Observer *observer) {
    text_list_free(&observer->shown_texts);
    observer->shown_texts = observer->drawn_texts;
    observer->drawn_texts = (TextList){0};
    observer->texts_at_last_glyph = 0;
    observer->frame_is_over = true;
}

void observer_free(Observer *observer) {
    text_list_free(&observer->drawn_texts);
    text_list_free(&observer->shown_texts);
    text_list_free(&observer->played_sounds);
    text_list_free(&observer->opened_urls);
    names_free(&observer->sought_files);
}
