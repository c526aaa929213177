// How the player of a search gets about, in a game where it steers something.
#pragma once
#include "search/gauges.h"
#include "search/gesture.h"

typedef struct {
    Random *random;
    const Controls *controls;

    // Of this outing.
    bool is_thorough;   // It goes to near things first, and tries a wall twice.
    ARRAY(Vec2) things; // As it found them.
    Vec2 hero, goal;    // The first at the start of the latest gesture.
    bool has_hero, has_goal;
    Vec2 heading;
    int setbacks; // On the way to the goal, or along the heading.
} Legs;

void legs_set_out(Legs *legs, bool is_thorough);
void legs_free(Legs *legs);

// Call before each gesture. Returns how far the hero has gone since the one before.
Vec2 legs_follow(Legs *legs, const Gauges *gauges, bool is_wandering);

// Which way each control takes the hero is learned by trying.
void legs_learn(const HabitList *tried, Vec2 way);

// Walks towards a thing. Returns false on arriving, or when stuck, for something else to be tried.
bool legs_seek(Legs *legs, const Gauges *gauges, Move move, Moves *moves);

// Goes straight on until it is stopped, and then turns to a side. This is the way through a maze.
void legs_wander(Legs *legs, double chance_of_turning, Move move, Moves *moves);

// A run-up, another control held on top of it, and a rest: the way onto a ledge or over a pit.
void legs_leap(Legs *legs, bool favours_right, Move move, Moves *moves);
