// The OpenGL objects that all drawing shares, and helpers that make more.
#pragma once
#include "base/image.h"
#include "platform/viewport.h"
#include "render/queue.h"

// A texture that can be painted on. Its bottom row comes first. All zero means none.
typedef struct {
    uint32_t texture, framebuffer;
    Size size;
    bool has_stencil;
} Surface;
