// Sprite sheets: a texture cut into a grid of frames. Pointers last as those of textures do.
#pragma once
#include "render/texture.h"

typedef struct {
    Handle texture; // The sheet's own.
    Size frame;
    int padding; // After each column and each row.
    int columns, frame_count;
} Sheet;

// Fails if the file is no image, or holds no whole frame.
bool sheet_load(Render *render, Span file, Size frame, int padding, Handle *handle, Error *error);
bool sheet_reload(Render *render, Handle handle, Span file, Error *error);
void sheet_unload(Render *render, Handle handle);

// NULL if it has been unloaded.
Sheet *sheet_get(const Render *render, Handle handle);

// Where a frame lies in the texture. Frames count from 1 along rows, and the number is clamped.
static inline Rect sheet_frame(const Sheet *sheet, int64_t number) {
    int index = (int)CLAMP(number, 1, sheet->frame_count) - 1;
    int x = index % sheet->columns * (sheet->frame.width + sheet->padding);
    int y = index / sheet->columns * (sheet->frame.height + sheet->padding);
    return (Rect){(float)x, (float)y, (float)sheet->frame.width, (float)sheet->frame.height};
}
