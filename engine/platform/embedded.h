// Files built into the executable: the framework, the tools, the declarations, shaders and a font.
#pragma once
#include "base/common.h"

typedef struct {
    const char *name;
    Span contents; // Followed by a zero byte.
} EmbeddedFile;

// Written by cmake/embed.cmake. The entry after the last has no name.
extern const EmbeddedFile embedded_files[];

// The result's data is NULL if there is no such file.
Span embedded_find(const char *name);
