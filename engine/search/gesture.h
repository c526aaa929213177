// What every way of making up a gesture needs: whims, a view of the game, and moves.
#pragma once

#include "base/text.h"
#include "input/attention.h"
#include "render/sightings.h"
#include "search/dice.h"
#include "search/gauges.h"
#include "search/move.h"

enum {
    BRIEF_STEPS = 2,   // A frame.
    LONGEST_MOVE = 12, // Between two looks.
};

// The game as the player finds it.
typedef struct {
    const Input *input;
    const Attention *attention;
    const Scouting *scouting; // NULL if it has never asked for the mouse.
    const TextList *texts;    // On the screen.
    const Gauges *gauges;
    Size size;
    bool escape_quits;
} Situation;

// What one outing leans towards.
typedef struct {
    uint64_t salt; // Decides how keen it is on each option.
    bool prefers_gamepad, favours_right, holds_any_action;
    bool aims_at_text, aims_at_widgets, aims_by_keys, trusts_the_camera, drags;
    bool presses_on; // It leaves alone what would halt the hero.
    bool is_warlike, flails;
    double fickleness, tap_share, mouse_share;
} Whims;

// Appends the move for so many steps, in pieces that are short enough.
static inline void keep_up(Move move, int steps, Moves *moves) {
    for (; steps > 0; steps -= move.steps, move = move_continued(&move, 0)) {
        move.steps = steps < LONGEST_MOVE + LONGEST_MOVE / 2 ? steps : LONGEST_MOVE;
        array_push(moves, move);
    }
}

static inline void tap(Move move, Grip grip, Moves *moves) {
    move_hold(&move, grip);
    keep_up(move, BRIEF_STEPS, moves);
}
