// Changes to an image's pixels that make it look right at another size.
#pragma once
#include "base/image.h"
#include "platform/viewport.h"

// Scales a larger image down, in proportion, until it fits. Each new pixel is the mean of the area
// that it covers.
void resample_to_fit(Image *image, Size fit);

// Gives transparent pixels the colour of a visible neighbour, so that linear filtering draws no
// dark fringe around a picture.
void resample_spread_edges(Image *image);
