// The half of the renderer that lies in the heap. Only the files of this folder look inside.
#pragma once
#include "base/heap.h"
#include "render/backend.h"
#include "render/glyph_sizes.h"
#include "render/shader.h"

typedef void Release(Backend *backend, void *object);

typedef struct {
    Release *release;
    void *object;
} Retired;

// A layer as part of a frame.
typedef struct {
    Layer *layer;
    Vec2 offset;
} Placement;

typedef ARRAY(Placement) PlacementList;

typedef struct {
    PlacementList listed; // By layer_draw, since the last frame.
    size_t listed_by_steps;
    bool names_layers;   // Unlike the list, this is kept without OpenGL too.
    PlacementList shown; // The last frame.
    enum {
        FRAME_NONE,
        FRAME_OPEN,       // Inside draw.
        FRAME_IN_LAYERS,  // The layers still hold the last frame.
        FRAME_IN_PICTURE, // The backend's picture does.
    } state;
} Frame;

struct Render {
    Backend *backend;
    Size game;
    Filter filter, frame_filter; // The second is the first as it was when the frame began.
    bool stepped;                // Since the last frame.
    int draw_calls;
    Frame frame;

    Names layer_names;
    ARRAY(Layer *) layers;

    Pool textures, sheets;
    Fonts fonts;
    ARRAY(GlyphSize) glyph_sizes;

    ARRAY(Shader *) shaders; // Held. By id, from FIRST_SHADER_ID, and NULL once destroyed.
    Shader *draw_shader;     // NULL for the built-in one.

    struct Scouting *scouting; // Or NULL.
    ARRAY(Retired) retired;
    struct Keepsake *keepsake; // Held from render_save until the next step or frame.
};

// Releases an object when the next step begins, by when no queue or binding refers to it. Jobs in
// the backlog still may, so `release` must have it held or flushed.
void render_retire(Render *render, Release *release, void *object);

// Lets go of the keepsake, if there is one.
void keepsake_drop(Render *render);
