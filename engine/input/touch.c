#include "input/touch.h"

#include "input/state.h"

const Fingers *touch_fingers(const Input *input) {
    return &input->fingers;
}

const ZoneShape *touch_zone(const Input *input, size_t index) {
    return index < input->zones.count ? &input->zones.items[index].shape : NULL;
}

static Zone *find_zone(const Input *input, int64_t id) {
    array_each (zone, &input->zones) {
        if (zone->id == id) return zone;
    }
    return NULL;
}

bool touch_offer_zone(Input *input, int64_t id, ZoneShape shape, ZoneState *state) {
    Zone *zone = find_zone(input, id);
    if (!zone && input->zones.count == MAX_ZONES) return false;
    if (!zone) {
        zone = array_add(&input->zones);
        *zone = (Zone){.id = id ? id : ++input->last_zone};
    }
    zone->shape = shape;
    zone->is_offered = true;
    *state = (ZoneState){zone->id, zone->flags & IS_DOWN,
                         vec2(zone->tilt[0].value, zone->tilt[1].value)};
    return true;
}

static Vec2 place_of(const Finger *finger) {
    return vec2((float)finger->x / EVENT_UNITS_PER_PIXEL, (float)finger->y / EVENT_UNITS_PER_PIXEL);
}

// Brings a zone up to date with the fingers on it.
static void press_zone(const Input *input, Zone *zone) {
    const Finger *holder = NULL;
    array_each (finger, &input->fingers) {
        if (finger->zone == zone->id) holder = finger;
    }
    flags_set_down(&zone->flags, holder != NULL);
    Vec2 tilt = {0};
    if (holder && zone->shape.is_stick) {
        Vec2 way = vec2_sub(place_of(holder), zone->origin);
        float length = MAX(vec2_length(way), zone->shape.radius);
        tilt = vec2(way.x / length, way.y / length);
        if (zone->floats && length > zone->shape.radius) {
            zone->origin = vec2_sub(place_of(holder), vec2_scale(tilt, zone->shape.radius));
        }
    }
    zone->tilt[0].value = tilt.x, zone->tilt[1].value = tilt.y;
    axes_press_stick(zone->tilt, input->deadzone, true);
}

static void press_zones(Input *input) {
    array_each (zone, &input->zones) press_zone(input, zone);
}

// The bars around the picture count as its edge, which gives thumbs room that hides nothing.
static Zone *nearest_zone(const Input *input, Vec2 place) {
    Zone *nearest = NULL;
    float least = INFINITY;
    array_each (zone, &input->zones) {
        const ZoneShape *shape = &zone->shape;
        Vec2 inside =
            vec2(CLAMP(place.x, 0, shape->picture.x), CLAMP(place.y, 0, shape->picture.y));
        bool is_on_bar = inside.x != place.x || inside.y != place.y;
        float distance = vec2_length(vec2_sub(inside, shape->center));
        if (!shape->radius || (distance > shape->reach && !is_on_bar)) continue;
        if (distance - shape->radius < least) nearest = zone, least = distance - shape->radius;
    }
    return nearest;
}

static void land(Input *input, Finger *finger) {
    Vec2 place = place_of(finger);
    Zone *zone = nearest_zone(input, place);
    finger->is_taken = zone != NULL;
    if (!zone) {
        bool is_first = true;
        array_each (other, &input->fingers) is_first &= !other->is_mouse;
        finger->is_mouse = is_first;
        if (is_first) flags_set_down(&input->mouse_buttons[0], true);
    } else if (!zone->shape.is_stick || !(zone->flags & IS_DOWN)) {
        finger->zone = zone->id;
        zone->floats = vec2_length(vec2_sub(place, zone->shape.center)) > zone->shape.radius;
        zone->origin = zone->floats ? place : zone->shape.center;
    }
}

// A thumb rolls from one button to the next, and keeps the last when it slips off.
static void slide(const Input *input, Finger *finger) {
    const Zone *from = find_zone(input, finger->zone), *to = nearest_zone(input, place_of(finger));
    if (from && to && !from->shape.is_stick && !to->shape.is_stick) finger->zone = to->id;
}

static void lift(Input *input, Finger *finger) {
    if (finger->is_mouse) flags_set_down(&input->mouse_buttons[0], false);
    flags_set_down(&finger->flags, false);
    finger->is_mouse = false;
    finger->zone = 0;
}

static void drag_mouse(Mouse *mouse, const Finger *finger) {
    mouse->delta_x += (int64_t)finger->x - mouse->x;
    mouse->delta_y += (int64_t)finger->y - mouse->y;
    mouse->x = finger->x, mouse->y = finger->y;
}

void touch_apply(Input *input, Event event) {
    Finger *finger = NULL;
    array_each (each, &input->fingers) {
        if (each->id == event.code && each->flags & IS_DOWN) finger = each;
    }
    if (event.kind == EVENT_LIFT) {
        if (finger) lift(input, finger);
    } else if (finger) {
        finger->x = event.x, finger->y = event.y;
        slide(input, finger);
    } else if (input->fingers.count < MAX_FINGERS) {
        finger = array_add(&input->fingers);
        *finger = (Finger){event.code, event.x, event.y, .flags = IS_DOWN | IS_PRESSED};
        land(input, finger);
    }
    if (!finger) return;
    if (finger->is_mouse) drag_mouse(&input->mouse, finger);
    input->last_device = DEVICE_TOUCH;
    press_zones(input);
}

void touch_lift_all(Input *input) {
    array_each (finger, &input->fingers) lift(input, finger);
    press_zones(input);
}

// A zone that was not offered has no size for one step, in which its actions are released.
void touch_begin_step(Input *input) {
    array_each (zone, &input->zones) {
        if (!zone->is_offered) zone->shape.radius = 0;
        array_each (finger, &input->fingers) {
            if (finger->zone == zone->id && !zone->is_offered) finger->zone = 0;
        }
        zone->is_offered = false;
    }
    press_zones(input);
}

void touch_end_step(Input *input) {
    size_t kept = 0;
    array_each (finger, &input->fingers) {
        finger->flags &= IS_DOWN;
        if (finger->flags) input->fingers.items[kept++] = *finger;
    }
    input->fingers.count = kept;
    kept = 0;
    array_each (zone, &input->zones) {
        zone->flags &= IS_DOWN;
        for (int side = 0; side < 6; side++) zone->tilt[side / 3].sides[side % 3] &= IS_DOWN;
        if (zone->shape.radius) input->zones.items[kept++] = *zone;
    }
    input->zones.count = kept;
}

Push touch_push(const Input *input, int action) {
    Push push = {0};
    array_each (zone, &input->zones) {
        for (int i = 0; i < (zone->shape.is_stick ? 4 : 1); i++) {
            if (zone->shape.actions[i] != action) continue;
            const Axis *axis = &zone->tilt[i / 2];
            int sign = i % 2 ? 1 : -1;
            bool is_button_down = !zone->shape.is_stick && zone->flags & IS_DOWN;
            float strength = is_button_down ? 1 : (float)sign * axis->value;
            push.flags |= zone->shape.is_stick ? axis->sides[sign + 1] : zone->flags;
            push.strength = MAX(push.strength, strength);
            push.has_button_down |= is_button_down;
        }
    }
    return push;
}
