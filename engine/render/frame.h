// Which layers make up a frame. They are composited only when the frame is presented or read, by
// the functions of render.h that frame.c also holds.
#pragma once
#include "render/layer.h"

// Adds the layer to the coming frame, above those added before. If none is added, the frame has
// every layer, the oldest at the bottom. Returns false at QUEUE_LIMIT.
bool frame_add_layer(Layer *layer, Vec2 offset);

void frame_begin(Render *render);
void frame_end(Render *render);

// Must precede a change to a layer's pixels, so that the last frame can still be shown.
void frame_preserve(Render *render);

// What that comes to, now or from the backlog: composites the layers into the backend's picture.
void frame_flatten(Render *render);

void frame_free(Render *render);
