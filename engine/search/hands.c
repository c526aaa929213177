#include "search/hands.h"

#include "base/hash.h"
#include "input/touch.h"
#include "search/errand.h"
#include "search/fingers.h"
#include "search/legs.h"
#include "search/phrases.h"
#include "search/pointer.h"

enum {
    IDLE_STEPS = 432,
    MOST_HELD_AT_ONCE = 3,
    MOST_REPEATED = 24,
    LONGEST_PATIENCE = 4 * STEPS_PER_SECOND,
    PACE_COUNT = 5,
    KEY_A = 4,
    LETTERS = 26,
};

typedef enum {
    TEMPER_PLAYFUL,
    TEMPER_IDLE,
    TEMPER_REPETITIVE,
    TEMPER_SEEKING,
    TEMPER_WANDERING,
    TEMPER_LEAPING,
    TEMPER_PATIENT,
    TEMPER_COUNT
} Temper;

struct Hands {
    Random *random;
    Controls controls;
    Legs legs;
    Errand errand;
    Phrases phrases;
    Arm outings, tempers[TEMPER_COUNT], paces[PACE_COUNT];
    OptionList deeds;

    // Of this outing.
    Temper temper;
    Whims whims;
    size_t pace;    // A usual gesture takes 4 steps, doubled so often.
    uint64_t trail; // Or 0.
    Moves routine;
    Option last_tap;
    int dodges;       // The gestures that it will yet make at random before it seeks.
    int patience;     // The steps that it will yet wait for its latest gesture to have an effect.
    bool has_stirred; // The latest move has changed something that does not change by itself.
    Vec2 way;         // That the hero has gone during the latest gesture.
};

Hands *hands_create(Random *random, const TextList *words) {
    Hands *hands = NEW(Hands);
    hands->random = random;
    hands->controls = (Controls){.random = random, .whims = &hands->whims};
    hands->legs = (Legs){.random = random, .controls = &hands->controls};
    hands->errand = errand_create(random);
    hands->phrases = (Phrases){.random = random, .known = words};
    return hands;
}

void hands_destroy(Hands *hands) {
    controls_free(&hands->controls);
    legs_free(&hands->legs);
    errand_free(&hands->errand);
    phrases_free(&hands->phrases);
    array_free(&hands->deeds);
    array_free(&hands->routine);
    free(hands);
}

// Setting out

static Whims pick_whims(Random *random) {
    static const double shares[] = {0.05, 0.3, 0.6, 0.95};
    Whims whims = {.salt = random_next(random)};
    whims.prefers_gamepad = happens(random, 0.1);
    whims.favours_right = happens(random, 0.5);
    whims.holds_any_action = happens(random, 0.5);
    whims.aims_at_text = happens(random, 0.5);
    whims.aims_at_widgets = happens(random, 0.75);
    whims.trusts_the_camera = happens(random, 0.85);
    whims.aims_by_keys = happens(random, 0.5);
    whims.drags = happens(random, 0.5);
    whims.presses_on = happens(random, 0.85);
    whims.is_warlike = happens(random, 0.85);
    whims.flails = happens(random, 0.5);
    whims.fickleness = random_between(random, 0.2, 0.9);
    whims.tap_share = shares[below(random, COUNT_OF(shares))];
    whims.mouse_share = shares[below(random, COUNT_OF(shares))];
    return whims;
}

static void begin_outing(Hands *hands, Temper temper, uint64_t trail) {
    hands->temper = temper;
    hands->whims = pick_whims(hands->random);
    errand_break_off(&hands->errand, trail && trail == hands->trail && happens(hands->random, 0.7));
    legs_set_out(&hands->legs);
    hands->trail = trail;
    hands->last_tap = (Option){0};
    hands->dodges = hands->patience = 0;
    hands->has_stirred = hands->controls.is_afoot = false;
    hands->controls.tried.count = 0;
}

// What has just got the player here may be worth doing again and again, as when gathering.
static void recall_routine(Hands *hands, const Stage *from) {
    const Stage *since = from;
    for (size_t wanted = 1 + below(hands->random, MOST_REPEATED), count = 0;
         count < wanted && since->before;) {
        count += since->move_count;
        since = since->before;
    }
    hands->routine.count = 0;
    stage_moves_since(from, since, &hands->routine);
    if (!hands->routine.count) hands->temper = TEMPER_PLAYFUL;
}

// Idling is for learning what changes by itself, and not for what it brings.
bool hands_set_out(Hands *hands, const Stage *from, View view) {
    static const float tempers[][TEMPER_COUNT] = {
        // Playful, idle, repetitive, seeking, wandering, leaping, patient.
        [VIEW_WITHOUT_HERO] = {1, 0, 0.1f, 0, 0, 0, 0.25f},
        [VIEW_FROM_ABOVE] = {1, 0, 0.1f, 1.5f, 0.25f, 0.2f, 0.2f},
        [VIEW_FROM_THE_SIDE] = {1, 0, 0.1f, 0.3f, 0.1f, 1.5f, 0.2f},
    };
    static const float paces[PACE_COUNT] = {1, 2, 2, 1, 0.5f};
    Random *random = hands->random;
    Temper temper =
        (Temper)arm_pick(hands->tempers, hands->outings, tempers[view], TEMPER_COUNT, random);
    begin_outing(hands, hands->outings.tries == 0 || happens(random, 0.02) ? TEMPER_IDLE : temper,
                 0);
    hands->pace = arm_pick(hands->paces, hands->outings, paces, PACE_COUNT, random);
    if (hands->temper == TEMPER_REPETITIVE) recall_routine(hands, from);
    if (hands->temper == TEMPER_PATIENT && happens(random, 0.3))
        hands->patience = LONGEST_PATIENCE - 1;
    return hands->temper == TEMPER_SEEKING;
}

void hands_press_on(Hands *hands, uint64_t trail, bool is_retry) {
    begin_outing(hands, TEMPER_SEEKING, trail);
    hands->whims.presses_on = true;
    hands->whims.flails = false;
    hands->pace = 1;
    hands->dodges = is_retry ? (int)below(hands->random, 4) : 0;
}

void hands_rest(Hands *hands) {
    begin_outing(hands, TEMPER_IDLE, 0);
}

void hands_come_back(Hands *hands, Yield yield) {
    arm_try(&hands->outings, yield);
    arm_try(&hands->tempers[hands->temper], yield);
    if (hands->temper == TEMPER_PLAYFUL) arm_try(&hands->paces[hands->pace], yield);
}

// Playing at random

static void aim(Hands *hands, Situation situation, Move *move) {
    pointer_aim(hands->random, &hands->whims, situation, move);
}

// Each control that the game wants held is now and then decided anew.
static void shift_holds(Hands *hands, Move *move) {
    Controls *controls = &hands->controls;
    Move before = *move;
    memset(move->held, 0, sizeof move->held);
    size_t count = controls->held.count, holding = 0,
           first = count ? below(hands->random, count) : 0;
    for (size_t i = 0; i < count && holding < MOST_HELD_AT_ONCE; i++) {
        const Option *option = &controls->held.items[(first + i) % count];
        double chance = controls_keenness(controls, option) * MIN(1, 5.0 / (double)count);
        bool is_held = happens(hands->random, hands->whims.fickleness)
                           ? happens(hands->random, chance)
                           : move_holds(&before, option->grip);
        if (!is_held) continue;
        move_hold(move, option->grip);
        controls_try(controls, option);
        holding++;
    }
}

// The pointer rests for a frame first, as many games find what it is over before they ask.
static Move click(Hands *hands, Situation situation, Move move, Moves *moves) {
    const Option *button = controls_pick(&hands->controls, &hands->controls.buttons);
    move_let_go(&move, button->grip);
    if (happens(hands->random, 0.8)) aim(hands, situation, &move);
    keep_up(move, BRIEF_STEPS, moves);
    tap(move, button->grip, moves);
    bool may_drag = button->asked & (IS_DOWN | IS_RELEASED) || hands->whims.drags;
    if (happens(hands->random, may_drag ? 0.4 : 0.05)) {
        aim(hands, situation, &move);
        tap(move, button->grip, moves);
        tap(move, button->grip, moves);
    }
    return move;
}

static size_t count_asked_letters(const Attention *attention) {
    size_t count = 0;
    for (int i = 0; i < LETTERS; i++) count += attention->controls[CONTROL_KEY][KEY_A + i] != 0;
    return count;
}

// A game that asks for every letter's key gets the words that way.
static void type_phrase(Hands *hands, Situation situation, Move move, Moves *moves) {
    Move typing = move;
    phrases_make(&hands->phrases, situation.texts, typing.typed, sizeof typing.typed);
    if (situation.attention->text) keep_up(typing, BRIEF_STEPS, moves);
    for (const char *at = typing.typed; *at && !situation.attention->text; at++) {
        int letter = (*at | ' ') - 'a';
        if (letter < 0 || letter >= LETTERS) continue;
        tap(move, grip_of((Control){.kind = CONTROL_KEY, .code = KEY_A + letter}, 1), moves);
        keep_up(move, BRIEF_STEPS, moves);
    }
    if (happens(hands->random, 0.9))
        tap(move, grip_of((Control){.kind = CONTROL_KEY, .code = KEY_ENTER}, 1), moves);
}

static void tap_something(Hands *hands, Move move, Moves *moves) {
    Controls *controls = &hands->controls;
    if (options_have(&controls->tapped, &hands->last_tap) &&
        !happens(hands->random, hands->whims.fickleness))
        controls_try(controls, &hands->last_tap);
    else
        hands->last_tap = *controls_pick(controls, &controls->tapped);
    tap(move, hands->last_tap.grip, moves);
}

// On-screen controls seldom do what no key does, so they get few gestures where there are keys.
static bool touch(Hands *hands, Situation situation, bool has_keys, Move move, Moves *moves) {
    bool is_read = situation.attention->fingers;
    if (!is_read && !touch_zone(situation.input, 0)) return false;
    if (!happens(hands->random, !has_keys ? 0.8 : is_read ? hands->whims.mouse_share : 0.02))
        return false;
    Vec2 places[2];
    for (int i = 0; i < 2; i++) {
        Move aimed = move;
        aim(hands, situation, &aimed);
        places[i] = vec2_scale(vec2((float)aimed.x, (float)aimed.y), 1.0f / EVENT_UNITS_PER_PIXEL);
    }
    fingers_plan(hands->random, situation.input, places[0], places[1], move, moves);
    return true;
}

static void play_at_random(Hands *hands, Situation situation, Move move, Moves *moves) {
    const Attention *attention = situation.attention;
    const Controls *controls = &hands->controls;
    Random *random = hands->random;
    bool has_holds = controls->held.count > 0, has_keys = has_holds || controls->tapped.count;
    if (touch(hands, situation, has_keys, move, moves)) return;
    shift_holds(hands, &move);
    bool uses_mouse = !has_keys || happens(random, hands->whims.mouse_share);
    if (attention->pointer && has_holds && uses_mouse) aim(hands, situation, &move);

    bool takes_text = attention->text || count_asked_letters(attention) == LETTERS;
    if (takes_text && happens(random, 0.7)) {
        type_phrase(hands, situation, move, moves);
    } else if (attention->wheel && happens(random, 0.1)) {
        int notches = 1 + (int)below(random, 3);
        move.wheel = (int16_t)(happens(random, 0.5) ? notches : -notches);
    } else if (controls->buttons.count && uses_mouse) {
        move = click(hands, situation, move, moves);
    } else if (controls->tapped.count && (!has_holds || happens(random, hands->whims.tap_share))) {
        tap_something(hands, move, moves);
    } else if (attention->pointer && !has_holds) {
        aim(hands, situation, &move);
    }
    if (moves->count) move.pads = array_last(moves).pads;
    keep_up(move, 2 * (2 + (int)below(random, (4u << hands->pace) - 1)), moves);
}

// Seeking

// A deed is any control but those for walking, aiming and pausing.
static void list_deeds(Hands *hands) {
    const Controls *controls = &hands->controls;
    const OptionList *lists[] = {&controls->held, &controls->tapped, &controls->buttons};
    hands->deeds.count = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        array_each (option, lists[i]) {
            bool is_stick =
                option->grip.kind == CONTROL_AXIS && option->grip.code < AXIS_FIRST_TRIGGER;
            if (!is_stick && !legs_walk_with(option) && !legs_aim_with(option) &&
                !option_halts_the_hero(option) && !options_have(&hands->deeds, option)) {
                array_push(&hands->deeds, *option);
            }
        }
    }
}

// On a thing it tries them all in turn, more or less. NULL if there is none.
static const Option *pick_deed(Hands *hands, Stride stride) {
    Controls *controls = &hands->controls;
    list_deeds(hands);
    if (!hands->deeds.count) return NULL;
    const Option *picked = hands->deeds.items;
    double total = 0;
    array_each (deed, &hands->deeds) {
        bool is_fresh = controls->listings - deed->habit->tried_at > 4;
        double weight = (0.3 + controls_keenness(controls, deed)) * (is_fresh ? 1 : 0.05);
        if (wins(hands->random, weight, &total)) picked = deed;
    }
    if (stride.is_fighting)
        picked =
            combat_pick_weapon(&hands->errand.combat, &hands->deeds, stride.steps, hands->random);
    controls_try(controls, picked);
    return picked;
}

// The deed ends before the gesture does, so that the last move shows what the game asks for after
// it.
static void seek(Hands *hands, Situation situation, Move move, Moves *moves) {
    Stride stride = errand_stride(&hands->errand, situation.gauges, hands->whims.is_warlike);
    memset(move.held, 0, sizeof move.held);
    pointer_aim_at(&hands->whims, situation, hands->errand.hero, stride.target, &move);
    if (stride.is_fighting && hands->whims.aims_by_keys)
        legs_aim(&hands->legs, vec2_sub(stride.target, hands->errand.hero), &move);
    bool acts =
        hands_are_afoot(hands) && (stride.is_fighting || stride.is_near || hands->whims.flails);
    const Option *deed = acts ? pick_deed(hands, stride) : NULL;
    legs_steer(&hands->legs, stride.way, move, stride.steps - (deed ? BRIEF_STEPS : 0), moves);
    if (!deed) return;
    if (moves->count == 1) {
        Move rest = moves->items[0];
        moves->items[0].steps = BRIEF_STEPS;
        array_push(moves, rest);
    }
    move_hold(&moves->items[0], deed->grip);
    if (deed->asked & IS_DOWN && happens(hands->random, 0.8))
        move_hold(&moves->items[1], deed->grip);
}

// The button may be held a while, to wind up.
static void leap_to_pointer(Hands *hands, Situation situation, Move move, Moves *moves) {
    Random *random = hands->random;
    Errand *errand = &hands->errand;
    Vec2 way = direction_of((float)random_between(random, -0.85 * PI, -0.15 * PI));
    way = vec2_scale(way, errand->chart.side * (float)random_between(random, 2, 12));
    memset(move.held, 0, sizeof move.held);
    pointer_aim_at(&hands->whims, situation, errand->hero, vec2_add(errand->hero, way), &move);
    keep_up(move, 2 * LONGEST_MOVE, moves);
    Move press = move;
    move_hold(&press, hands->legs.gait.items[0].grip);
    keep_up(press, BRIEF_STEPS + 2 * (int)below(random, happens(random, 0.5) ? 1 : 40), moves);
    keep_up(move, STEPS_PER_SECOND, moves);
}

// One gesture

static void take_stock(Hands *hands, Situation situation, const Move *last) {
    Controls *controls = &hands->controls;
    controls_list(controls, situation);
    if (hands->temper == TEMPER_PLAYFUL && hands->errand.has_hero)
        legs_learn(&hands->legs, hands->way, pointer_bearing(situation, hands->errand.hero, last));
    controls->is_afoot =
        legs_find_footing(&hands->legs, last->steps) && errand_is_possible(&hands->errand);
    controls->tried.count = 0;
    hands->way = vec2(0, 0);
    phrases_forget(&hands->phrases);
}

// Returns false when it is time to act. When the wait is just over, the outing may end first.
static bool wait_for_effect(Hands *hands, Move move, Moves *moves) {
    if (hands->patience <= 0) {
        hands->patience = LONGEST_PATIENCE;
        return false;
    }
    bool goes_on = hands->patience == LONGEST_PATIENCE || !hands->has_stirred;
    hands->patience = goes_on ? hands->patience - LONGEST_MOVE : 0;
    if (goes_on) keep_up(move, LONGEST_MOVE, moves);
    return true;
}

static void plug_or_unplug(Hands *hands, Situation situation, Move *move) {
    Controls *controls = &hands->controls;
    bool has_keys = controls->held.count || controls->tapped.count;
    if (situation.attention->gamepad && (hands->whims.prefers_gamepad || !has_keys))
        move->pads |= 1;
    if (move->pads && happens(hands->random, 0.002)) move->pads = 0, controls->held.count = 0;
}

void hands_plan(Hands *hands, Situation situation, const Move *last, Moves *moves) {
    Move move = move_continued(last, 0);
    memset(move.fingers, 0, sizeof move.fingers);
    take_stock(hands, situation, last);
    Temper temper = hands->temper;
    bool is_afoot = hands->controls.is_afoot;
    if (temper == TEMPER_REPETITIVE) {
        array_each (again, &hands->routine) array_push(moves, *again);
        return;
    }
    if (temper == TEMPER_IDLE) {
        memset(move.held, 0, sizeof move.held);
        for (move.steps = 2 * LONGEST_MOVE; (int)moves->count * move.steps < IDLE_STEPS;)
            array_push(moves, move);
        return;
    }
    if (temper == TEMPER_PATIENT && wait_for_effect(hands, move, moves)) return;
    plug_or_unplug(hands, situation, &move);
    if (temper == TEMPER_SEEKING && is_afoot && hands->dodges-- <= 0)
        seek(hands, situation, move, moves);
    else if (temper == TEMPER_WANDERING && is_afoot && happens(hands->random, 0.9))
        legs_wander(&hands->legs, hands->errand.hero, move, moves);
    else if (temper == TEMPER_LEAPING && is_afoot &&
             hands->legs.gait.items[0].grip.kind == CONTROL_MOUSE)
        leap_to_pointer(hands, situation, move, moves);
    else if (temper == TEMPER_LEAPING && is_afoot && hands->controls.held.count)
        legs_leap(&hands->legs, move, moves);
    else
        play_at_random(hands, situation, move, moves);
}

static float reward_for_errand(const Errand *errand, News news) {
    if (news.code || news.milestone) return 1;
    if (news.gained || news.chapters) return 0.3f;
    return news.ground && errand->goal.kind == KIND_UNKNOWN_GROUND ? 0.08f : 0;
}

void hands_see(Hands *hands, const Gauges *gauges, News news) {
    Errand *errand = &hands->errand;
    Lures *lures = &errand->lures;
    hands->way = vec2_add(hands->way, errand_follow(errand, gauges));
    hands->has_stirred = news.stirred;
    if (news.rarest_code && errand->has_hero && hands->controls.is_afoot && !gauges->has_hero_leapt)
        lures_note_site(lures, gauges, news.rarest_code, errand->hero);
    lures_reward(lures, reward_for_errand(errand, news));
    lures->era = hands->trail ? hash_integer(hands->trail, gauges->level) : news.era;
    lures->prefers_near = hands->trail != 0;
    if (news.code || news.facts) controls_reward(&hands->controls);
    if (news.code || news.chapters) phrases_reward(&hands->phrases);
}

bool hands_have_walked(const Hands *hands) {
    return hands->legs.has_walked;
}

bool hands_are_afoot(const Hands *hands) {
    return hands->controls.is_afoot && !hands->legs.unasked_for;
}

bool hands_are_seeking(const Hands *hands) {
    return hands->temper == TEMPER_SEEKING && hands->controls.is_afoot;
}

bool hands_are_busy(const Hands *hands) {
    return (hands->controls.is_afoot && hands->errand.has_goal) || hands->patience > 0;
}
