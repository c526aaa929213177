// Where a frame without OpenGL would have shown things, for a search to aim the mouse at.
#pragma once
#include "render/geometry.h"
#include "render/render.h"

enum { MOST_SIGHTINGS = 256 };

// In game pixels. When it is full the oldest give way, as what is drawn last lies on top.
typedef struct {
    Rect boxes[MOST_SIGHTINGS];
    size_t count; // Of all that were added.
} Sightings;

typedef struct Scouting {
    Sightings lines_of_text, shapes, widgets;
    // To game pixels. It is the one that the most shapes in a row were drawn under.
    Transform camera;
    size_t under_camera;
    Transform latest;
    size_t under_latest;
} Scouting;

// Those of the latest frame. They are gathered from the first call on.
const Scouting *render_scout(Render *render);

// Notes where the interface has a widget, if anything is gathered.
void render_sight_widget(Render *render, Rect box);
