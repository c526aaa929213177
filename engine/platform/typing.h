// Turns the system's text input on only while the game wants text, since an input method for
// Chinese, Japanese or Korean swallows the letter keys. A game says so just by reading the text.
#pragma once
#include "platform/event.h"
#include "platform/viewport.h"

#include <SDL_events.h>

// All zero is a game that has not asked.
typedef struct {
    bool is_wanted, is_on;
    bool is_applied; // Clear it when the focus changes: Windows tells only a focused window.
    int streak;      // For how many polls the game has been asking with no long break.
    int idle;        // Polls since it last asked.
    int shown;       // For how many more polls it counts as showing unfinished text,
    Vec2 place;      // and where, in game pixels.
    SDL_Rect caret;  // As the system was last told.
    bool is_composing;
} Typing;

void typing_ask(Typing *typing);
void typing_ask_composition(Typing *typing, Vec2 place);

// Takes either kind of SDL's editing events.
void typing_report_composition(Typing *typing, const SDL_Event *event, EventList *events);

// Call after taking SDL's events, which were made with text input as it was.
void typing_after_poll(Typing *typing, Viewport viewport, EventList *events);

// While text input is off, appends the character on a pressed key, so that a game that first asks
// after the press loses nothing. Of the shifted ones, only ASCII letters can be known.
void typing_guess_text(const SDL_KeyboardEvent *key, EventList *events);
