// Reads the JSON that Aseprite exports beside a sprite sheet, in its array or its hash form.
#pragma once
#include "render/sheet.h"

typedef struct {
    char *name;
    const char *direction; // "forward", "reverse", "pingpong" or "pingpong_reverse".
    int first, last;       // Frames, counted from 1.
    int repeats;           // 0 means for ever.
} AsepriteTag;

typedef struct {
    char *image; // As the file names it.
    Size frame;  // The canvas, before any trimming.
    ARRAY(SheetPiece) pieces;
    ARRAY(int) milliseconds; // One for each piece.
    ARRAY(AsepriteTag) tags;
} Aseprite;

// The error gives the cause; the caller knows the name. After a failure there is nothing to free.
bool aseprite_parse(Span file, Aseprite *aseprite, Error *error);
void aseprite_free(Aseprite *aseprite);
