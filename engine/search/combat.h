// Fighting. A foe is any thing with health, and a weapon is a control after which that falls.
#pragma once
#include "search/controls.h"

enum { FOE_IS_NEAR = 7 }; // In squares.

// All zero but for `reach` knows nothing.
typedef struct {
    float reach;       // The squares from which it has lately hit.
    Thing foe;         // The nearest, if it is near. Else its kind is 0.
    bool has_hit;      // Since the latest stride.
    float foes_health; // At the latest look, or 0 if that cannot be compared.

    Arm overall;
    Habit *weapon;
    int trial; // The steps for which it keeps to that one.
    bool is_wielding;
} Combat;

// Call after each look at the hero.
void combat_watch(Combat *combat, const Gauges *gauges, Vec2 hero);

// Call after each stride has been planned, and before any weapon is picked for it.
void combat_learn(Combat *combat);

// One of the options, of which there must be some, for a stride of so many steps.
const Option *combat_pick_weapon(Combat *combat, const OptionList *options, int steps,
                                 Random *random);
