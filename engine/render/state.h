// All that the renderer owns. Only the files of this folder look inside.
#pragma once
#include "base/names.h"
#include "render/atlas.h"
#include "render/font.h"
#include "render/layer.h"
#include "render/shader.h"

typedef void Release(Render *render, void *object);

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
    PlacementList shown; // The last frame.
    Surface picture;     // Layers are composited here when they cannot go straight to the window.
    enum {
        FRAME_NONE,
        FRAME_OPEN,      // Inside draw.
        FRAME_IN_LAYERS, // The layers still hold the last frame.
        FRAME_IN_PICTURE,
    } state;
} Frame;

struct Render {
    Gpu *gpu; // NULL without OpenGL.
    Size game;
    Filter filter, frame_filter; // The second is the first as it was when the frame began.
    bool stepped;                // Since the last frame.
    int draw_calls;
    Frame frame;

    Names layer_names;
    ARRAY(Layer *) layers;
    Layer hud;

    Atlas atlas;
    Pool textures, sheets;
    Fonts fonts;

    Program variants[VARIANT_COUNT], copy_program;
    ARRAY(Shader *) shaders; // By id, from FIRST_SHADER_ID. NULL once destroyed.
    Shader *draw_shader;     // NULL for the built-in one.

    ARRAY(Retired) retired;
};

// Releases an object when the next step begins, by when no queue or binding refers to it.
void render_retire(Render *render, Release *release, void *object);
