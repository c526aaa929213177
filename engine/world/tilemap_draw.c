#include "world/tilemap_draw.h"

#include "render/shapes.h"
#include "render/sprite.h"

enum {
    LATTICE_STEPS = 64,       // To a pixel.
    MAX_REPEATS = 1024,       // Of an image along each axis, however far the view zooms out.
    REMEMBERED_PICTURES = 64, // A power of two.
};

// Neighbours must agree on the edge between them to the last bit, or a row of pixels can fall in
// the gap. So the corners of cells are rounded, on the layer, to steps that floats hold exactly and
// that no graphics card splits. They lie between the steps, so that none is on a pixel's centre.
typedef struct {
    double x, y; // Of the first cell's corner.
    Vec2 column_step, row_step, cell_size;
} Lattice;

static float to_lattice(double value) {
    return (float)(ceil(CLAMP(value, -1e30, 1e30) * LATTICE_STEPS) / LATTICE_STEPS);
}

static Lattice lattice_at(const Layer *layer, double x, double y, Vec2 cell_size) {
    const Transform *view = &layer->transform;
    return (Lattice){view->origin.x + x * view->x_axis.x + y * view->y_axis.x,
                     view->origin.y + x * view->x_axis.y + y * view->y_axis.y,
                     vec2_scale(view->x_axis, cell_size.x), vec2_scale(view->y_axis, cell_size.y),
                     cell_size};
}

// A corner is the sum of a part for its column and a part for its row.
static Vec2 column_part(const Lattice *lattice, int column) {
    float between = 0.5f / LATTICE_STEPS;
    return vec2(to_lattice(lattice->x + (double)lattice->column_step.x * column) - between,
                to_lattice(lattice->y + (double)lattice->column_step.y * column) - between);
}

static Vec2 row_part(const Lattice *lattice, int row) {
    return vec2(to_lattice((double)lattice->row_step.x * row),
                to_lattice((double)lattice->row_step.y * row));
}

// One column or row of the lattice: its part of a corner, and the length of a pixel across it.
typedef struct {
    Vec2 start, axis;
} Strip;

static Strip strip_between(Vec2 start, Vec2 end, float pixels) {
    return (Strip){start, vec2((end.x - start.x) / pixels, (end.y - start.y) / pixels)};
}

static Strip column_strip(const Lattice *lattice, int column) {
    return strip_between(column_part(lattice, column), column_part(lattice, column + 1),
                         lattice->cell_size.x);
}

static Strip row_strip(const Lattice *lattice, int row) {
    return strip_between(row_part(lattice, row), row_part(lattice, row + 1), lattice->cell_size.y);
}

static Transform cell_transform(Strip column, Strip row) {
    return (Transform){column.axis, row.axis, vec2_add(column.start, row.start)};
}

typedef struct {
    int first, count;
} Range;

// Those of `all` that lie between two distances in pixels.
static Range cells_between(double low, double high, double cell, Range all) {
    double first = fmax(floor(low / cell), all.first);
    double end = fmin(ceil(high / cell), all.first + all.count);
    return first < end ? (Range){(int)first, (int)(end - first)} : (Range){0, 0};
}

// How a cell's value is drawn.
typedef struct {
    Cell cell;
    bool plain;
    Sprite sprite;
    Transform local; // From the tile's texels to its cell.
} Picture;

static Picture picture_of(Layer *layer, const Tile *tile) {
    if (!tile->texture.generation) return (Picture){.plain = true, .sprite.size = tile->size};
    Rect part = {tile->source.x, tile->source.y, tile->source_size.x, tile->source_size.y};
    Texture *texture = texture_get(layer->render, tile->texture);
    return (Picture){.sprite = sprite_of(layer->render, texture, part)};
}

static const Tile *shown_tile(const TileMap *map, const Tile *tile, TilePaint paint) {
    return tile->frame_count ? tilemap_current_frame(map, tile, paint.milliseconds) : tile;
}

static Picture picture_in_cell(Layer *layer, const TileMap *map, Cell cell, TilePaint paint) {
    const Tile *tile = shown_tile(map, tilemap_tile(map, cell_tile(cell)), paint);
    Picture picture = picture_of(layer, tile);
    Vec2 origin = tilemap_place_point(map, tile, cell, vec2(0, 0));
    picture.cell = cell;
    picture.local =
        (Transform){vec2_sub(tilemap_place_point(map, tile, cell, vec2(1, 0)), origin),
                    vec2_sub(tilemap_place_point(map, tile, cell, vec2(0, 1)), origin), origin};
    return picture;
}

static void draw_picture(Layer *layer, const Picture *picture, Transform placed, Color tint) {
    if (!picture->plain) {
        draw_sprite_absolute(layer, &picture->sprite, placed, tint, 0);
        return;
    }
    Transform view = layer->transform;
    layer->transform = placed;
    draw_rectangle(layer, (Rect){0, 0, picture->sprite.size.x, picture->sprite.size.y}, tint, 0);
    layer->transform = view;
}

void draw_tile_grid(Layer *layer, const TileMap *map, const Grid *grid, TileOrder order,
                    TilePaint paint) {
    layer->ever_drawn_on = true;
    Rect view = layer_visible_rect(layer);
    double left = (double)view.x - paint.offset.x, top = (double)view.y - paint.offset.y;
    Range columns =
        cells_between(left - map->reach_after.x, left + view.width + map->reach_before.x,
                      map->cell_size.x, (Range){grid->area.column, grid->area.columns});
    Range rows = cells_between(top - map->reach_after.y, top + view.height + map->reach_before.y,
                               map->cell_size.y, (Range){grid->area.row, grid->area.rows});
    if (!layer->visible || !columns.count || !rows.count) return;

    Lattice lattice =
        lattice_at(layer, paint.offset.x + (double)columns.first * map->cell_size.x,
                   paint.offset.y + (double)rows.first * map->cell_size.y, map->cell_size);
    Strip *strips = NEW_ARRAY(Strip, (size_t)columns.count);
    for (int x = 0; x < columns.count; x++) strips[x] = column_strip(&lattice, x);

    Picture remembered[REMEMBERED_PICTURES] = {0};
    for (int j = 0; j < rows.count; j++) {
        int y = order.upward ? rows.count - 1 - j : j;
        Strip row = row_strip(&lattice, y);
        const Cell *cells = grid_cell(grid, columns.first, rows.first + y);
        for (int i = 0; i < columns.count; i++) {
            int x = order.leftward ? columns.count - 1 - i : i;
            Cell cell = cells[x];
            if (!cell_tile(cell)) continue;
            Picture *picture = &remembered[(cell ^ cell >> 26) % REMEMBERED_PICTURES];
            if (picture->cell != cell) *picture = picture_in_cell(layer, map, cell, paint);
            Transform placed = cell_transform(strips[x], row);
            draw_picture(layer, picture, transform_multiply(&placed, &picture->local), paint.tint);
        }
    }
    free(strips);
}

void draw_tile(Layer *layer, const TileMap *map, const Tile *tile, Vec2 centre, Vec2 size,
               float angle, TilePaint paint) {
    tile = shown_tile(map, tile, paint);
    Picture picture = picture_of(layer, tile);
    Transform turned = transform_of(vec2_add(centre, paint.offset), angle, vec2(1, 1));
    Vec2 corner = vec2(tile->offset.x * fabsf(size.x) / tile->size.x - size.x / 2,
                       tile->offset.y * fabsf(size.y) / tile->size.y - size.y / 2);
    Vec2 scale = vec2(size.x / tile->source_size.x, size.y / tile->source_size.y);
    Transform stretched = transform_of(corner, 0, scale);
    Transform local = transform_multiply(&turned, &stretched);
    draw_picture(layer, &picture, transform_multiply(&layer->transform, &local), paint.tint);
}

// Moves `start` to the first copy in view, and gives the number of copies.
static int copies_in_view(double *start, double side, double view_start, double view_size) {
    *start += floor((view_start - *start) / side) * side;
    return (int)fmax(0, fmin(ceil((view_start + view_size - *start) / side), MAX_REPEATS));
}

void draw_repeating_image(Layer *layer, Handle handle, bool repeat_x, bool repeat_y,
                          TilePaint paint) {
    layer->ever_drawn_on = true;
    Texture *texture = texture_get(layer->render, handle);
    if (!texture || !layer->visible) return;
    Sprite sprite = sprite_of(layer->render, texture, texture_bounds(texture));
    Rect view = layer_visible_rect(layer);
    double left = paint.offset.x, top = paint.offset.y;
    int columns = repeat_x ? copies_in_view(&left, sprite.size.x, view.x, view.width) : 1;
    int rows = repeat_y ? copies_in_view(&top, sprite.size.y, view.y, view.height) : 1;
    Lattice lattice = lattice_at(layer, left, top, sprite.size);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            Transform placed = cell_transform(column_strip(&lattice, x), row_strip(&lattice, y));
            draw_sprite_absolute(layer, &sprite, placed, paint.tint, 0);
        }
    }
}
