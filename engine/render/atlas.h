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

typedef struct {
    int y, height, used_width;
} Shelf;

typedef struct {
    uint32_t texture;
    ARRAY(Shelf) shelves;
    size_t item_count;
} AtlasPage;

// All zero is an empty atlas.
typedef ARRAY(AtlasPage) Atlas;

static inline bool atlas_accepts(int width, int height) {
    return MAX(width, height) <= ATLAS_LARGEST_ITEM;
}

// Copies in an image of a size that atlas_accepts.
AtlasSpot atlas_add(Atlas *atlas, Gpu *gpu, const Image *image);
Sprite atlas_sprite(AtlasSpot spot, Vec2 size);
void atlas_remove(Atlas *atlas, AtlasSpot spot);
void atlas_free(Atlas *atlas, Gpu *gpu);
