// Playing on and on, as a player would who can turn back time. A large game has too much that is a
// little new for a search ever to get far in it, so one way through is kept up beside it. That goes
// from thing to thing, and takes back whatever hurts the hero.
#include "app/explore/explorer.h"

// In steps.
enum {
    STEPS_TO_LEARN = 15000, // Which controls walk, and which pause.
    TURN = 5000,
    SHORTEST_PATIENCE = 200000,
    LONGEST_LEG = 2400,
    LONGEST_HALT = 900, // In a menu.
    SHORTEST_REWIND = 30,
    SHORTEST_DROUGHT = 10000,
    DROUGHT_A_SPOT = 60, // For each spot of code, as a larger game has more between two surprises.
};

enum { MOST_SETBACKS = 16 };

static void begin(Trail *trail, Stage *stage) {
    stage_replace(&trail->start, stage);
    stage_replace(&trail->head, stage);
    trail->furthest = stage ? stage->steps : 0;
    trail->setbacks = 0;
    trail->drought = 0;
    trail->number++;
}

void trail_end(Trail *trail) {
    begin(trail, NULL);
}

// Whoever reaches a new floor, the trail goes on from there.
void trail_hear(Explorer *explorer, Stage *stage, News news) {
    Trail *trail = &explorer->trail;
    if (news.milestone && !trail->is_walking) begin(trail, stage);
    if (trail->is_walking && (news.code || news.milestone))
        trail->drought = 0, trail->paid_at = explorer->subject.steps;
}

// A small loss is only fuel or food running down. After a few setbacks it puts up with more.
static float bearable_loss(const Trail *trail) {
    return 0.01f + 0.04f * (float)MAX(trail->setbacks - 4, 0);
}

static void take_back(Trail *trail, Random *random) {
    double most = 2 * SHORTEST_REWIND * pow(1.3, trail->setbacks);
    int64_t step = trail->head->steps - (int64_t)random_between(random, SHORTEST_REWIND, most);
    Stage *stage = trail->head;
    while (stage != trail->start && stage->steps > step) stage = stage->before;
    stage_replace(&trail->head, stage);
    if (++trail->setbacks == MOST_SETBACKS) trail_end(trail);
}

static void advance(Trail *trail, Stage *stage) {
    stage_replace(&trail->head, stage);
    if (stage->steps > trail->furthest + STEPS_PER_SECOND)
        trail->furthest = stage->steps, trail->setbacks = 0;
}

// Returns false if the game ends, or the hero is hurt.
static bool play_unharmed(Explorer *explorer, const Moves *gesture) {
    array_each (move, gesture) {
        News news;
        explorer->trail.drought += move->steps;
        if (!explorer_play(explorer, move, false, &news)) return false;
        if (news.harm > bearable_loss(&explorer->trail)) return false;
    }
    explorer_mark_here(explorer);
    subject_keep(&explorer->subject, explorer->here);
    return true;
}

// The head follows while the hero is afoot, and so never rests in a menu. Returns false on a
// setback.
static bool walk_a_leg(Explorer *explorer, Moves *gesture) {
    Trail *trail = &explorer->trail;
    Subject *subject = &explorer->subject;
    double progress = gauges_progress(&explorer->gauges);
    for (int64_t end = subject->steps + LONGEST_LEG; !subject_is_spent(subject);) {
        explorer_plan(explorer, gesture);
        if (hands_are_afoot(explorer->hands)) {
            if (gauges_progress(&explorer->gauges) < progress) return false;
            progress = gauges_progress(&explorer->gauges);
            advance(trail, explorer->here);
            if (subject->steps > end + (hands_are_busy(explorer->hands) ? LONGEST_LEG : 0)) break;
        } else if (explorer->here->steps > trail->head->steps + LONGEST_HALT) {
            return false;
        }
        if (!play_unharmed(explorer, gesture)) return false;
    }
    return true;
}

bool trail_is_due(const Explorer *explorer) {
    return explorer->subject.steps > MAX(explorer->trail.due_at, STEPS_TO_LEARN) &&
           novelty_view(explorer->novelty, &explorer->gauges) == VIEW_FROM_ABOVE &&
           hands_have_walked(explorer->hands);
}

// It has three fifths of the steps while it pays, and one fifth after that.
void trail_go_on(Explorer *explorer, Moves *gesture) {
    Trail *trail = &explorer->trail;
    Subject *subject = &explorer->subject;
    size_t spots = 0;
    api_coverage_counts(subject->engine->api, &spots);
    if (trail->drought > MAX((int64_t)spots * DROUGHT_A_SPOT, SHORTEST_DROUGHT)) trail_end(trail);
    if (!trail->head)
        begin(trail, novelty_choose_far(explorer->novelty, &explorer->gauges, &explorer->random));
    int64_t began = subject->steps;
    trail->is_walking = true;
    while (trail->head && subject->steps < began + TURN && !explorer->has_arrived &&
           !subject_is_spent(subject)) {
        hands_press_on(explorer->hands, trail->number, trail->setbacks > 0);
        if (!explorer_set_out(explorer, trail->head, true))
            trail_end(trail);
        else if (!walk_a_leg(explorer, gesture))
            take_back(trail, &explorer->random);
    }
    trail->is_walking = false;
    int64_t spent = subject->steps - began;
    bool pays = began - trail->paid_at < MAX(SHORTEST_PATIENCE, began / 2);
    trail->due_at = subject->steps + (pays ? spent * 2 / 3 : spent * 4);
}
