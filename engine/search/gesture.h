// What every way of making up a gesture needs: dice, controls to choose from, and moves.
#pragma once
#include "base/random.h"
#include "search/move.h"

enum {
    BRIEF_STEPS = 2,   // A frame.
    LONGEST_MOVE = 12, // Between two looks.
};

// An action or a raw control, and how it has done so far.
typedef struct {
    uint32_t tries, rewards;
    Vec2 drift;  // The sum of the directions in which the hero has gone during those tries,
    float walks; // and how many those are.
} Habit;

typedef ARRAY(Habit *) HabitList;

typedef struct {
    uint64_t key;
    Grip grip;
    Habit *habit;
    InputFlags asked;
} Option;

typedef ARRAY(Option) OptionList;

// What the game is asking for, by how it asks.
typedef struct {
    OptionList held, tapped, buttons;
} Controls;

static inline uint32_t below(Random *random, size_t count) {
    return (uint32_t)(random_next(random) % count);
}

static inline bool happens(Random *random, double chance) {
    return random_unit(random) < chance;
}

// Appends the move for so many steps, in pieces of about `longest`.
static inline void keep_up(Move move, int steps, int longest, Moves *moves) {
    for (; steps > 0; steps -= move.steps, move = move_continued(&move, 0)) {
        move.steps = steps < longest + longest / 2 ? steps : longest;
        array_push(moves, move);
    }
}

static inline void tap(Move move, Grip grip, Moves *moves) {
    move_hold(&move, grip);
    keep_up(move, BRIEF_STEPS, LONGEST_MOVE, moves);
}
