// The OpenGL objects that all drawing shares, and helpers that make more. Nothing here may be
// called without a context. Whoever draws sets the target, blending, program and textures first,
// and leaves the stencil, depth and scissor tests off.
#pragma once
#include "base/image.h"
#include "platform/viewport.h"
#include "render/queue.h"
#include "render/render.h"

// Texture units. A game's samplers get those between the first two.
enum { UNIT_SOURCE = 0, UNIT_EDGES = 16, UNIT_SECOND = 17 };

// A texture that can be painted on. Its bottom row comes first. All zero means none.
typedef struct {
    uint32_t texture, framebuffer;
    uint32_t stenciled; // A second framebuffer, made when it is first needed.
    Size size;
} Surface;

// How a source colour S meets the destination D. The first two take straight alpha, and are those
// of Blend. The rest are all of Blend again, for premultiplied colour.
typedef enum {
    EQUATION_ALPHA,
    EQUATION_ADDITIVE,
    EQUATION_PREMULTIPLIED,
    EQUATION_SUM,
    EQUATION_MULTIPLY,
    EQUATION_SCREEN,
    EQUATION_SUBTRACT,
    EQUATION_REPLACE,
} Equation;

typedef struct Gpu Gpu;

// NULL if the driver is too old.
Gpu *gpu_create(GlLoader *loader, Error *error);
void gpu_destroy(Gpu *gpu);

// Whether a texture can be this large. Without a `gpu` any can.
bool gpu_can_hold(const Gpu *gpu, Size size, Error *error);

// Without `pixels`, the contents are undefined.
uint32_t gpu_create_texture(Gpu *gpu, Size size, const void *pixels, bool mipmaps);
void gpu_write_texture(Gpu *gpu, uint32_t texture, int x, int y, const Image *image);
void gpu_delete_texture(Gpu *gpu, uint32_t texture);
void gpu_bind_source(Gpu *gpu, int unit, Source source);

// Makes the surface the target, after creating it if it is none or has another size.
void gpu_target_surface(Gpu *gpu, Surface *surface, Size size);
void gpu_target_window(Gpu *gpu, Size size);
void gpu_delete_surface(Gpu *gpu, Surface *surface);

// Both become the target in turn, `from` last.
void gpu_copy_surface(Gpu *gpu, Surface *from, Surface *to);

// Makes an existing surface the target along with the stencil buffer `*stencil`. Zero creates it.
// Other draws go without, as llvmpipe fills edges a little differently beside one, and what is
// painted now must not depend on what was painted before.
void gpu_target_with_stencil(Gpu *gpu, Surface *surface, uint32_t *stencil);
void gpu_delete_stencil(Gpu *gpu, uint32_t stencil);
void gpu_clear_stencil(Gpu *gpu);
void gpu_clear_clip_marks(Gpu *gpu);
void gpu_set_stencil(Gpu *gpu, Stencil mode, ClipStage clip);
void gpu_set_depth_test(Gpu *gpu, bool on);

// Fills the target with black, transparent or opaque.
void gpu_clear(Gpu *gpu, bool opaque);
void gpu_fill(Gpu *gpu, Color color);
void gpu_set_equation(Gpu *gpu, Equation equation);

// Confines drawing to an area, given from the bottom left, which also becomes the viewport.
void gpu_begin_area(Gpu *gpu, int x, int y, Size size);
void gpu_set_scissor(Gpu *gpu, int x, int y, Size size); // The same, with the viewport as it is.
void gpu_end_area(Gpu *gpu);

// Reads the target, and makes the result opaque.
Image gpu_read_target(Gpu *gpu, Size size);

// Hands over what gpu_draw_instances draws from. Edges go to a texture on UNIT_EDGES.
void gpu_upload_instances(Gpu *gpu, const Instance *instances, size_t count);
void gpu_upload_edges(Gpu *gpu, const Edge *edges, size_t count);
void gpu_draw_instances(Gpu *gpu, size_t first, size_t count, size_t vertices_each);

// Draws one quad whose vertex shader needs no attributes.
void gpu_draw_quad(Gpu *gpu);
