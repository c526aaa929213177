#include "search/legs.h"

void legs_set_out(Legs *legs, bool is_thorough) {
    legs->is_thorough = is_thorough;
    legs->has_hero = legs->has_goal = false;
    legs->setbacks = 0;
    legs->things.count = 0;
    bool is_level = below(legs->random, 2);
    float sign = below(legs->random, 2) ? 1 : -1;
    legs->heading = is_level ? vec2(sign, 0) : vec2(0, sign);
}

void legs_free(Legs *legs) {
    array_free(&legs->things);
}

Vec2 legs_follow(Legs *legs, const Gauges *gauges, bool is_wandering) {
    Vec2 before = legs->hero;
    bool had_hero = legs->has_hero;
    legs->has_hero = gauges_find_hero(gauges, &legs->hero);
    if (!had_hero || !legs->has_hero) return vec2(0, 0);
    Vec2 way = vec2_sub(legs->hero, before);
    if (legs->has_goal) {
        legs->setbacks += vec2_length(vec2_sub(legs->goal, legs->hero)) >=
                          vec2_length(vec2_sub(legs->goal, before));
    }
    if (is_wandering) legs->setbacks = vec2_dot(way, legs->heading) > 0 ? 0 : legs->setbacks + 1;
    return way;
}

void legs_learn(const HabitList *tried, Vec2 way) {
    if (!(vec2_length(way) > 0)) return;
    way = vec2_scale(way, 1 / vec2_length(way));
    array_each (habit, tried) {
        (*habit)->drift = vec2_add((*habit)->drift, way);
        (*habit)->walks++;
    }
}

// Half the time it is the nearest of several, as one who gathers would go.
static void choose_goal(Legs *legs, const Gauges *gauges, float near) {
    bool is_first = !legs->things.count;
    array_each (thing, &gauges->things) {
        if (is_first) array_push(&legs->things, *thing);
    }
    legs->has_goal = false;
    legs->setbacks = 0;
    float least = INFINITY;
    bool is_fresh = gauges->things.count && happens(legs->random, 0.5);
    for (int i = legs->is_thorough ? 5 : 2; i > 0 && legs->things.count; i--) {
        Vec2 thing = is_fresh ? gauges->things.items[below(legs->random, gauges->things.count)]
                              : legs->things.items[below(legs->random, legs->things.count)];
        float distance = vec2_length(vec2_sub(thing, legs->hero));
        if (!(distance > 2 * near && distance < least)) continue;
        legs->goal = thing, legs->has_goal = true, least = distance;
        if (!legs->is_thorough) return;
    }
}

static bool leads_along(const Option *option, Vec2 way) {
    const Habit *habit = option->habit;
    float strength = vec2_length(habit->drift);
    if (!(strength > 3 + 0.15f * habit->walks)) return false;
    return vec2_dot(habit->drift, way) > 0.45f * strength * vec2_length(way);
}

static void steer(Legs *legs, Vec2 way, Move move, int steps, Moves *moves) {
    memset(move.held, 0, sizeof move.held);
    array_each (option, &legs->controls->held) {
        if (leads_along(option, way)) move_hold(&move, option->grip);
    }
    for (size_t i = 0, count = move.held[0].push ? 0 : legs->controls->tapped.count,
                first = count ? below(legs->random, count) : 0;
         i < count; i++) {
        const Option *option = &legs->controls->tapped.items[(first + i) % count];
        if (!leads_along(option, way)) continue;
        tap(move, option->grip, moves);
        break;
    }
    keep_up(move, steps, LONGEST_MOVE, moves);
}

bool legs_seek(Legs *legs, const Gauges *gauges, Move move, Moves *moves) {
    enum { MOST_SETBACKS = 2 };
    float near = (float)gauge_cell_size(gauges->places.items[0]) / 2;
    if (!legs->has_goal) choose_goal(legs, gauges, near);
    Vec2 way = vec2_sub(legs->goal, legs->hero);
    legs->has_goal &= vec2_length(way) > near && legs->setbacks < MOST_SETBACKS;
    if (!legs->has_goal) return false;
    steer(legs, way, move,
          vec2_length(way) > 8 * near || near < 1 ? LONGEST_MOVE : LONGEST_MOVE / 2, moves);
    return true;
}

void legs_wander(Legs *legs, double chance_of_turning, Move move, Moves *moves) {
    if (legs->setbacks >= 1 + legs->is_thorough || happens(legs->random, chance_of_turning)) {
        float side = below(legs->random, 2) ? 1 : -1;
        legs->heading = vec2(-legs->heading.y * side, legs->heading.x * side);
        legs->setbacks = 0;
    }
    steer(legs, legs->heading, move, LONGEST_MOVE + 2 * (int)below(legs->random, 3), moves);
}

void legs_leap(Legs *legs, bool favours_right, Move move, Moves *moves) {
    Vec2 way = vec2(happens(legs->random, 0.75) == favours_right ? 1 : -1, 0);
    memset(move.held, 0, sizeof move.held);
    Move run = move;
    const Option *extra = NULL;
    size_t seen = 0;
    for (int is_held = 0; is_held < 2; is_held++) {
        const OptionList *options = is_held ? &legs->controls->held : &legs->controls->tapped;
        array_each (option, options) {
            if (leads_along(option, way) && is_held) move_hold(&run, option->grip);
            bool is_sideways = leads_along(option, vec2(1, 0)) || leads_along(option, vec2(-1, 0));
            size_t lots = is_sideways ? 0 : leads_along(option, vec2(0, -1)) ? 30 : 1;
            if (lots && below(legs->random, seen += lots) < lots) extra = option;
        }
    }
    Move both = happens(legs->random, 0.85) ? run : move;
    if (extra) move_hold(&both, extra->grip);
    keep_up(run, BRIEF_STEPS + 2 * (int)below(legs->random, happens(legs->random, 0.5) ? 1 : 16),
            LONGEST_MOVE, moves);
    keep_up(both, 16 + 2 * (int)below(legs->random, 20), LONGEST_MOVE, moves);
    keep_up(run, 2 * (int)below(legs->random, 20), LONGEST_MOVE, moves);
    keep_up(move, 2 * LONGEST_MOVE, LONGEST_MOVE, moves);
}
