#include "render/shapes.h"

#include "render/state.h"

// What a game's draw shader can be given, and what one pixel can test without a noticeable cost.
enum { SHORT_POLYGON = 8, EDGES_PER_BAND = 16, MOST_BANDS = 128 };

void draw_placed_rectangle(Layer *layer, const Transform *local, Vec2 size, Color color) {
    add_box(layer, KIND_RECTANGLE, transform_multiply(&layer->transform, local), size, 0, color, 0);
}

void draw_gradient(Layer *layer, Rect rect, Color from, Color to, bool vertical) {
    bool reversed = (vertical ? rect.height : rect.width) < 0;
    Kind kind = vertical ? KIND_GRADIENT_V : KIND_GRADIENT_H;
    Instance *instance = add_rect(layer, kind, rect, 0, reversed ? to : from, 0);
    if (!instance) return;
    instance->second_color = reversed ? from : to;
    layer->canvas->queue.open->uses |= USES_SECOND_COLOR;
}

void draw_capsule(Layer *layer, Vec2 from, Vec2 to, float radius, Color color, float line_width) {
    Vec2 axis = vec2_sub(to, from);
    float length = vec2_length(axis);
    radius = fabsf(radius);
    if (length == 0 && line_width == 0 && radius < 0.75f) {
        // A circle this small can fall between the centres of four pixels.
        Rect dot = {from.x - radius, from.y - radius, 2 * radius, 2 * radius};
        add_rect(layer, KIND_CAPSULE, dot, 0, color, 0);
        return;
    }
    Vec2 along = length > 0 ? vec2(axis.x / length, axis.y / length) : vec2(1, 0);
    Transform local = {along, {along.y, -along.x}, from};
    local = transform_moved(&local, vec2(-radius, -radius));
    add_box(layer, KIND_CAPSULE, transform_multiply(&layer->transform, &local),
            vec2(length + 2 * radius, 2 * radius), radius, color, line_width);
}

typedef struct {
    Kind kind;
    const Vec2 *vertices;
    size_t count;
    Vec2 corner, size;
    Transform placed;
    Color color;
    float line_width;
} Polygon;

// Queues the rows from `top` to `bottom`, with the edges that can matter there.
static void add_band(Layer *layer, const Polygon *polygon, float top, float bottom) {
    Queue *queue = &layer->canvas->queue;
    if (queue->edges.count + polygon->count > EDGE_LIMIT) {
        queue->overflowed = true;
        return;
    }
    size_t first = queue->edges.count;
    float reach = polygon->line_width / 2 + QUAD_MARGIN;
    for (size_t i = 0; i < polygon->count; i++) {
        Vec2 a = polygon->vertices[i], b = polygon->vertices[i + 1 < polygon->count ? i + 1 : 0];
        Vec2 from = vec2_sub(a, polygon->corner), to = vec2_sub(b, polygon->corner);
        if (MAX(from.y, to.y) + reach < top || MIN(from.y, to.y) - reach > bottom) continue;
        array_push(&queue->edges, (Edge){{from, to, transform_point(&layer->transform, a),
                                          transform_point(&layer->transform, b)}});
    }
    unsigned uses = USES_POLYGONS | (polygon->count > SHORT_POLYGON ? USES_LONG_POLYGONS : 0);
    Instance *instance =
        add_shape(layer, polygon->kind, polygon->placed, polygon->size, polygon->color, uses);
    if (!instance) return;
    instance->polygon.line_width = polygon->line_width;
    instance->polygon.first_edge = (float)first;
    instance->polygon.edge_count = (float)(queue->edges.count - first);
    instance->polygon.top = top;
    instance->polygon.bottom = bottom;
}

// Every pixel of a quad tests every edge, so a polygon with many is cut into bands.
static void add_bands(Layer *layer, const Polygon *polygon) {
    int count = (int)CLAMP(polygon->count / EDGES_PER_BAND, 1, MOST_BANDS);
    const float far = 1e30f;
    float top = -far;
    for (int band = 1; band <= count; band++) {
        float bottom = band < count ? polygon->size.y * (float)band / (float)count : far;
        add_band(layer, polygon, top, bottom);
        top = bottom;
    }
}

static void add_polygon(Layer *layer, Kind kind, const Vec2 *vertices, size_t count, Color color,
                        float line_width) {
    Vec2 low = vertices[0], high = low;
    for (size_t i = 0; i < count; i++) {
        if (isnan(vertices[i].x + vertices[i].y)) return;
        low = vec2(MIN(low.x, vertices[i].x), MIN(low.y, vertices[i].y));
        high = vec2(MAX(high.x, vertices[i].x), MAX(high.y, vertices[i].y));
    }
    Polygon polygon = {
        .kind = kind,
        .vertices = vertices,
        .count = count,
        .corner = low,
        .size = vec2_sub(high, low),
        .placed = transform_moved(&layer->transform, low),
        .color = color,
        .line_width = not_negative(line_width),
    };
    float margin = QUAD_MARGIN + polygon.line_width;
    if (!layer_admits(layer, &polygon.placed, polygon.size, margin)) return;

    // It needs the built-in shader, and must not take its neighbours along.
    bool apart = count > SHORT_POLYGON && layer->render->draw_shader;
    if (apart) queue_close_batch(&layer->canvas->queue);
    add_bands(layer, &polygon);
    if (apart) queue_close_batch(&layer->canvas->queue);
}

void draw_triangle(Layer *layer, const Vec2 vertices[3], Color color, float line_width) {
    add_polygon(layer, KIND_TRIANGLE, vertices, 3, color, line_width);
}

void draw_polygon(Layer *layer, const Vec2 *vertices, size_t count, Color color, float line_width) {
    add_polygon(layer, KIND_POLYGON, vertices, count, color, line_width);
}
