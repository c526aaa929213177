// Field of view on a grid.
#pragma once
#include "base/array.h"
#include "world/nav/grid.h"

// Slopes between these two are lit, but not the two themselves.
typedef struct {
    double low, high;
} Beam;

// All zero is ready for use.
typedef struct {
    ARRAY(int) cells; // Numbered from 0, row by row. Some come more than once.
    ARRAY(Beam) beams;
} NavView;

void nav_view_free(NavView *view);

// Fills `cells` with those whose centres are within range of the centre of the eye's cell, and that
// `nav_sees` from there. The opaque ones that bound those on their far side count too.
void nav_find_view(NavView *view, const NavGrid *grid, Vec2d eye, double range);
