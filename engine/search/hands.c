#include "search/hands.h"

#include "base/hash.h"
#include "input/actions.h"
#include "input/touch.h"
#include "search/arm.h"
#include "search/fingers.h"
#include "search/index.h"
#include "search/legs.h"
#include "search/phrases.h"

enum {
    LONGEST_IDLING = 24,
    MOST_HELD_AT_ONCE = 3,
    MOST_REPEATED = 24,
    IDLE_OUTINGS = 1, // The first, which shows what changes by itself.
    LONGEST_PATIENCE = 4 * STEPS_PER_SECOND,
    PACE_COUNT = 5,
    KEY_A = 4,
    LETTERS = 26,
};

// Bits of an outing's salt, which say what it leans towards.
enum {
    WHIM_RIGHTWARD = 1,
    WHIM_HOLDING = 2,
    WHIM_TEXT = 4,
    WHIM_DRAGGING = 8,
    WHIM_THOROUGH = 16,
    WHIM_WIDGETS = 32 | 64,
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
    Phrases phrases;
    Index habits;
    Habit overall;
    Arm outings_arm, tempers[TEMPER_COUNT], paces[PACE_COUNT];
    HabitList tried; // By the latest gesture.
    Controls controls;
    Legs legs;

    // Of this outing.
    uint32_t outings;
    uint64_t salt; // Decides how keen it is on each option.
    Temper temper;
    size_t pace; // A usual gesture takes 4 steps, doubled so often.
    bool prefers_gamepad;
    double fickleness, tap_share, mouse_share;
    Moves routine;
    Option last_tap;
    int patience; // The steps that it will yet wait for its latest gesture to have an effect.
};

Hands *hands_create(Random *random, const TextList *words) {
    Hands *hands = NEW(Hands);
    hands->random = random;
    hands->phrases = (Phrases){.random = random, .known = words};
    hands->legs = (Legs){.random = random, .controls = &hands->controls};
    return hands;
}

void hands_destroy(Hands *hands) {
    index_each (slot, &hands->habits) free(slot->value);
    index_free(&hands->habits);
    phrases_free(&hands->phrases);
    array_free(&hands->tried);
    array_free(&hands->controls.held);
    array_free(&hands->controls.tapped);
    array_free(&hands->controls.buttons);
    array_free(&hands->routine);
    legs_free(&hands->legs);
    free(hands);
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

static size_t pick_arm(Hands *hands, const Arm *arms, const float *weights, size_t count) {
    size_t picked = 0;
    float total = 0;
    for (size_t i = 0; i < count; i++) {
        float edge = arm_edge(arms[i], hands->outings_arm), weight = weights[i] * edge * edge;
        if (random_unit(hands->random) * (total += weight) < weight) picked = i;
    }
    return picked;
}

void hands_come_back(Hands *hands, float reward) {
    arm_try(&hands->outings_arm, reward);
    arm_try(&hands->tempers[hands->temper], reward);
    if (hands->temper == TEMPER_PLAYFUL) arm_try(&hands->paces[hands->pace], reward);
}

bool hands_set_out(Hands *hands, const Stage *from) {
    static const double shares[] = {0.05, 0.3, 0.6, 0.95};
    hands->salt = random_next(hands->random);
    // Idling is for learning, and not for what it brings.
    float walking = hands->legs.has_hero ? 1 : 0;
    const float tempers[] = {[TEMPER_PLAYFUL] = 1,
                             [TEMPER_PATIENT] = 0.25f,
                             [TEMPER_REPETITIVE] = 0.1f,
                             [TEMPER_SEEKING] = 0.5f * walking,
                             [TEMPER_WANDERING] = 0.5f * walking,
                             [TEMPER_LEAPING] = 0.5f * walking};
    bool idles = hands->outings++ < IDLE_OUTINGS || happens(hands->random, 0.02);
    hands->temper =
        idles ? TEMPER_IDLE : (Temper)pick_arm(hands, hands->tempers, tempers, TEMPER_COUNT);
    hands->pace = pick_arm(hands, hands->paces, (const float[]){1, 2, 2, 1, 0.5f}, PACE_COUNT);
    hands->prefers_gamepad = happens(hands->random, 0.1);
    hands->fickleness = random_between(hands->random, 0.2, 0.9);
    hands->tap_share = shares[below(hands->random, COUNT_OF(shares))];
    hands->mouse_share = shares[below(hands->random, COUNT_OF(shares))];
    hands->last_tap = (Option){0};
    if (hands->temper == TEMPER_REPETITIVE) recall_routine(hands, from);
    hands->patience =
        hands->temper == TEMPER_PATIENT && happens(hands->random, 0.3) ? LONGEST_PATIENCE - 1 : 0;
    legs_set_out(&hands->legs, hands->salt & WHIM_THOROUGH);
    hands->tried.count = 0;
    return hands->temper == TEMPER_SEEKING;
}

static void add_option(Hands *hands, Situation situation, uint64_t key, Control control,
                       InputFlags asked) {
    if (control.kind == CONTROL_KEY && control.code == KEY_ESCAPE && situation.escape_quits) return;
    Habit *habit = index_find(&hands->habits, key);
    if (!habit) index_add(&hands->habits, key, habit = NEW(Habit));
    uint64_t whim = hash_integer(key, hands->salt);
    Option option = {key, grip_of(control, whim >> 8 & 3 ? 1 : 0.6f), habit, asked};
    if (control.kind == CONTROL_MOUSE) array_push(&hands->controls.buttons, option);
    if (asked & (IS_DOWN | IS_RELEASED))
        array_push(&hands->controls.held, option);
    else if (control.kind != CONTROL_MOUSE)
        array_push(&hands->controls.tapped, option);
}

// An action is played with one of its controls, on the outing's device if it has one there.
static void add_action(Hands *hands, Situation situation, int action, InputFlags asked) {
    const Control *best = NULL;
    uint64_t most = 0, key = hash_integer(0, (uint64_t)action);
    array_each (control, action_controls(situation.input, action)) {
        bool is_pad = control->kind == CONTROL_BUTTON || control->kind == CONTROL_AXIS;
        bool quits =
            control->kind == CONTROL_KEY && control->code == KEY_ESCAPE && situation.escape_quits;
        uint64_t rank =
            (uint64_t)(is_pad == hands->prefers_gamepad) << 33 |
            hash_integer(hands->salt, control->kind * 256u + (unsigned)control->code) >> 32;
        if (!quits && rank >= most) best = control, most = rank;
    }
    if (!best) return;
    Control control = *best;
    if (control.kind == CONTROL_AXIS && !control.sign && control.code < AXIS_FIRST_TRIGGER) {
        control.sign = hands->salt & WHIM_RIGHTWARD ? 1 : -1;
    }
    add_option(hands, situation, key, control, asked);
}

static void list_options(Hands *hands, Situation situation) {
    const Attention *attention = situation.attention;
    hands->controls.held.count = hands->controls.tapped.count = hands->controls.buttons.count = 0;
    size_t actions = action_names(situation.input)->list.count;
    for (size_t action = 0; action < actions; action++) {
        InputFlags asked = action < ATTENDED_ACTIONS ? attention->actions[action] : 0;
        if (!asked && attention->any_action)
            asked = hands->salt & WHIM_HOLDING ? IS_DOWN : IS_PRESSED;
        if (asked) add_action(hands, situation, (int)action, asked);
    }
    for (ControlKind kind = 0; kind <= CONTROL_AXIS; kind++) {
        for (int code = 0; code < (kind == CONTROL_KEY ? KEY_COUNT : PAD_BUTTON_COUNT); code++) {
            InputFlags asked = attention->controls[kind][code];
            bool is_stick = kind == CONTROL_AXIS && code < AXIS_FIRST_TRIGGER;
            for (int sign = is_stick ? -1 : 1; asked && sign <= 1; sign += 2) {
                uint64_t key = hash_integer(1 + kind, (uint64_t)(code * 4 + sign + 1));
                add_option(hands, situation, key, (Control){kind, code, sign * is_stick, MAIN_PAD},
                           asked);
            }
        }
    }
    // A game may ask for the button only once the pointer is over something.
    if (attention->pointer && !hands->controls.buttons.count) {
        add_option(hands, situation, 1, (Control){.kind = CONTROL_MOUSE, .code = 1}, IS_PRESSED);
    }
}

// From 0 to 1: the outing's whim, bent by how the option has done beside the others.
static double keenness(const Hands *hands, const Option *option) {
    static const double whims[] = {0.01, 0.01, 0.1, 0.3, 0.3, 0.6, 0.9, 0.98};
    double usual = (hands->overall.rewards + 1.0) / (hands->overall.tries + 10.0);
    double own = (option->habit->rewards + 20 * usual) / (option->habit->tries + 20.0);
    double whim = whims[hash_integer(option->key, hands->salt) % COUNT_OF(whims)];
    double odds = whim / (1 - whim) * CLAMP(own / usual, 0.2, 3);
    return odds / (1 + odds);
}

static void try_option(Hands *hands, const Option *option) {
    option->habit->tries++;
    hands->overall.tries++;
    array_push(&hands->tried, option->habit);
}

void hands_reward(Hands *hands) {
    array_each (habit, &hands->tried) {
        (*habit)->rewards++;
        hands->overall.rewards++;
    }
    phrases_reward(&hands->phrases);
}

static const Option *pick_option(Hands *hands, const OptionList *options) {
    const Option *picked = options->items;
    double total = 0;
    array_each (option, options) {
        double weight = keenness(hands, option) + 0.05;
        if (random_unit(hands->random) * (total += weight) < weight) picked = option;
    }
    try_option(hands, picked);
    return picked;
}

static int pick_duration(Hands *hands) {
    return 2 * (2 + (int)below(hands->random, (4u << hands->pace) - 1));
}

static void point_into(Hands *hands, Rect box, double spread, Move *move) {
    double x = box.x + box.width * (0.5 + random_between(hands->random, -spread, spread));
    double y = box.y + box.height * (0.5 + random_between(hands->random, -0.3, 0.3));
    move->x = (int32_t)CLAMP(x, 0, 1 << 16) * EVENT_UNITS_PER_PIXEL;
    move->y = (int32_t)CLAMP(y, 0, 1 << 16) * EVENT_UNITS_PER_PIXEL;
}

static void aim(Hands *hands, Situation situation, Move *move) {
    const Scouting *scouting = situation.scouting;
    bool at_text = happens(hands->random, hands->salt & WHIM_TEXT ? 0.75 : 0.25);
    const Sightings *sightings = !scouting                            ? NULL
                                 : at_text || !scouting->shapes.count ? &scouting->lines_of_text
                                                                      : &scouting->shapes;
    // The one button over a battle must not draw most of the shots.
    double widgets = scouting ? (double)scouting->widgets.count : 0;
    if (widgets > 0 &&
        happens(hands->random, widgets / (widgets + (hands->salt & WHIM_WIDGETS ? 1 : 20))))
        sightings = &scouting->widgets;
    if (sightings && sightings->count && happens(hands->random, 0.9)) {
        Rect box = sightings->boxes[below(hands->random, MIN(sightings->count, MOST_SIGHTINGS))];
        point_into(hands, box, 0.48, move);
    } else {
        move->x =
            (int32_t)below(hands->random, (size_t)situation.size.width) * EVENT_UNITS_PER_PIXEL;
        move->y =
            (int32_t)below(hands->random, (size_t)situation.size.height) * EVENT_UNITS_PER_PIXEL;
    }
    move->x = MIN(move->x, (situation.size.width - 1) * EVENT_UNITS_PER_PIXEL);
    move->y = MIN(move->y, (situation.size.height - 1) * EVENT_UNITS_PER_PIXEL);
}

// Each control that the game wants held is now and then decided anew.
static void shift_holds(Hands *hands, Move *move) {
    Move before = *move;
    memset(move->held, 0, sizeof move->held);
    size_t count = hands->controls.held.count, holding = 0,
           first = count ? below(hands->random, count) : 0;
    for (size_t i = 0; i < count && holding < MOST_HELD_AT_ONCE; i++) {
        const Option *option = &hands->controls.held.items[(first + i) % count];
        bool is_held =
            happens(hands->random, hands->fickleness)
                ? happens(hands->random, keenness(hands, option) * MIN(1, 5.0 / (double)count))
                : move_holds(&before, option->grip);
        if (!is_held) continue;
        move_hold(move, option->grip);
        try_option(hands, option);
        holding++;
    }
}

// The pointer rests for a frame first, as many games find what it is over before they ask.
static Move click(Hands *hands, Situation situation, Move move, Moves *moves) {
    const Option *button = pick_option(hands, &hands->controls.buttons);
    move_let_go(&move, button->grip);
    if (happens(hands->random, 0.8)) aim(hands, situation, &move);
    keep_up(move, BRIEF_STEPS, LONGEST_MOVE, moves);
    tap(move, button->grip, moves);
    if (happens(hands->random,
                button->asked & (IS_DOWN | IS_RELEASED) || hands->salt & WHIM_DRAGGING ? 0.4
                                                                                       : 0.05)) {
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
    if (situation.attention->text) keep_up(typing, BRIEF_STEPS, LONGEST_MOVE, moves);
    for (const char *at = typing.typed; *at && !situation.attention->text; at++) {
        int letter = (*at | ' ') - 'a';
        if (letter < 0 || letter >= LETTERS) continue;
        tap(move, grip_of((Control){.kind = CONTROL_KEY, .code = KEY_A + letter}, 1), moves);
        keep_up(move, BRIEF_STEPS, LONGEST_MOVE, moves);
    }
    if (happens(hands->random, 0.9))
        tap(move, grip_of((Control){.kind = CONTROL_KEY, .code = KEY_ENTER}, 1), moves);
}

static void tap_something(Hands *hands, Move move, Moves *moves) {
    bool may_repeat = false;
    array_each (option, &hands->controls.tapped) may_repeat |= option->key == hands->last_tap.key;
    if (!may_repeat || happens(hands->random, hands->fickleness)) {
        hands->last_tap = *pick_option(hands, &hands->controls.tapped);
    }
    tap(move, hands->last_tap.grip, moves);
}

// On-screen controls seldom do what no key does, so they get few gestures where there are keys.
static bool touch(Hands *hands, Situation situation, bool has_keys, Move move, Moves *moves) {
    bool is_read = situation.attention->fingers;
    if (!is_read && !touch_zone(situation.input, 0)) return false;
    if (!happens(hands->random, !has_keys ? 0.8 : is_read ? hands->mouse_share : 0.02))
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

bool hands_are_busy(const Hands *hands) {
    return hands->legs.has_goal || hands->patience > 0;
}

void hands_plan(Hands *hands, Situation situation, const Move *last, Moves *moves) {
    const Attention *attention = situation.attention;
    Move move = move_continued(last, 0);
    memset(move.fingers, 0, sizeof move.fingers);
    Vec2 way = legs_follow(&hands->legs, situation.gauges, hands->temper == TEMPER_WANDERING);
    if (hands->temper == TEMPER_PLAYFUL) legs_learn(&hands->tried, way);
    hands->tried.count = 0;
    phrases_forget(&hands->phrases);
    if (hands->temper == TEMPER_REPETITIVE) {
        array_each (again, &hands->routine) array_push(moves, *again);
        return;
    }
    if (hands->temper == TEMPER_IDLE) {
        memset(move.held, 0, sizeof move.held);
        keep_up(move, 18 * LONGEST_IDLING, LONGEST_IDLING, moves);
        return;
    }

    if (hands->patience > 0 && (hands->patience == LONGEST_PATIENCE || !situation.has_stirred)) {
        hands->patience -= LONGEST_MOVE;
        keep_up(move, LONGEST_MOVE, LONGEST_MOVE, moves);
        return;
    }
    if (hands->patience > 0) { // The outing may end here, or go on with a quick answer.
        hands->patience = 0;
        return;
    }
    if (hands->temper == TEMPER_PATIENT) hands->patience = LONGEST_PATIENCE;

    list_options(hands, situation);
    bool has_holds = hands->controls.held.count > 0,
         has_keys = has_holds || hands->controls.tapped.count;
    if (attention->gamepad && (hands->prefers_gamepad || !has_keys)) move.pads |= 1;
    if (move.pads && happens(hands->random, 0.002)) move.pads = 0, hands->controls.held.count = 0;
    bool was_seeking = hands->legs.has_goal;
    hands->legs.has_goal &= hands->legs.has_hero;
    if (hands->temper == TEMPER_SEEKING && hands->legs.has_hero &&
        legs_seek(&hands->legs, situation.gauges, move, moves))
        return;
    if (hands->temper == TEMPER_WANDERING && hands->legs.has_hero && happens(hands->random, 0.9)) {
        legs_wander(&hands->legs, hands->fickleness / 4, move, moves);
        return;
    }
    if (hands->temper == TEMPER_LEAPING && hands->legs.has_hero && hands->controls.held.count) {
        legs_leap(&hands->legs, hands->salt & WHIM_RIGHTWARD, move, moves);
        return;
    }
    if (was_seeking && !hands->legs.setbacks && hands->controls.tapped.count &&
        happens(hands->random, 0.7)) {
        memset(move.held, 0, sizeof move.held);
        tap_something(hands, move, moves);
        keep_up(move, 2 * BRIEF_STEPS, LONGEST_MOVE, moves);
        return;
    }
    if (touch(hands, situation, has_keys, move, moves)) return;
    shift_holds(hands, &move);
    bool uses_mouse = !has_keys || happens(hands->random, hands->mouse_share);
    if (attention->pointer && has_holds && uses_mouse) aim(hands, situation, &move);

    bool takes_text = attention->text || count_asked_letters(attention) == LETTERS;
    if (takes_text && happens(hands->random, 0.7)) {
        type_phrase(hands, situation, move, moves);
    } else if (attention->wheel && happens(hands->random, 0.1)) {
        move.wheel =
            (int16_t)((happens(hands->random, 0.5) ? 1 : -1) * (1 + (int)below(hands->random, 3)));
    } else if (hands->controls.buttons.count && uses_mouse) {
        move = click(hands, situation, move, moves);
    } else if (hands->controls.tapped.count &&
               (!has_holds || happens(hands->random, hands->tap_share))) {
        tap_something(hands, move, moves);
    } else if (attention->pointer && !has_holds) {
        aim(hands, situation, &move);
    }
    if (moves->count) move.pads = array_last(moves).pads;
    keep_up(move, pick_duration(hands), LONGEST_MOVE, moves);
}
