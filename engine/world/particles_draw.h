// Queues a particle system on a layer, oldest particle first, under the layer's transform.
#pragma once
#include "render/layer.h"
#include "render/sheet.h"
#include "world/particles.h"

typedef enum { PARTICLE_CIRCLE, PARTICLE_SQUARE, PARTICLE_LINE } ParticleShape;

typedef struct {
    // Stops that are spread evenly over a particle's life. There is at least one of each.
    const Color *colors;
    const float *sizes; // A shape's width in pixels, or a sprite's scale.
    size_t color_count, size_count;

    // Without a texture, particles are shapes. With a sheet too, its frames play over their life.
    Texture *texture;
    const Sheet *sheet;
    int first_frame, last_frame;

    ParticleShape shape;
    float trail;  // A line reaches back over this many seconds of flight.
    bool aligned; // Squares and sprites turn to face the way they fly.
} ParticleLook;

void particles_draw(const Particles *particles, const ParticleLook *look, Layer *layer);
