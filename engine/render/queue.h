// What a layer has been asked to paint: a record for each primitive, and commands that gather runs
// of them into batches and change state in between. All zero is an empty queue.
#pragma once
#include "base/array.h"
#include "render/geometry.h"

// These keep a runaway loop from taking all memory. The first is of draws, and of commands.
enum { QUEUE_LIMIT = 1 << 23, EDGE_LIMIT = 1 << 22 };

// Up to KIND_ROUNDED these are the values of vType. instance.glsl repeats them.
typedef enum {
    KIND_RECTANGLE,
    KIND_CIRCLE,
    KIND_SPRITE,
    KIND_CAPSULE,
    KIND_TRIANGLE,
    KIND_POLYGON,
    KIND_ROUNDED,
    KIND_GRADIENT_H,
    KIND_GRADIENT_V,
    KIND_MESH,
    KIND_LIGHT,
} Kind;

// One primitive, as the vertex shader reads it.
typedef struct {
    Transform transform; // From the primitive's box, whose top left is (0, 0), to the layer.
    Vec2 size;
    union {
        struct {
            float line_width, radius;
        } box;
        struct {
            float line_width, first_edge, edge_count, top, bottom;
        } polygon;
        struct {
            Vec2 from, to; // Texture coordinates.
        } sprite;
        struct {
            Vec2 from, to; // As a sprite's, and then `size` is its texels, or zero with no picture.
            float first_vertex;
        } mesh;
        struct {
            // `size` is its radius and that of its source. Walls count in halves of an Edge.
            float first_wall, wall_count, wedge, settings;
        } light;
    };
    float kind;
    // The second is a sprite's flash, where a gradient ends, or a mesh's MeshFlags.
    Color color, second_color;
} Instance;

_Static_assert(sizeof(Instance) == 64, "instance.glsl relies on the layout");

// The top byte counts the instances of the same line that came before.
typedef enum { MESH_LINE = 1 << 16, MESH_TILED = 1 << 8, MESH_PIECE = 1 << 24 } MeshFlags;

// What does not fit in an instance, for shaders to look up.
typedef union {
    // An edge of a polygon, from the top left of its box, and again on the layer, where polygons
    // that share it have the very same numbers.
    struct {
        Vec2 from, to, placed_from, placed_to;
    };
    struct {
        Vec2 position, uv;
        float color[4];
    } vertex;
    float numbers[8];
} Edge;

// What a batch contains. Its shader has code for these alone.
typedef enum {
    USES_BOXES = 1,
    USES_POLYGONS = 2,
    USES_SPRITES = 4,
    USES_SECOND_COLOR = 8,
    USES_MESHES = 16,
    USES_OF_VARIANTS = 31, // Those above.

    USES_LONG_POLYGONS = 32, // With more vertices than a game's draw shader can be given.
    USES_DEPTH = 64,         // So that a line covers no pixel twice.
    USES_LIGHTS = 128,       // And nothing else.
} Uses;

typedef enum {
    BLEND_ALPHA,
    BLEND_ADDITIVE,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_SUBTRACT,
    BLEND_REPLACE,
} Blend;

typedef enum { STENCIL_OFF, STENCIL_MASK, STENCIL_TEST, STENCIL_TEST_INVERSE } Stencil;

typedef enum {
    SAMPLE_NEAREST,
    SAMPLE_LINEAR,
    SAMPLE_MIPMAPS,
    SAMPLING_COUNT,
    // Added to one of those in a batch's source, whose `texture` is then a layer's number plus 1.
    SAMPLE_LAYER = 4,
} Sampling;

// An OpenGL texture and how to read it. All zero means none.
typedef struct {
    uint32_t texture;
    Sampling sampling;
} Source;

// A part of a texture, ready to be drawn any number of times. Do not keep it while Lua runs.
typedef struct {
    Source source;
    Vec2 from, to; // Texture coordinates.
    Vec2 size;     // In texels.
} Sprite;

// One draw call. Its instances reach from `first` to the first of the next batch.
typedef struct {
    uint32_t first;
    unsigned uses;
    Blend blend;
    Source source;
    uint32_t vertex_count; // Of each instance, if it is not the six of a quad.
} Batch;

// The number of the layer that the batch has for a picture, or -1.
static inline int batch_layer(const Batch *batch) {
    return batch->source.sampling & SAMPLE_LAYER ? (int)batch->source.texture - 1 : -1;
}

// A clip that is no upright rectangle is also marked in the stencil, by the batch that follows
// CLIP_MARKING.
typedef enum { CLIP_NONE, CLIP_BOX, CLIP_MARKING, CLIP_MARKED } ClipStage;

typedef struct {
    ClipStage stage;
    Vec2 low, high;
} Clip;

typedef enum {
    UNIFORM_UNSET,
    UNIFORM_INT,
    UNIFORM_FLOAT,
    UNIFORM_VEC2,
    UNIFORM_VEC3,
    UNIFORM_VEC4,
    UNIFORM_MAT2,
    UNIFORM_MAT3,
    UNIFORM_MAT4,
    UNIFORM_PICTURE, // No value has this type: a SamplerValue gives it.
} UniformType;

typedef struct {
    UniformType type;
    union {
        int32_t integer;
        float floats[16];
    };
} UniformValue;

// A picture for one of a shader's samplers: a texture, or else whatever a canvas holds by then.
typedef struct {
    Source source;
    struct Canvas *canvas;
    int unit;
} SamplerValue;

// One of the stock effects. effect_fragment.glsl repeats the kinds, and says what the amounts are.
typedef struct {
    enum {
        EFFECT_OUTLINE,
        EFFECT_SHADOW,
        EFFECT_BLUR,
        EFFECT_BLOOM,
        EFFECT_CRT,
        EFFECT_VIGNETTE,
        EFFECT_PALETTE,
        EFFECT_DISSOLVE,
        EFFECT_KIND_COUNT
    } kind;
    Color color;
    float radius; // Of an outline or a blur, in the layer's units.
    float amounts[4];
} Effect;

typedef struct {
    enum {
        COMMAND_BATCH,
        COMMAND_STENCIL,
        COMMAND_CLIP,
        COMMAND_EFFECT,
        COMMAND_STOCK_EFFECT,
        COMMAND_UNIFORM,
        COMMAND_SAMPLER
    } type;
    int uniform; // Its number in `shader`.
    struct Shader *shader;
    union {
        Batch batch;
        Stencil stencil;
        Clip clip;
        Effect effect;
        UniformValue value;
        SamplerValue sampler;
    };
} Command;

// A place in a queue.
typedef struct {
    size_t instances, edges, commands;
} QueueMark;

typedef struct {
    ARRAY(Instance) instances;
    ARRAY(Edge) edges;
    ARRAY(Command) commands;
    Batch *open;     // The last command, while more instances may join it.
    QueueMark kept;  // What the latest step queued, which a frame with no step before it repeats.
    QueueMark start; // What has not been painted yet begins here.
    bool overflowed; // Something was dropped at QUEUE_LIMIT.
} Queue;

// Loops over the commands that have not been painted yet.
#define queue_each_waiting(command, queue)                                                \
    for (size_t command##_index = (queue)->start.commands;                                \
         command##_index < (queue)->commands.count; command##_index++)                    \
        for (const Command *command = &(queue)->commands.items[command##_index]; command; \
             command = NULL)

void queue_command(Queue *queue, Command command);

// The slow half of queue_instance. Returns false at the limit.
SELDOM bool queue_open_batch(Queue *queue, Blend blend, Source source);

// Appends an instance for the caller to fill in, or returns NULL at the limit. Shapes have no
// source, and join any batch.
static ALWAYS_INLINE Instance *queue_instance(Queue *queue, Blend blend, Source source,
                                              unsigned uses) {
    const Batch *open = queue->open;
    bool fits = open && open->blend == blend &&
                queue->instances.count < queue->instances.capacity &&
                (!source.texture || memcmp(&source, &open->source, sizeof source) == 0);
    if (!fits && !queue_open_batch(queue, blend, source)) return NULL;
    queue->open->uses |= uses;
    return &queue->instances.items[queue->instances.count++];
}

// Appends so many for the caller to fill in, or returns NULL at the limit.
Edge *queue_edges(Queue *queue, size_t count);

// Makes the next instance begin a batch.
static inline void queue_close_batch(Queue *queue) {
    queue->open = NULL;
}

void queue_clear(Queue *queue);

// Marks what is queued as the step's.
void queue_keep(Queue *queue);

// Goes back to the step's commands alone, as if they had not been painted.
void queue_rewind(Queue *queue);

// Lets go of what has just been painted.
void queue_finish(Queue *queue);

void queue_copy(Queue *to, const Queue *from);
size_t queue_bytes(const Queue *queue);
void queue_free(Queue *queue);
