// What a game has drawn, played and asked for, be it files or input, for tools to go by.
#pragma once
#include "base/names.h"
#include "base/vec2.h"
#include "input/attention.h"

// A character that was drawn by itself. Lengths are in its layer's pixels.
typedef struct {
    uint32_t codepoint;
    int layer;
    Vec2 pen;
    float advance, space, line_height;
} SeenGlyph;

// All zero is an observer that notes nothing.
typedef struct {
    bool active;
    TextList drawn_texts;   // So far in this frame.
    TextList shown_texts;   // By the latest whole frame.
    TextList played_sounds; // Paths, from the steps that led to the latest frame or follow it.
    TextList opened_urls;   // In the whole run.
    Names sought_files;     // In the whole run, as the game spelt them, there or not.
    bool frame_is_over;
    SeenGlyph last_glyph;
    size_t texts_at_last_glyph; // How many had been drawn, with its own.
    Attention attention;        // Kept even if it is not active.
} Observer;

static inline void observer_note_text(Observer *observer, const char *text) {
    if (observer->active) text_list_add(&observer->drawn_texts, text);
}

// Characters that follow one another on the screen make up one text.
void observer_note_glyph(Observer *observer, SeenGlyph glyph);

static inline void observer_note_sound(Observer *observer, const char *path) {
    if (observer->active) text_list_add(&observer->played_sounds, path);
}

static inline void observer_note_file(Observer *observer, const char *path) {
    if (observer->active && path) names_add(&observer->sought_files, path);
}

void observer_begin_step(Observer *observer);
void observer_end_frame(Observer *observer);
void observer_free(Observer *observer);
