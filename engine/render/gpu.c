#include "render/gpu.h"

#include "render/gpu_state.h"

// The shape of the edge texture, which edges.glsl repeats.
enum {
    EDGES_PER_ROW = 1024,
    TEXELS_PER_EDGE = 2,
    EDGE_ROW_TEXELS = EDGES_PER_ROW * TEXELS_PER_EDGE
};

// Of the stencil.
enum { MASK_BIT = 1, CLIP_BIT = 2 };

// Mesa's software renderer fills upright quads without cutting them into triangles, in little more
// than half the time, if the target is stored in this order, each quad is a list of two triangles,
// and no varying is flat. Other drivers take it as a hint.
#ifdef __EMSCRIPTEN__
#define SURFACE_ORDER GL_RGBA
#else
#define SURFACE_ORDER GL_BGRA
#endif

static const struct {
    GLint count;
    GLenum type;
    size_t offset;
} attributes[] = {
    {4, GL_FLOAT, offsetof(Instance, transform.x_axis)},
    {4, GL_FLOAT, offsetof(Instance, transform.origin)},
    {4, GL_FLOAT, offsetof(Instance, polygon.line_width)},
    {2, GL_FLOAT, offsetof(Instance, polygon.bottom)},
    {4, GL_UNSIGNED_BYTE, offsetof(Instance, color)},
    {4, GL_UNSIGNED_BYTE, offsetof(Instance, second_color)},
};

static void create_samplers(Gpu *gpu) {
    static const GLint shrinking[] = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    const Gl *gl = &gpu->gl;
    gl->GenSamplers(SAMPLING_COUNT, gpu->samplers);
    for (int sampling = 0; sampling < SAMPLING_COUNT; sampling++) {
        GLuint sampler = gpu->samplers[sampling];
        GLint growing = sampling == SAMPLE_NEAREST ? GL_NEAREST : GL_LINEAR;
        gl->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking[sampling]);
        gl->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, growing);
        gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
}

Gpu *gpu_create(GlLoader *loader, Error *error) {
    Gpu *gpu = NEW(Gpu);
    const Gl *gl = &gpu->gl;
    if (!gl_load(&gpu->gl, loader, error)) {
        free(gpu);
        return NULL;
    }
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &gpu->largest_side);
    create_samplers(gpu);
    gl->GenTextures(1, &gpu->edge_texture);
    gl->GenBuffers(1, &gpu->instance_buffer);
    gl->GenVertexArrays(1, &gpu->empty_array);
    gl->GenVertexArrays(1, &gpu->instance_array);
    gl->BindVertexArray(gpu->instance_array);
    for (GLuint i = 0; i < COUNT_OF(attributes); i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
    return gpu;
}

void gpu_destroy(Gpu *gpu) {
    const Gl *gl = &gpu->gl;
    gl->DeleteSamplers(SAMPLING_COUNT, gpu->samplers);
    gl->DeleteTextures(1, &gpu->edge_texture);
    gl->DeleteBuffers(1, &gpu->instance_buffer);
    gl->DeleteVertexArrays(1, &gpu->empty_array);
    gl->DeleteVertexArrays(1, &gpu->instance_array);
    free(gpu);
}

bool gpu_can_hold(const Gpu *gpu, Size size, Error *error) {
    if (!gpu || MAX(size.width, size.height) <= gpu->largest_side) return true;
    return fail(error, "it is %dx%d pixels, and this graphics card's limit is %d a side",
                size.width, size.height, gpu->largest_side);
}

void gpu_bind_source(Gpu *gpu, int unit, Source source) {
    gpu->gl.ActiveTexture(GL_TEXTURE0 + unit);
    gpu->gl.BindTexture(GL_TEXTURE_2D, source.texture);
    gpu->gl.BindSampler(unit, gpu->samplers[source.sampling]);
}

static void bind_for_writing(Gpu *gpu, GLuint texture) {
    gpu_bind_source(gpu, UNIT_SOURCE, (Source){.texture = texture});
}

uint32_t gpu_create_texture(Gpu *gpu, Size size, const void *pixels, bool mipmaps) {
    GLuint texture;
    gpu->gl.GenTextures(1, &texture);
    bind_for_writing(gpu, texture);
    gpu->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, pixels);
    if (mipmaps) gpu->gl.GenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void gpu_write_texture(Gpu *gpu, uint32_t texture, int x, int y, const Image *image) {
    bind_for_writing(gpu, texture);
    gpu->gl.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, image->width, image->height, GL_RGBA,
                          GL_UNSIGNED_BYTE, image->pixels);
}

void gpu_delete_texture(Gpu *gpu, uint32_t texture) {
    if (texture) gpu->gl.DeleteTextures(1, &texture);
}

static void set_target(Gpu *gpu, GLuint framebuffer, Size size) {
    gpu->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gpu->gl.Viewport(0, 0, size.width, size.height);
}

static GLuint create_framebuffer(Gpu *gpu, GLuint texture) {
    GLuint framebuffer;
    gpu->gl.GenFramebuffers(1, &framebuffer);
    gpu->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gpu->gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

void gpu_target_surface(Gpu *gpu, Surface *surface, Size size) {
    const Gl *gl = &gpu->gl;
    if (!size_equal(surface->size, size)) gpu_delete_surface(gpu, surface);
    if (!surface->texture) {
        *surface = (Surface){.size = size};
        gl->GenTextures(1, &surface->texture);
        bind_for_writing(gpu, surface->texture);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, SURFACE_ORDER,
                       GL_UNSIGNED_BYTE, NULL);
        surface->framebuffer = create_framebuffer(gpu, surface->texture);
    }
    set_target(gpu, surface->framebuffer, size);
}

void gpu_target_window(Gpu *gpu, Size size) {
    set_target(gpu, 0, size);
}

void gpu_delete_surface(Gpu *gpu, Surface *surface) {
    if (!surface->texture) return;
    gpu->gl.DeleteFramebuffers(1, &surface->framebuffer);
    if (surface->stenciled) gpu->gl.DeleteFramebuffers(1, &surface->stenciled);
    gpu_delete_texture(gpu, surface->texture);
    *surface = (Surface){0};
}

void gpu_copy_surface(Gpu *gpu, Surface *from, Surface *to) {
    gpu_target_surface(gpu, to, from->size);
    gpu_target_surface(gpu, from, from->size);
    bind_for_writing(gpu, to->texture);
    gpu->gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, from->size.width, from->size.height);
}

void gpu_target_with_stencil(Gpu *gpu, Surface *surface, uint32_t *stencil) {
    const Gl *gl = &gpu->gl;
    if (!*stencil) {
        gl->GenRenderbuffers(1, stencil);
        gl->BindRenderbuffer(GL_RENDERBUFFER, *stencil);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, surface->size.width,
                                surface->size.height);
    }
    bool is_new = !surface->stenciled;
    if (is_new) surface->stenciled = create_framebuffer(gpu, surface->texture);
    set_target(gpu, surface->stenciled, surface->size);
    if (!is_new) return;
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                                *stencil);
}

void gpu_delete_stencil(Gpu *gpu, uint32_t stencil) {
    if (stencil) gpu->gl.DeleteRenderbuffers(1, &stencil);
}

void gpu_clear_stencil(Gpu *gpu) {
    // They share their memory, and clearing both is the quick way.
    gpu->gl.Clear(GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void gpu_clear_clip_marks(Gpu *gpu) {
    gpu->gl.StencilMask(CLIP_BIT);
    gpu->gl.Clear(GL_STENCIL_BUFFER_BIT);
}

void gpu_set_stencil(Gpu *gpu, Stencil mode, ClipStage clip) {
    const Gl *gl = &gpu->gl;
    GLuint tested = clip == CLIP_MARKED ? CLIP_BIT : 0, written = 0;
    if (clip == CLIP_MARKING) {
        written = CLIP_BIT;
    } else if (mode == STENCIL_MASK) {
        written = MASK_BIT;
    } else if (mode != STENCIL_OFF) {
        tested |= MASK_BIT;
    }
    (tested | written ? gl->Enable : gl->Disable)(GL_STENCIL_TEST);
    gl->StencilFunc(GL_EQUAL, mode == STENCIL_TEST_INVERSE ? CLIP_BIT : CLIP_BIT | MASK_BIT,
                    tested);
    gl->StencilOp(GL_KEEP, GL_KEEP, written ? GL_REPLACE : GL_KEEP);
    gl->StencilMask(written ? written : 0xFF);
    gl->ColorMask(!written, !written, !written, !written);
}

void gpu_set_depth_test(Gpu *gpu, bool on) {
    (on ? gpu->gl.Enable : gpu->gl.Disable)(GL_DEPTH_TEST);
}

void gpu_fill(Gpu *gpu, Color color) {
    float channels[4];
    color_unpack(color, channels);
    gpu->gl.ClearColor(channels[0], channels[1], channels[2], channels[3]);
    gpu->gl.Clear(GL_COLOR_BUFFER_BIT);
}

void gpu_clear(Gpu *gpu, bool opaque) {
    gpu_fill(gpu, opaque ? 0xFF : 0);
}

void gpu_set_equation(Gpu *gpu, Equation equation) {
    // For the source's and the destination's colour, and then for their alpha.
    static const GLenum factors[][4] = {
        [EQUATION_ALPHA] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [EQUATION_ADDITIVE] = {GL_SRC_ALPHA, GL_ONE, GL_ONE, GL_ONE},
        [EQUATION_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [EQUATION_SUM] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
        [EQUATION_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
        [EQUATION_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [EQUATION_SUBTRACT] = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
        [EQUATION_REPLACE] = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
    };
    const Gl *gl = &gpu->gl;
    const GLenum *factor = factors[equation];
    (equation == EQUATION_REPLACE ? gl->Disable : gl->Enable)(GL_BLEND);
    gl->BlendFuncSeparate(factor[0], factor[1], factor[2], factor[3]);
    gl->BlendEquationSeparate(
        equation == EQUATION_SUBTRACT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD, GL_FUNC_ADD);
}

void gpu_set_scissor(Gpu *gpu, int x, int y, Size size) {
    gpu->gl.Scissor(x, y, size.width, size.height);
    gpu->gl.Enable(GL_SCISSOR_TEST);
}

void gpu_begin_area(Gpu *gpu, int x, int y, Size size) {
    gpu->gl.Viewport(x, y, size.width, size.height);
    gpu_set_scissor(gpu, x, y, size);
}

void gpu_end_area(Gpu *gpu) {
    gpu->gl.Disable(GL_SCISSOR_TEST);
}

Image gpu_read_target(Gpu *gpu, Size size) {
    Image image = image_blank(size.width, size.height);
    gpu->gl.ReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    size_t pitch = (size_t)size.width * 4;
    uint8_t *spare = NEW_ARRAY(uint8_t, pitch);
    for (int y = 0; y < size.height / 2; y++) {
        uint8_t *top = image.pixels + y * pitch;
        uint8_t *bottom = image.pixels + (size.height - 1 - y) * pitch;
        memcpy(spare, top, pitch);
        memcpy(top, bottom, pitch);
        memcpy(bottom, spare, pitch);
    }
    free(spare);
    for (size_t i = 3; i < pitch * size.height; i += 4) image.pixels[i] = 255;
    return image;
}

void gpu_upload_instances(Gpu *gpu, const Instance *instances, size_t count) {
    gpu->gl.BindBuffer(GL_ARRAY_BUFFER, gpu->instance_buffer);
    gpu->gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *instances), instances,
                       GL_STREAM_DRAW);
}

void gpu_upload_edges(Gpu *gpu, const Edge *edges, size_t count) {
    const Gl *gl = &gpu->gl;
    GLsizei rows = (GLsizei)(count / EDGES_PER_ROW), rest = (GLsizei)(count % EDGES_PER_ROW);
    gpu_bind_source(gpu, UNIT_EDGES, (Source){.texture = gpu->edge_texture});
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, EDGE_ROW_TEXELS, rows + (rest > 0), 0, GL_RGBA,
                   GL_FLOAT, NULL);
    if (rows)
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, EDGE_ROW_TEXELS, rows, GL_RGBA, GL_FLOAT, edges);
    if (rest) {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, rest * TEXELS_PER_EDGE, 1, GL_RGBA, GL_FLOAT,
                          edges + (count - rest));
    }
}

void gpu_draw_instances(Gpu *gpu, size_t first, size_t count, size_t vertices_each) {
    const Gl *gl = &gpu->gl;
    gl->BindVertexArray(gpu->instance_array);
    // Neither OpenGL 3.3 nor WebGL 2 can begin at an instance other than the first.
    for (GLuint i = 0; i < COUNT_OF(attributes); i++) {
        gl->VertexAttribPointer(i, attributes[i].count, attributes[i].type,
                                attributes[i].type != GL_FLOAT, sizeof(Instance),
                                (const void *)(first * sizeof(Instance) + attributes[i].offset));
    }
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, (GLsizei)vertices_each, (GLsizei)count);
}

void gpu_draw_quad(Gpu *gpu) {
    gpu->gl.BindVertexArray(gpu->empty_array);
    gpu->gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
