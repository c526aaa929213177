// What the game is asking for just now, and how each such control has done so far.
#pragma once
#include "search/arm.h"
#include "search/gesture.h"

// An action or a raw control, through all of the search.
typedef struct {
    uint32_t tries, rewards;
    uint32_t listed_at, tried_at;  // Listings.
    Vec2 drift;                    // Which way it takes the hero. At first, where its key points.
    uint32_t tries_at_play, walks; // Those made at random, and after which the hero had moved.
    uint32_t tries_afoot, halts;   // Those made while it could walk, and after which it could not.
    float lead; // Of a mouse button: how far those walks went towards the pointer, from -1 to 1.
    Arm as_weapon;
} Habit;

typedef ARRAY(Habit *) HabitList;

typedef struct {
    uint64_t key;
    Grip grip;
    Habit *habit;
    InputFlags asked;
} Option;

typedef ARRAY(Option) OptionList;

// Set the first two, and leave the rest zero.
typedef struct {
    Random *random;
    const Whims *whims;
    OptionList held, tapped, buttons; // By how the game asks. The last are the mouse's.
    HabitList tried;                  // By the latest gesture.
    bool is_afoot;                    // The hero can walk.
    uint32_t listings;
    Index habits;
    uint32_t tries, rewards; // Of all habits together.
} Controls;

void controls_list(Controls *controls, Situation situation);
void controls_free(Controls *controls);

// Lists the option after all, unless it is there.
void controls_include(Controls *controls, const Option *option);

bool options_have(const OptionList *options, const Option *wanted);

// As a pause does.
bool option_halts_the_hero(const Option *option);

// From 0 to 1: the outing's whim, bent by how the option has done beside the others.
double controls_keenness(const Controls *controls, const Option *option);

// Picks one by keenness, and counts it as tried. There must be some.
const Option *controls_pick(Controls *controls, const OptionList *options);
void controls_try(Controls *controls, const Option *option);

// What has been tried has shown something new.
void controls_reward(Controls *controls);
