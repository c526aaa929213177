#include "search/pointer.h"

static Vec2 size_of(Situation situation) {
    return vec2((float)situation.size.width, (float)situation.size.height);
}

static void put(Situation situation, Vec2 point, Move *move) {
    if (!isfinite(point.x + point.y)) return;
    move->x = (int32_t)CLAMP(point.x, 0, size_of(situation).x - 1) * EVENT_UNITS_PER_PIXEL;
    move->y = (int32_t)CLAMP(point.y, 0, size_of(situation).y - 1) * EVENT_UNITS_PER_PIXEL;
}

static const Sightings *choose_sightings(Random *random, const Whims *whims,
                                         const Scouting *scouting) {
    // The one button over a battle must not draw most of the shots.
    double widgets = (double)scouting->widgets.count;
    if (happens(random, widgets / (widgets + (whims->aims_at_widgets ? 1 : 20))))
        return &scouting->widgets;
    bool at_text = happens(random, whims->aims_at_text ? 0.75 : 0.25);
    return at_text || !scouting->shapes.count ? &scouting->lines_of_text : &scouting->shapes;
}

void pointer_aim(Random *random, const Whims *whims, Situation situation, Move *move) {
    const Sightings *sightings =
        situation.scouting ? choose_sightings(random, whims, situation.scouting) : NULL;
    Rect box = {0, 0, size_of(situation).x, size_of(situation).y};
    Vec2 spread = {0.5f, 0.5f};
    if (sightings && sightings->count && happens(random, 0.9)) {
        box = sightings->boxes[below(random, MIN(sightings->count, MOST_SIGHTINGS))];
        spread = vec2(0.48f, 0.3f);
    }
    float x = box.x + box.width * (0.5f + (float)random_between(random, -spread.x, spread.x));
    float y = box.y + box.height * (0.5f + (float)random_between(random, -spread.y, spread.y));
    put(situation, vec2(x, y), move);
}

static bool is_on_screen(Situation situation, Vec2 point) {
    Vec2 size = size_of(situation);
    return point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y;
}

// From the level to the screen. A level that fits the screen is likely to be shown as it is.
static bool find_camera(Situation situation, Vec2 hero, Transform *camera) {
    enum { FEWEST_SHAPES = 6 }; // Fewer under one transform are one creature.
    const Scouting *scouting = situation.scouting;
    if (scouting && scouting->under_camera >= FEWEST_SHAPES &&
        is_on_screen(situation, transform_point(&scouting->camera, hero))) {
        *camera = scouting->camera;
        return true;
    }
    const Gauge *x = gauges_hero(situation.gauges);
    *camera = TRANSFORM_IDENTITY;
    return gauge_cell_size(x) > 1 &&
           is_on_screen(situation, vec2((float)x->lowest, (float)x->y->lowest)) &&
           is_on_screen(situation, vec2((float)x->highest, (float)x->y->highest));
}

Vec2 pointer_bearing(Situation situation, Vec2 hero, const Move *move) {
    Transform camera;
    Vec2 from = find_camera(situation, hero, &camera) ? transform_point(&camera, hero)
                                                      : vec2_scale(size_of(situation), 0.5f);
    Vec2 way = vec2_sub(
        vec2_scale(vec2((float)move->x, (float)move->y), 1.0f / EVENT_UNITS_PER_PIXEL), from);
    return isnormal(vec2_length(way)) ? vec2_scale(way, 1 / vec2_length(way)) : vec2(0, 0);
}

void pointer_aim_at(const Whims *whims, Situation situation, Vec2 hero, Vec2 target, Move *move) {
    Vec2 way = vec2_sub(target, hero), size = size_of(situation);
    if (!isnormal(vec2_length(way))) return;
    way = vec2_scale(way, 1 / vec2_length(way));
    if (situation.attention->controls[CONTROL_AXIS][AXIS_RIGHT_X] && move->pads) {
        move_hold(move, grip_of((Control){CONTROL_AXIS, AXIS_RIGHT_X, .player = MAIN_PAD}, way.x));
        move_hold(move, grip_of((Control){CONTROL_AXIS, AXIS_RIGHT_Y, .player = MAIN_PAD}, way.y));
    }
    if (!situation.attention->pointer) return;
    Transform camera;
    if (whims->trusts_the_camera && find_camera(situation, hero, &camera)) {
        put(situation, transform_point(&camera, target), move);
        return;
    }
    // The hero is about in the middle, and the further out the pointer is, the less that matters.
    float reach = 0.49f / MAX(fabsf(way.x) / size.x, fabsf(way.y) / size.y);
    put(situation, vec2_add(vec2_scale(size, 0.5f), vec2_scale(way, reach)), move);
}
