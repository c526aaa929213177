// Square cells without end, numbered row by row. Those numbers wrap round into buckets, so points
// may be spread over any area, and a run of cells in a row is a run of buckets.
#pragma once
#include "base/vec2.h"

typedef struct {
    double cell_size;
    uint32_t buckets, row_length;
} Lattice;

// Which cell a coordinate is in, kept within a billion of zero. NaN is in one too.
static inline int32_t cell_of(double coordinate, double cell_size) {
    double cell = coordinate / cell_size;
    if (!(fabs(cell) < 1e9)) return cell > 0 ? 1000000000 : -1000000000;
    return (int32_t)cell - (cell < (int32_t)cell);
}

static inline Lattice lattice_for(size_t points, double cell_size) {
    uint32_t side = 8;
    while ((size_t)side * side < 2 * points) side *= 2;
    // This row spreads a line of cells in any direction over many buckets.
    return (Lattice){cell_size, side * side, side - 3};
}

// No two cells share a bucket in a square with at most this many on a side.
static inline uint32_t lattice_span(Lattice lattice) {
    return lattice.row_length;
}

static inline uint32_t lattice_bucket(Lattice lattice, int32_t column, int32_t row) {
    return ((uint32_t)row * lattice.row_length + (uint32_t)column) & (lattice.buckets - 1);
}

static inline uint32_t lattice_bucket_at(Lattice lattice, Vec2d point) {
    return lattice_bucket(lattice, cell_of(point.x, lattice.cell_size),
                          cell_of(point.y, lattice.cell_size));
}
