// What a Gpu holds, for the two files that call OpenGL: gpu.c and program.c.
#pragma once
#include "platform/gl.h"
#include "render/gpu.h"

struct Gpu {
    Gl gl;
    GLint largest_side;
    GLuint samplers[SAMPLING_COUNT];
    GLuint instance_array, empty_array, instance_buffer, edge_texture;
};
