#include "search/legs.h"

void legs_set_out(Legs *legs) {
    legs->gait.count = legs->suspects.count = 0;
    legs->unasked_for = legs->setbacks = 0;
    legs->is_stubborn = below(legs->random, 2);
    bool is_sideways = below(legs->random, 2);
    float sign = below(legs->random, 2) ? 1 : -1;
    legs->heading = is_sideways ? vec2(sign, 0) : vec2(0, sign);
}

void legs_free(Legs *legs) {
    array_free(&legs->gait);
    array_free(&legs->suspects);
}

static bool leads_anywhere(const Habit *habit) {
    return vec2_length(habit->drift) > 0.5f;
}

// Each control is corrected by a share of what they all failed to foretell. Two directions at once
// say little of either: a game may heed only one, or aim with the other.
void legs_learn(Legs *legs, Vec2 way, Vec2 pointer_bearing) {
    const Controls *controls = legs->controls;
    Vec2 foretold = {0};
    int leaders = 0;
    array_each (habit, &controls->tried) {
        if (!leads_anywhere(*habit)) continue;
        // A menu's arrows must not get the credit for the first steps after it has closed.
        if ((*habit)->listed_at != controls->listings) return;
        foretold = vec2_add(foretold, (*habit)->drift);
        leaders++;
    }
    if (leaders > 1) return;
    array_each (habit, &controls->tried) (*habit)->tries_at_play++;
    if (!isnormal(vec2_length(way))) return;
    way = vec2_scale(way, 1 / vec2_length(way));
    array_each (entry, &controls->tried) {
        Habit *habit = *entry;
        habit->walks++;
        float share = 1 / (float)MIN(habit->walks + 12, 100);
        habit->lead += (vec2_dot(way, pointer_bearing) - habit->lead) * share;
        habit->drift = vec2_add(habit->drift, vec2_scale(vec2_sub(way, foretold), share));
    }
}

static bool leads_to_pointer(const Option *option) {
    return option->grip.kind == CONTROL_MOUSE && option->habit->lead > 0.4f;
}

bool legs_walk_with(const Option *option) {
    const Habit *habit = option->habit;
    return habit->walks > 2 + habit->tries_at_play / 24 &&
           (option->grip.kind == CONTROL_MOUSE ? leads_to_pointer(option) : leads_anywhere(habit));
}

// Returns whether any of the options walks.
static bool add_to_gait(Legs *legs, const OptionList *options) {
    bool has_any = false;
    array_each (option, options) {
        if (!legs_walk_with(option)) continue;
        has_any = true;
        if (!options_have(&legs->gait, option)) array_push(&legs->gait, *option);
    }
    return has_any;
}

// A game may not ask for one direction while another is held, or for any in mid-stride.
bool legs_find_footing(Legs *legs, int steps_passed) {
    enum { LONGEST_STRIDE = 32 };
    Controls *controls = legs->controls;
    if (controls->is_afoot && !legs->unasked_for) {
        legs->suspects.count = 0;
        array_each (habit, &controls->tried) {
            (*habit)->tries_afoot++;
            array_push(&legs->suspects, *habit);
        }
    }
    bool is_asked = add_to_gait(legs, &controls->held);
    is_asked |= add_to_gait(legs, &controls->tapped);
    is_asked |= add_to_gait(legs, &controls->buttons);
    legs->has_walked |= is_asked;
    legs->unasked_for = is_asked ? 0 : legs->unasked_for + MAX(steps_passed, 1);
    if (legs->unasked_for > LONGEST_STRIDE) {
        array_each (habit, &legs->suspects) (*habit)->halts++;
        legs->gait.count = legs->suspects.count = 0;
    }
    array_each (option, &legs->gait) controls_include(controls, option);
    return legs->gait.count > 0;
}

// Walls and momentum bend what has been learned, and most controls lead along an axis.
static Vec2 snapped(Vec2 drift) {
    if (fabsf(drift.x) > 1.6f * fabsf(drift.y)) drift.y = 0;
    if (fabsf(drift.y) > 1.6f * fabsf(drift.x)) drift.x = 0;
    return vec2_scale(drift, 1 / vec2_length(drift));
}

static bool leads_along(const Option *option, Vec2 way) {
    Vec2 drift = option->habit->drift;
    return legs_walk_with(option) && option->grip.kind != CONTROL_MOUSE &&
           vec2_dot(snapped(drift), way) > 0.4f * vec2_length(way);
}

void legs_steer(Legs *legs, Vec2 way, Move move, int steps, Moves *moves) {
    bool is_led = false;
    array_each (option, &legs->controls->held) {
        if (leads_along(option, way)) move_hold(&move, option->grip), is_led = true;
    }
    const OptionList *tapped = &legs->controls->tapped;
    for (size_t i = 0, first = random_next(legs->random); !is_led && i < tapped->count; i++) {
        const Option *option = &tapped->items[(first % tapped->count + i) % tapped->count];
        if (!leads_along(option, way)) continue;
        tap(move, option->grip, moves);
        is_led = true;
    }
    array_each (button, &legs->controls->buttons) {
        if (is_led || vec2_length(way) == 0 || !legs_walk_with(button)) continue;
        if (button->asked & IS_DOWN)
            move_hold(&move, button->grip);
        else
            tap(move, button->grip, moves);
        is_led = true;
    }
    keep_up(move, steps, moves);
}

bool legs_aim_with(const Option *option) {
    return option->asked & IS_DOWN && !legs_walk_with(option) &&
           vec2_length(move_direction(&(Move){.held = {option->grip}})) > 0;
}

void legs_aim(const Legs *legs, Vec2 way, Move *move) {
    array_each (option, &legs->controls->held) {
        Vec2 own = move_direction(&(Move){.held = {option->grip}});
        if (legs_aim_with(option) && vec2_dot(own, way) > 0.4f * vec2_length(way))
            move_hold(move, option->grip);
    }
}

void legs_wander(Legs *legs, Vec2 hero, Move move, Moves *moves) {
    bool has_gained = vec2_dot(vec2_sub(hero, legs->wandered_from), legs->heading) > 0;
    legs->setbacks = has_gained ? 0 : legs->setbacks + 1;
    legs->wandered_from = hero;
    memset(move.held, 0, sizeof move.held);
    if (legs->setbacks >= 1 + legs->is_stubborn ||
        happens(legs->random, legs->controls->whims->fickleness / 4)) {
        float side = below(legs->random, 2) ? 1 : -1;
        legs->heading = vec2(-legs->heading.y * side, legs->heading.x * side);
        legs->setbacks = 0;
    }
    legs_steer(legs, legs->heading, move, LONGEST_MOVE + 2 * (int)below(legs->random, 3), moves);
}

void legs_leap(Legs *legs, Move move, Moves *moves) {
    Vec2 way =
        vec2(happens(legs->random, 0.75) == legs->controls->whims->favours_right ? 1 : -1, 0);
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
            moves);
    keep_up(both, 16 + 2 * (int)below(legs->random, 20), moves);
    keep_up(run, 2 * (int)below(legs->random, 20), moves);
    keep_up(move, 2 * LONGEST_MOVE, moves);
}
