// The renderer as the loop sees it: start it, tell it of steps and frames, show or read the result.
#pragma once
#include "base/image.h"
#include "platform/viewport.h"

typedef struct Render Render;
struct Window;
typedef void *GlLoader(const char *name);

Render *render_create(void);

// Every snapshot that was taken since it was created must have been freed.
void render_destroy(Render *render);

// Without a loader everything works as usual, but nothing is painted.
bool render_start(Render *render, Size game, GlLoader *loader, Error *error);

// Native layers take the resolution of the window, if it is on a screen or has been given a size.
// It must outlive the renderer.
void render_follow_window(Render *render, const struct Window *window);

// For play in real time, where compiling a shader would be a hitch: readies a few of the built-in
// ones now, and draws everything with those. Otherwise each variant is compiled when it is needed.
void render_prepare(Render *render);

// Empties every layer's queue.
void render_begin_step(Render *render);

// These enclose the game's draw. A frame with no step before it starts with the commands that the
// last step queued, again. The end fixes which layers make up the frame.
void render_begin_frame(Render *render);
void render_end_frame(Render *render);

// Paints the last frame into the window, between black bars. It may be called again and again.
void render_present(Render *render, Viewport viewport);

// That of the pictures below: the game's, or the window's if it has been given a size.
Size render_picture_size(const Render *render);

// The last frame, opaque. The caller frees it.
Image render_read_frame(Render *render);

// The composite as it would be made at this moment. The caller frees it.
Image render_capture(Render *render);

// Batches of primitives submitted since the latest frame began.
int render_draw_calls(const Render *render);

// Call the first just before snapshot_take, and the second just after snapshot_restore. The next
// frame is then exactly what it was. The last one is not kept, so run a frame before showing any.
void render_save(Render *render);
void render_restore(Render *render);

// Roughly, the memory outside the heap that freeing every snapshot would release: copies of layers
// and queues, and images that have been unloaded. Most of it is the graphics card's.
size_t render_snapshot_bytes(const Render *render);

// For when nobody sees each frame. While hurried, painting is put off, and what gets wiped before
// anything has read it is never painted. Every picture comes out the same.
void render_set_hurried(Render *render, bool hurried);
