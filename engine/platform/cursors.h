// The mouse cursors that a game has used. They are numbered from 1, and 0 is the system's arrow.
// None is forgotten before the game's end, so that a rewind can go back to any. Part of Window.
#pragma once
#include "base/image.h"
#include "base/names.h"
#include "base/vec2.h"

enum { LARGEST_CURSOR = 128 }; // Browsers ignore a larger one.

typedef struct {
    Image image; // Without pixels for one of the system's.
    Vec2 hot_spot;
    int shape; // Among CURSOR_SHAPES.
} CursorLook;

// All zero has only the arrow.
typedef struct {
    Names names;
    ARRAY(CursorLook) list;
    int current;
    int zoom; // Of the one that is shown, or 0 if that is not the current one.
    struct SDL_Cursor *shown;
} Cursors;

// The names of the system's cursors, and then NULL.
extern const char *const CURSOR_SHAPES[];

// The first returns 0 if there is none of that name. The second takes the image over.
int cursors_find(const Cursors *cursors, const char *name);
int cursors_add(Cursors *cursors, const char *name, CursorLook look);

void cursors_choose(Cursors *cursors, int number);

// Shows the current one, with its pixels about as large as the game's. Cheap if nothing changed.
void cursors_show(Cursors *cursors, float scale);

void cursors_free(Cursors *cursors);
