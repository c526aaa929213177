#include "render/resample.h"

static uint8_t *pixel_at(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * image->width + x) * 4;
}

// Colours are weighted by their alpha, as what is transparent has none.
static void average_area(const Image *image, double left, double top, double right, double bottom,
                         uint8_t *result) {
    double sums[3] = {0}, alpha = 0;
    for (int y = (int)top; y < bottom && y < image->height; y++) {
        double height = MIN(y + 1, bottom) - MAX(y, top);
        for (int x = (int)left; x < right && x < image->width; x++) {
            const uint8_t *pixel = pixel_at(image, x, y);
            double weight = (MIN(x + 1, right) - MAX(x, left)) * height * pixel[3];
            for (int i = 0; i < 3; i++) sums[i] += pixel[i] * weight;
            alpha += weight;
        }
    }
    if (alpha <= 0) return;
    for (int i = 0; i < 3; i++) result[i] = (uint8_t)lround(sums[i] / alpha);
    result[3] = (uint8_t)lround(alpha / ((right - left) * (bottom - top)));
}

void resample_to_fit(Image *image, Size fit) {
    double scale = MIN((double)fit.width / image->width, (double)fit.height / image->height);
    if (scale >= 1) return;
    Image small = image_blank(MAX(1, (int)lround(image->width * scale)),
                              MAX(1, (int)lround(image->height * scale)));
    double width = (double)image->width / small.width;
    double height = (double)image->height / small.height;
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width; x++) {
            average_area(image, x * width, y * height, (x + 1) * width, (y + 1) * height,
                         pixel_at(&small, x, y));
        }
    }
    image_free(image);
    *image = small;
}

static void borrow_color(const Image *image, int x, int y) {
    uint8_t *pixel = pixel_at(image, x, y), strongest = 0;
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, image->height - 1); row++) {
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, image->width - 1); column++) {
            const uint8_t *neighbour = pixel_at(image, column, row);
            if (neighbour[3] <= strongest) continue;
            strongest = neighbour[3];
            memcpy(pixel, neighbour, 3);
        }
    }
}

void resample_spread_edges(Image *image) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (pixel_at(image, x, y)[3] == 0) borrow_color(image, x, y);
        }
    }
}
