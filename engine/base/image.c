#include "base/image.h"

#include <limits.h>
#include <stb_image.h>
#include <stb_image_write.h>

Image image_blank(int width, int height) {
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height, 4)};
}

bool image_decode(Span file, Image *image, Error *error) {
    *image = (Image){0};
    int size = (int)MIN(file.size, INT_MAX), width, height;
    if (stbi_info_from_memory(file.data, size, &width, &height, NULL) &&
        MAX(width, height) > IMAGE_MAX_SIDE) {
        return fail(error, "it is %dx%d pixels, and the limit is %d a side", width, height,
                    IMAGE_MAX_SIDE);
    }
    image->pixels = stbi_load_from_memory(file.data, size, &image->width, &image->height, NULL, 4);
    if (image->pixels) return true;
    return fail(error, "it is damaged, cut short or not an image (%s)", stbi_failure_reason());
}

static void append_to_file(void *file, void *data, int size) {
    bytes_append(file, data, (size_t)size);
}

void image_encode_png(const Image *image, Bytes *file) {
    stbi_write_png_to_func(append_to_file, file, image->width, image->height, 4, image->pixels, 0);
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}
