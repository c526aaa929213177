// Large textures that small images and glyphs share, so that one draw call can show any of them.
// A page is packed in shelves, and used afresh once everything on it has been removed.
#pragma once
#include "render/gpu.h"

enum { ATLAS_SIDE = 2048, ATLAS_LARGEST_ITEM = 512 };

// All zero means none.
typedef struct {
    uint32_t texture;
    int x, y;
} AtlasSpot;
