// What the name of a variable suggests.
#pragma once
#include "base/common.h"

enum {
    HINT_HEALTH = 1 << 0,
    HINT_HIT_POINTS = 1 << 1, // The kind of health that a foe has too.
    HINT_LIFE = 1 << 2,       // The kind that is as often the seconds that a spark has left.
    HINT_WEALTH = 1 << 3,
    HINT_SUPPLY = 1 << 4, // It is soon spent, and soon comes back.
    HINT_LIMIT = 1 << 5,  // It is about one of those, as `max_hp` is.
    HINT_PROGRESS = 1 << 6,
    HINT_SCREEN = 1 << 7,
    HINT_SETTINGS = 1 << 8,
    HINT_MENU = 1 << 9,
    HINT_HERO = 1 << 10,
    HINT_FOE = 1 << 11,
    HINT_FOLLOWER = 1 << 12,
    HINT_POINTER = 1 << 13,
    HINT_SHOW = 1 << 14,
    HINT_MODULES = 1 << 15,
};

typedef uint32_t Hints;

Hints hints_of(const char *name);

// Whether the names are such as x and y, tile_x and tile_y, or col and row.
bool are_coordinates(const char *x, const char *y);
bool may_be_coordinate(const char *name);
