// Pictures in memory: straight RGBA, eight bits a channel, top row first.
#pragma once
#include "base/bytes.h"
#include "base/error.h"

enum { IMAGE_MAX_SIDE = 16384 };

typedef struct {
    int width, height;
    uint8_t *pixels;
} Image;

Image image_blank(int width, int height);

// Reads any format that stb_image knows. The error gives the cause; the caller knows the name.
bool image_decode(Span file, Image *image, Error *error);

void image_encode_png(const Image *image, Bytes *file);
void image_free(Image *image);
