// The renderer as the loop sees it: start it, tell it of steps and frames, show or read the result.
#pragma once
#include "base/image.h"
#include "platform/viewport.h"

typedef struct Render Render;
typedef void *GlLoader(const char *name);

Render *render_create(void);
void render_destroy(Render *render);

// Without a loader everything works as usual, but nothing is painted.
bool render_start(Render *render, Size game, GlLoader *loader, Error *error);

// Empties every layer's queue.
void render_begin_step(Render *render);

// These enclose the game's draw. A frame with no step before it starts with the commands that the
// last step queued, again. The end fixes which layers make up the frame.
void render_begin_frame(Render *render);
void render_end_frame(Render *render);

// Paints the last frame into the window, between black bars. It may be called again and again.
void render_present(Render *render, Viewport viewport);

// The last frame, opaque and at the game's size. The caller frees it.
Image render_read_frame(Render *render);

// The composite as it would be made at this moment. The caller frees it.
Image render_capture(Render *render);

// Batches of primitives submitted since the latest frame began.
int render_draw_calls(const Render *render);
