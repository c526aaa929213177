// What the player of a search does with fingers, in a game that reads them.
#pragma once
#include "base/random.h"
#include "search/move.h"

// Appends the moves of a tap, a press, a swipe, or the like with several fingers, and lifts them
// all. They land on the two places, or on the game's on-screen controls.
void fingers_plan(Random *random, const Input *input, Vec2 first, Vec2 second, Move move,
                  Moves *moves);
