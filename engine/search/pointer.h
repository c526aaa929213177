// Where a search points the mouse.
#pragma once
#include "search/gesture.h"

// At a widget, a text or a shape that is on the screen, and now and then at nothing.
void pointer_aim(Random *random, const Whims *whims, Situation situation, Move *move);

// Which way the pointer of the move lies from the hero, as far as it can tell. Of length 1, or 0.
Vec2 pointer_bearing(Situation situation, Vec2 hero, const Move *move);

// From the hero at a place in the level, with the mouse or the right stick, as the game asks.
void pointer_aim_at(const Whims *whims, Situation situation, Vec2 hero, Vec2 target, Move *move);
