#include "search/errand.h"

enum {
    VEXATION_OF_A_NEW_WALL = 1,
    VEXATION_OF_STRAYING = 3,
    VEXATION_OF_A_KNOWN_WALL = 8,
    MOST_VEXATION = 80,
    MOST_STILL_BUMPS = 4,
    LONGEST_CHASE = 2 * STEPS_PER_SECOND,
    TRUCE = 4 * STEPS_PER_SECOND,
};

Errand errand_create(Random *random) {
    return (Errand){random, .lures.random = random, .combat.reach = 2,
                    .usual_wait = 2 * LONGEST_MOVE};
}

void errand_free(Errand *errand) {
    chart_free(&errand->chart);
    lures_free(&errand->lures);
}

static bool is_foe(Thing thing) {
    return thing.health > 0;
}

// A foe is soon found again, wherever it then is.
void errand_break_off(Errand *errand, bool will_resume) {
    if (will_resume && errand->has_goal && !is_foe(errand->goal)) errand->put_off = errand->goal;
    errand->has_goal = false;
    errand->heading = vec2(0, 0);
    errand->truce = 0;
    if (will_resume) return;
    errand->put_off.kind = 0;
    lures_settle(&errand->lures);
}

static float squares_to(const Errand *errand, Vec2 place) {
    return vec2_length(vec2_sub(place, errand->hero)) / errand->chart.side;
}

static void note_headway(Errand *errand, Vec2 before) {
    float gain = vec2_length(vec2_sub(errand->waypoint, before)) / errand->chart.side -
                 squares_to(errand, errand->waypoint);
    if (gain < 1.0f / 32) return;
    float wait = (float)errand->waited;
    errand->usual_wait += (wait - errand->usual_wait) * (wait > errand->usual_wait ? 0.2f : 0.02f);
    errand->waited = 0;
}

static void leave_level(Errand *errand, const Gauges *gauges, Vec2 from) {
    if (vec2_length(errand->heading) > 0) {
        Vec2 ahead = vec2_scale(errand->heading, 0.8f * errand->chart.side);
        lures_note_exit(&errand->lures, gauges, vec2_add(from, ahead));
    }
    errand->heading = vec2(0, 0);
    if (errand->has_goal) errand_break_off(errand, false);
}

Vec2 errand_follow(Errand *errand, const Gauges *gauges) {
    Vec2 before = errand->hero;
    bool has_walked = errand->has_hero && !gauges->has_hero_leapt;
    errand->has_hero = gauges_find_hero(gauges, &errand->hero);
    if (!errand->has_hero) return vec2(0, 0);
    if (!has_walked) {
        leave_level(errand, gauges, before);
        before = errand->hero;
    }
    Vec2 way = vec2_sub(errand->hero, before);
    if (!has_walked || vec2_length(way) > 0) errand->still_bumps = 0;
    if (isnormal(vec2_length(way))) errand->heading = vec2_scale(way, 1 / vec2_length(way));
    if (!has_walked || gauges->is_thorough) lures_look_around(&errand->lures, gauges);
    chart_open(&errand->chart, gauges->level, (float)gauge_cell_size(gauges_hero(gauges)));
    chart_trace(&errand->chart, before, errand->hero);
    combat_watch(&errand->combat, gauges, errand->hero);
    if (errand->has_goal && errand->waited) note_headway(errand, before);
    return way;
}

bool errand_is_possible(const Errand *errand) {
    return errand->has_hero && errand->still_bumps <= MOST_STILL_BUMPS;
}

static void begin(Errand *errand, Thing goal) {
    Random *random = errand->random;
    float standoff = errand->combat.reach * (float)random_between(random, 0.7, 1.6);
    errand->goal = goal;
    errand->has_goal = true;
    errand->is_in_sight = errand->has_moved = errand->has_arrived = false;
    errand->zeal = (float)exp2(random_between(random, 1, 8));
    errand->standoff = errand->chart.side > 1 ? standoff : 1;
    errand->stay = 24 + (int)below(random, 48);
    errand->vexation = errand->waited = errand->stayed = 0;
    errand->chart.route.count = 0;
}

// It is not told which of a kind was its goal, so it takes the one that has moved least. Returns
// false if the goal has gone, as a coin or a foe does.
static bool track_goal(Errand *errand, const Gauges *gauges) {
    Vec2 before = errand->goal.place;
    float least = 3 * errand->chart.side;
    bool was_in_sight = errand->is_in_sight, is_there = false;
    array_each (thing, &gauges->things) {
        float way = vec2_length(vec2_sub(thing->place, before));
        if (thing->kind != errand->goal.kind || way >= least) continue;
        errand->goal.place = thing->place, least = way, is_there = true;
    }
    errand->has_moved |= is_there && least > 0;
    errand->is_in_sight = is_there && !gauges->is_thorough;
    return is_there || !was_in_sight;
}

static void settle_on_goal(Errand *errand, const Gauges *gauges, bool is_warlike) {
    if (errand->has_goal && !track_goal(errand, gauges)) {
        if (is_foe(errand->goal) || squares_to(errand, errand->goal.place) < 3)
            lures_reward(&errand->lures, 0.4f);
        else
            lures_give_up(&errand->lures);
        errand->has_goal = false;
    }
    if (!errand->has_goal) {
        Thing next = errand->put_off;
        begin(errand, next.kind ? next : lures_choose(&errand->lures, gauges, errand->hero));
        errand->put_off.kind = 0;
    }
    Thing foe = errand->combat.foe;
    if (!is_warlike || !foe.kind || errand->truce > 0) return;
    if (!is_foe(errand->goal))
        errand->put_off = errand->goal;
    else if (squares_to(errand, errand->goal.place) < squares_to(errand, foe.place) + 2)
        return;
    begin(errand, foe);
}

// It keeps its distance, but comes closer for as long as it does not hit.
static bool face_foe(Errand *errand, Stride *stride) {
    if (errand->combat.has_hit) errand->stayed = 0;
    float squares = squares_to(errand, errand->goal.place);
    float standoff = errand->standoff / (1 + (float)errand->stayed / 100);
    if (squares < 0.7f * standoff && errand->chart.side > 1)
        stride->way = vec2_sub(errand->hero, errand->goal.place);
    return squares <= MAX(standoff, 1) && below(errand->random, 6);
}

// A hero that goes by whole squares may rest a while on each.
static bool is_stopped(const Errand *errand) {
    return (float)errand->waited > errand->usual_wait * 1.25f + 3;
}

// Returns false if there is no getting nearer. A goal that stops the hero has been reached.
static bool find_waypoint(Errand *errand) {
    Chart *chart = &errand->chart;
    const Vec2 *goal = errand->goal.kind == KIND_UNKNOWN_GROUND ? NULL : &errand->goal.place;
    bool is_on_route = chart_shorten_route(chart, errand->hero);
    if (is_stopped(errand)) {
        errand->has_arrived = goal && is_on_route && chart_squares_left(chart) <= 1;
        bool is_known = !is_on_route || !chart_squares_left(chart) || chart_bump(chart);
        errand->vexation += is_known ? VEXATION_OF_A_KNOWN_WALL : VEXATION_OF_A_NEW_WALL;
        errand->still_bumps++;
        is_on_route = false, errand->waited = 0;
    } else if (!is_on_route) {
        errand->vexation += VEXATION_OF_STRAYING;
    }
    if (errand->has_arrived || errand->vexation > MOST_VEXATION) return false;
    bool is_stale = !is_on_route || chart_squares_left(chart) < (errand->has_moved ? 6 : 2);
    if (is_stale && !chart_plan(chart, errand->hero, goal, errand->zeal)) return false;
    errand->waypoint = chart_squares_left(chart) ? chart_waypoint(chart) : errand->goal.place;
    return true;
}

static void pass_time(Errand *errand, Stride stride) {
    bool is_endless = errand->goal.kind == KIND_UNKNOWN_GROUND;
    bool is_elusive = is_endless || errand->has_moved || is_foe(errand->goal);
    if (errand->has_arrived || is_endless || stride.is_fighting || (is_elusive && stride.is_near))
        errand->stayed += stride.steps;
    if (errand->stayed > (is_elusive ? LONGEST_CHASE : errand->stay)) errand->has_goal = false;
    errand->truce = MAX(errand->truce - stride.steps, 0);
    if (!stride.is_fighting) errand->lures.yield.steps += stride.steps;
    if (is_foe(errand->goal) && !errand->has_goal) errand->truce = TRUCE;
}

Stride errand_stride(Errand *errand, const Gauges *gauges, bool is_warlike) {
    settle_on_goal(errand, gauges, is_warlike);
    Thing goal = errand->goal;
    float squares = goal.kind == KIND_UNKNOWN_GROUND ? INFINITY : squares_to(errand, goal.place);
    Stride stride = {
        .target = goal.place,
        .is_near = squares <= (errand->chart.side > 1 ? 3.5f : 1.5f),
        .is_fighting = is_foe(goal) && squares < FOE_IS_NEAR + 2,
        .steps = LONGEST_MOVE / 2,
    };
    bool is_still_there = errand->has_arrived && !errand->has_moved && squares < 1.8f;
    errand->has_arrived =
        is_foe(goal) ? face_foe(errand, &stride) : is_still_there || squares <= 0.25f;
    if (!errand->has_arrived && find_waypoint(errand)) {
        stride.way = vec2_sub(errand->waypoint, errand->hero);
        if (!stride.is_near && !stride.is_fighting) stride.target = errand->waypoint;
        if (chart_straight_ahead(&errand->chart) > 1) stride.steps = LONGEST_MOVE;
        errand->waited += stride.steps;
    } else if (!errand->has_arrived) {
        errand->has_goal = false;
        if (!is_foe(goal)) lures_give_up(&errand->lures);
    }
    pass_time(errand, stride);
    combat_learn(&errand->combat);
    return stride;
}
