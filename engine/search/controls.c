#include "search/controls.h"

#include "base/hash.h"
#include "input/actions.h"

void controls_free(Controls *controls) {
    index_free_values(&controls->habits);
    array_free(&controls->held);
    array_free(&controls->tapped);
    array_free(&controls->buttons);
    array_free(&controls->tried);
}

bool options_have(const OptionList *options, const Option *wanted) {
    array_each (option, options) {
        if (option->key == wanted->key) return true;
    }
    return false;
}

void controls_include(Controls *controls, const Option *option) {
    bool is_button = option->grip.kind == CONTROL_MOUSE;
    if (is_button && !options_have(&controls->buttons, option))
        array_push(&controls->buttons, *option);
    OptionList *list = option->asked & (IS_DOWN | IS_RELEASED) ? &controls->held
                       : is_button                             ? NULL
                                                               : &controls->tapped;
    if (list && !options_have(list, option)) array_push(list, *option);
}

static bool quits(Situation situation, Control control) {
    return control.kind == CONTROL_KEY && control.code == KEY_ESCAPE && situation.escape_quits;
}

static void add_option(Controls *controls, uint64_t key, Control control, InputFlags asked) {
    key = hash_integer(key, asked & IS_DOWN); // It may walk in the game, and be tapped in a menu.
    Habit *habit = index_find(&controls->habits, key);
    if (!habit) {
        index_add(&controls->habits, key, habit = NEW(Habit));
        habit->drift = move_direction(&(Move){.held = {grip_of(control, 1)}});
    }
    habit->listed_at = controls->listings;
    float push = hash_integer(key, controls->whims->salt) >> 8 & 3 ? 1 : 0.6f;
    controls_include(controls, &(Option){key, grip_of(control, push), habit, asked});
}

// An action is played with one of its controls, on the outing's device if it has one there.
static void add_action(Controls *controls, Situation situation, int action, InputFlags asked) {
    const Whims *whims = controls->whims;
    const Control *best = NULL;
    uint64_t most = 0;
    array_each (control, action_controls(situation.input, action)) {
        bool is_pad = control->kind == CONTROL_BUTTON || control->kind == CONTROL_AXIS;
        uint64_t rank =
            (uint64_t)(is_pad == whims->prefers_gamepad) << 33 |
            hash_integer(whims->salt, control->kind * 256u + (unsigned)control->code) >> 32;
        if (!quits(situation, *control) && rank >= most) best = control, most = rank;
    }
    if (!best) return;
    Control control = *best;
    if (control.kind == CONTROL_AXIS && !control.sign && control.code < AXIS_FIRST_TRIGGER) {
        control.sign = whims->favours_right ? 1 : -1;
    }
    add_option(controls, hash_integer(0, (uint64_t)action), control, asked);
}

static void add_raw_controls(Controls *controls, Situation situation, ControlKind kind) {
    for (int code = 0; code < (kind == CONTROL_KEY ? KEY_COUNT : PAD_BUTTON_COUNT); code++) {
        InputFlags asked = situation.attention->controls[kind][code];
        bool is_stick = kind == CONTROL_AXIS && code < AXIS_FIRST_TRIGGER;
        for (int sign = is_stick ? -1 : 1; asked && sign <= 1; sign += 2) {
            Control control = {kind, code, sign * is_stick, MAIN_PAD};
            uint64_t key =
                hash_integer(0, (uint64_t)(1 + kind) << 32 | (uint64_t)(code * 4 + sign + 1));
            if (!quits(situation, control)) add_option(controls, key, control, asked);
        }
    }
}

void controls_list(Controls *controls, Situation situation) {
    const Attention *attention = situation.attention;
    controls->held.count = controls->tapped.count = controls->buttons.count = 0;
    controls->listings++;
    size_t actions = action_names(situation.input)->list.count;
    for (size_t action = 0; action < actions; action++) {
        InputFlags asked = action < ATTENDED_ACTIONS ? attention->actions[action] : 0;
        if (!asked && attention->any_action)
            asked = controls->whims->holds_any_action ? IS_DOWN : IS_PRESSED;
        if (asked) add_action(controls, situation, (int)action, asked);
    }
    for (ControlKind kind = 0; kind <= CONTROL_AXIS; kind++)
        add_raw_controls(controls, situation, kind);
    // A game may ask for the button only once the pointer is over something.
    if (attention->pointer && !controls->buttons.count) {
        add_option(controls, 1, (Control){.kind = CONTROL_MOUSE, .code = 1}, IS_PRESSED);
    }
}

bool option_halts_the_hero(const Option *option) {
    return option->habit->halts > 2 + option->habit->tries_afoot / 4;
}

static bool is_shunned(const Controls *controls, const Option *option) {
    return controls->is_afoot && controls->whims->presses_on && option_halts_the_hero(option);
}

double controls_keenness(const Controls *controls, const Option *option) {
    static const double whims[] = {0.01, 0.01, 0.1, 0.3, 0.3, 0.6, 0.9, 0.98};
    if (is_shunned(controls, option)) return 0;
    double usual = (controls->rewards + 1.0) / (controls->tries + 10.0);
    double own = (option->habit->rewards + 20 * usual) / (option->habit->tries + 20.0);
    double whim = whims[hash_integer(option->key, controls->whims->salt) % COUNT_OF(whims)];
    double odds = whim / (1 - whim) * CLAMP(own / usual, 0.2, 3);
    return odds / (1 + odds);
}

void controls_try(Controls *controls, const Option *option) {
    option->habit->tries++;
    option->habit->tried_at = controls->listings;
    controls->tries++;
    array_push(&controls->tried, option->habit);
}

const Option *controls_pick(Controls *controls, const OptionList *options) {
    const Option *picked = options->items;
    double total = 0;
    array_each (option, options) {
        double weight =
            is_shunned(controls, option) ? 0.002 : controls_keenness(controls, option) + 0.05;
        if (wins(controls->random, weight, &total)) picked = option;
    }
    controls_try(controls, picked);
    return picked;
}

void controls_reward(Controls *controls) {
    array_each (habit, &controls->tried) {
        (*habit)->rewards++;
        controls->rewards++;
    }
}
