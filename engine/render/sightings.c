#include "render/sightings.h"

#include "render/state.h"

const Scouting *render_scout(Render *render) {
    if (render->scouting) return render->scouting;
    array_each (layer, &render->layers) (*layer)->is_scouted = true;
    return render->scouting = HEAP_NEW(Scouting);
}

void render_sight_widget(Render *render, Rect box) {
    if (!render->scouting || !(box.width > 0 && box.height > 0)) return;
    Sightings *widgets = &render->scouting->widgets;
    widgets->boxes[widgets->count++ % MOST_SIGHTINGS] = box;
}

static void note_transform(Scouting *scouting, const Transform *transform, Vec2 scale) {
    bool is_same = transform->origin.x == scouting->latest.origin.x &&
                   transform->origin.y == scouting->latest.origin.y;
    scouting->latest = *transform;
    scouting->under_latest = is_same ? scouting->under_latest + 1 : 1;
    if (scouting->under_latest <= scouting->under_camera) return;
    scouting->under_camera = scouting->under_latest;
    scouting->camera =
        transform_multiply(&(Transform){{scale.x, 0}, {0, scale.y}, {0, 0}}, transform);
}

void layer_sight(const Layer *layer, Transform placed, Vec2 size, bool is_text) {
    const Render *render = layer->render;
    Vec2 center = transform_point(&placed, vec2_scale(size, 0.5f));
    Vec2 reach = vec2(fabsf(placed.x_axis.x * size.x) + fabsf(placed.y_axis.x * size.y),
                      fabsf(placed.x_axis.y * size.x) + fabsf(placed.y_axis.y * size.y));
    Vec2 extent = layer->extent;
    if (!(center.x >= 0 && center.y >= 0 && center.x < extent.x && center.y < extent.y)) return;
    float across = (float)render->game.width / extent.x,
          down = (float)render->game.height / extent.y;
    if (layer->stack.count && !is_text)
        note_transform(render->scouting, &layer->transform, vec2(across, down));
    Sightings *sightings = is_text ? &render->scouting->lines_of_text : &render->scouting->shapes;
    sightings->boxes[sightings->count++ % MOST_SIGHTINGS] =
        (Rect){(center.x - reach.x / 2) * across, (center.y - reach.y / 2) * down, reach.x * across,
               reach.y * down};
}
