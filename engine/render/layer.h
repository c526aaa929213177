// Layers: pictures with a queue of draws, a transform stack and a blend mode. A Layer lasts as long
// as the renderer, even if it is destroyed. shapes.h, mesh.h, sprite.h and text.h queue draws, and
// paint.h turns them into pixels.
#pragma once
#include "render/canvas.h"

enum { LAYER_MAX_DEPTH = 1 << 16 };

// How edges are drawn. A layer with FILTER_DEFAULT follows the renderer's mode.
typedef enum { FILTER_ROUGH, FILTER_SMOOTH, FILTER_DEFAULT } Filter;

typedef enum {
    LAYER_PLAIN,
    LAYER_NATIVE,   // It has the window's pixels, however many units it measures.
    LAYER_SUBPIXEL, // It has a spare column and row, so that it can be shown at `scroll`.
} LayerKind;

// A convex polygon among the layer's `clip_points`, which is empty if nothing is left.
typedef struct {
    size_t first, count;
    bool upright;
} ClipShape;

typedef struct Layer {
    Transform transform; // The product of the stack.
    Vec2 extent;         // Draws that lie outside (0, 0) to here are dropped.
    Blend blend;
    bool visible;    // False without OpenGL, when no draw is kept.
    bool is_scouted; // See sightings.h.
    bool ever_drawn_on, ever_rendered;
    bool ever_used;       // In a frame, or as the source of a draw.
    bool lately_rendered; // Since the last frame.
    uint32_t generation;  // Odd while it lives.
    Canvas *canvas;
    ARRAY(Transform) stack;
    ARRAY(ClipShape) clips;
    ARRAY(Vec2) clip_points;

    Render *render;
    const char *name;
    int number; // From 0, in the order of creation.
    Size size;
    LayerKind kind;
    Vec2 scroll;
    Filter filter;
    bool effect_to_undo; // An odd number of shader passes has run.
    bool unseen; // Painted since the latest step began or frame ended, and not read or cleared
                 // since.
} Layer;

// The mode for the shapes of frames that begin from now on, and for fonts loaded from now on.
void render_set_filter(Render *render, Filter filter);
Filter render_filter(const Render *render);

// Gives the layer of that name, which is made at the game's size if there is none.
Layer *layer_named(Render *render, const char *name);

// NULL if there are not that many.
Layer *layer_numbered(const Render *render, size_t number);

// A change makes the layer blank. Fails if the graphics card cannot hold it.
bool layer_reshape(Layer *layer, Size size, LayerKind kind, Error *error);

static inline bool layer_resize(Layer *layer, Size size, Error *error) {
    return layer_reshape(layer, size, layer->kind, error);
}

// Frees its pixels and its queue. Its name makes it anew, with the same number.
void layer_destroy(Layer *layer);

static inline bool layer_is_alive(const Layer *layer) {
    return layer->generation % 2;
}

bool layer_is_smooth(const Layer *layer);

// The pixels that it has when it is next painted on, and how many of them there are to a unit.
Size layer_resolution(const Layer *layer);
Vec2 layer_density(const Layer *layer);

// How many of its pixels a unit of a draw covers, under the transform.
static inline float layer_zoom(const Layer *layer) {
    Vec2 density = layer_density(layer);
    return transform_zoom(&layer->transform) * MAX(density.x, density.y);
}

// How far its pixels reach beyond its size, as a share of that.
static inline Vec2 layer_overhang(const Layer *layer) {
    return vec2(layer->extent.x / (float)layer->size.width - 1,
                layer->extent.y / (float)layer->size.height - 1);
}

// Moves the transform's origin to a whole pixel, and keeps the rest as the `scroll`.
void layer_snap(Layer *layer);

// Multiplies the transform by `local`. Returns false, and does nothing, at LAYER_MAX_DEPTH.
static ALWAYS_INLINE bool layer_push(Layer *layer, const Transform *local) {
    if (layer->stack.count >= LAYER_MAX_DEPTH) return false;
    array_push(&layer->stack, layer->transform);
    layer->transform = transform_multiply(&layer->transform, local);
    return true;
}

// Returns false if the stack is empty.
static inline bool layer_pop(Layer *layer) {
    if (!layer->stack.count) return false;
    layer->transform = array_pop(&layer->stack);
    return true;
}

// The smallest upright rectangle, in the coordinates that draws now use, around all that the layer
// shows. It is always finite, and empty if the transform has flattened everything.
Rect layer_visible_rect(const Layer *layer);

// For a layer that is scouted, of the box from (0, 0) to `size`.
void layer_sight(const Layer *layer, Transform placed, Vec2 size, bool is_text);

// From zero up, floats are in the order of their bits, and all the others come after those.
static ALWAYS_INLINE bool layer_holds_point(const Layer *layer, Vec2 point) {
    union {
        Vec2 floats;
        uint32_t bits[2];
    } place = {point}, extent = {layer->extent};
    return place.bits[0] < extent.bits[0] && place.bits[1] < extent.bits[1];
}

// Notes a draw, and says whether it needs queueing: whether the box from (0, 0) to `size`, grown by
// `margin` and taken to the layer by `placed`, may touch it. With a NaN in `placed` it does not.
static ALWAYS_INLINE bool layer_admits_sized(Layer *layer, const Transform *placed, Vec2 size,
                                             float margin) {
    layer->ever_drawn_on = true;
    if (!layer->visible) {
        if (layer->is_scouted) layer_sight(layer, *placed, size, false);
        return false;
    }
    if (LIKELY(layer_holds_point(layer, placed->origin))) return true;
    Vec2 half = vec2_scale(size, 0.5f), middle = vec2_scale(layer->extent, 0.5f);
    Vec2 apart = vec2_sub(transform_point(placed, half), middle);
    float width = half.x + margin, height = half.y + margin;
    float reach_x = fabsf(placed->x_axis.x) * width + fabsf(placed->y_axis.x) * height;
    float reach_y = fabsf(placed->x_axis.y) * width + fabsf(placed->y_axis.y) * height;
    return fabsf(apart.x) - reach_x < middle.x && fabsf(apart.y) - reach_y < middle.y;
}

// The same for a size or a margin that may be NaN too.
static ALWAYS_INLINE bool layer_admits(Layer *layer, const Transform *placed, Vec2 size,
                                       float margin) {
    return layer_admits_sized(layer, placed, size, margin) && !isnan(size.x + size.y + margin);
}

// Something reads the layer's pixels.
static inline void layer_note_read(Layer *layer) {
    layer->unseen = false;
    canvas_note_use(layer->canvas);
}

// Queues a command that is not a draw.
void layer_command(Layer *layer, Command command);

// Sets up a layer and its canvas, which the caller holds. layer_named does so for a game's.
void layer_init(Layer *layer, Render *render, Canvas *canvas, Size size);

// Frees the game's layers, and leaves their canvases.
void layers_free(Render *render);
