// How the player of a search gets about, in a game where it steers something.
#pragma once
#include "search/controls.h"

// Set the first two, and leave the rest zero.
typedef struct {
    Random *random;
    Controls *controls;

    bool has_walked;
    OptionList gait;    // What has walked the hero, since it last could not.
    int unasked_for;    // The steps since the game asked for any of that.
    HabitList suspects; // What was tried just before.

    // Of wandering.
    bool is_stubborn; // It tries a wall twice.
    Vec2 heading, wandered_from;
    int setbacks;
} Legs;

void legs_set_out(Legs *legs);
void legs_free(Legs *legs);

// Call these two between listing the controls and trying any. The first learns which way they take
// the hero, from a gesture made at random. The second returns whether the hero can walk.
void legs_learn(Legs *legs, Vec2 way, Vec2 pointer_bearing);
bool legs_find_footing(Legs *legs, int steps_passed);

// Whether the option is known to move the hero.
bool legs_walk_with(const Option *option);

// Appends the move, with what leads that way held. If that is the pointer, it must be aimed
// already.
void legs_steer(Legs *legs, Vec2 way, Move move, int steps, Moves *moves);

// Arrows that do not walk may shoot. The second holds those that point that way.
bool legs_aim_with(const Option *option);
void legs_aim(const Legs *legs, Vec2 way, Move *move);

// Goes straight on until it is stopped, and then turns to a side.
void legs_wander(Legs *legs, Vec2 hero, Move move, Moves *moves);

// A run-up, another control held on top of it, and a rest: the way onto a ledge or over a pit.
void legs_leap(Legs *legs, Move move, Moves *moves);
