// Decodes the text in which Tiled stores a block of cells. Each function fills exactly `count`
// cells, or fails with the cause.
#pragma once
#include "world/tilemap.h"

bool cells_from_csv(const char *text, Cell *cells, size_t count, Error *error);

// Four bytes a cell, lowest first. Compressed data may have a zlib or a gzip header.
bool cells_from_base64(const char *text, bool compressed, Cell *cells, size_t count, Error *error);
