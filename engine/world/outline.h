// Merges polygons that lie side by side into closed outlines with no inner edges and no needless
// corners, so that nothing can catch on a seam. Points are rounded to half a pixel.
#pragma once
#include "world/tilemap.h"

enum { OUTLINE_MAX_EDGES = 1 << 21, OUTLINE_MAX_COORDINATE = 1 << 24 };

// Closed polygons, stored end to end. All zero is an empty list.
typedef struct {
    ARRAY(Vec2) points;
    ARRAY(size_t) ends; // The index after each polygon's last point.
} Polygons;

static inline size_t polygons_start(const Polygons *polygons, size_t index) {
    return index ? polygons->ends.items[index - 1] : 0;
}

void polygons_free(Polygons *polygons);

// The solid part of a tile: its whole cell, or some polygons in the pixels of its picture.
typedef struct {
    bool whole;
    size_t first_polygon, polygon_count;
} TileSolid;

// Both append outlines that have the solid on their right: clockwise around ground, and
// anticlockwise around a hole in it. The polygons that go in may wind either way.
bool outline_polygons(const Polygons *polygons, Polygons *outlines, Error *error);

// `solids` has an entry for each of the map's tile numbers, which refers to `shapes`.
bool outline_grid(const TileMap *map, const Grid *grid, const TileSolid *solids,
                  const Polygons *shapes, Polygons *outlines, Error *error);
