// The loop of a search: choose a state, play on from it for a moment, and keep what is new.
#include "app/explore/explore.h"

#include "app/explore/explorer.h"
#include "app/explore/shrink.h"
#include "platform/program.h"
#include "search/dice.h"

enum {
    SHORTEST_LOOKED_AT = 4, // A shorter move is only a part of a gesture.
    STEPS_BEFORE_IDLING = 180,
    LOOKS_BETWEEN_THOROUGH = 64,
    STEPS_AFTER_NEWS = 48,
    LONGEST_FOR_OLD_NEWS = 480, // What is new only in its chapter keeps an outing going so long.
    LONGEST_OUTING = 3000,
    SQUARES_OF_A_FALL = 8,
    STEPS_BETWEEN_EXCHANGES = 20000,
    MOST_UNSHARED = 3,
    OUTINGS_TO_ONE_WATCHED = 16,
};

static Glance glance_at(Explorer *explorer, Since since, bool thorough) {
    const Engine *engine = explorer->subject.engine;
    Gauges *gauges = &explorer->gauges;
    bool is_on_holding = attention_is_on_holding(&engine->modules.observer->attention);
    explorer->game_uses_holds |= is_on_holding;
    Glance glance = {gauges, &engine->modules.observer->shown_texts,
                     .is_steered = is_on_holding || !explorer->game_uses_holds};
    glance.counts = api_coverage_counts(engine->api, &glance.spot_count);
    // New code may well change what has never changed.
    thorough = thorough || gauges->look % LOOKS_BETWEEN_THOROUGH == 0 ||
               novelty_has_new_code(explorer->novelty, glance);
    gauges_begin_look(gauges, thorough);
    api_survey(engine->api, explorer->survey, gauges);
    gauges_end_look(gauges, since, explorer->push);
    explorer->push = vec2(0, 0);
    return glance;
}

bool explorer_set_out(Explorer *explorer, Stage *from, bool thorough) {
    stage_replace(&explorer->here, from);
    explorer->since.count = 0;
    explorer->idle_steps = 0;
    explorer->is_watching =
        !explorer->subject.steps || !below(&explorer->random, OUTINGS_TO_ONE_WATCHED);
    if (!subject_go_to(&explorer->subject, from)) return false;
    // Much is only set up by the first update, and would pass for something that changes.
    explorer->has_jumped = !from->steps;
    if (explorer->has_jumped) return true;
    News news = novelty_resume(explorer->novelty, glance_at(explorer, SINCE_JUMP, thorough));
    hands_see(explorer->hands, &explorer->gauges, news);
    return true;
}

static void become_here(Explorer *explorer, Stage *stage) {
    stage_replace(&explorer->here, stage);
    explorer->since.count = 0;
}

void explorer_mark_here(Explorer *explorer) {
    if (!explorer->since.count) return;
    Stage *stage = stage_create(explorer->here, explorer->since.items, explorer->since.count);
    become_here(explorer, stage);
    stage_release(stage);
}

static void note_first(Explorer *explorer, Stage *stage, News news) {
    if (news.code) array_push(&explorer->firsts, stage_retain(stage));
    if (explorer->unshared.count == MOST_UNSHARED) {
        stage_release(explorer->unshared.items[0]);
        array_remove(&explorer->unshared, 0);
    }
    array_push(&explorer->unshared, stage_retain(stage));
}

static News look(Explorer *explorer) {
    Since since = explorer->idle_steps > STEPS_BEFORE_IDLING ? SINCE_IDLING : SINCE_PLAYING;
    if (explorer->has_jumped) since = SINCE_JUMP;
    explorer->has_jumped = false;
    Stage *stage = stage_create(explorer->here, explorer->since.items, explorer->since.count);
    News news = novelty_take(explorer->novelty, glance_at(explorer, since, false), stage,
                             &explorer->random);
    if (news.code || news.facts) note_first(explorer, stage, news);
    hands_see(explorer->hands, &explorer->gauges, news);
    if (stage->users > 1) become_here(explorer, stage);
    if (stage == explorer->here && news.worth + news.nearby > 0)
        subject_keep(&explorer->subject, stage);
    trail_hear(explorer, stage, news);
    stage_release(stage);
    return news;
}

bool explorer_play(Explorer *explorer, const Move *move, bool must_look, News *news) {
    Subject *subject = &explorer->subject;
    bool is_idle = move_continues(&subject->hands, move) && !move->held[0].push;
    explorer->idle_steps = is_idle ? explorer->idle_steps + move->steps : 0;
    array_push(&explorer->since, *move);
    Vec2 push = move_direction(move);
    // A player who makes for a goal pushes one way for long, and anything that drifts would seem to
    // obey.
    if (vec2_length(push) > 0 && !hands_are_seeking(explorer->hands)) explorer->push = push;
    Outcome outcome = subject_play(subject, move);
    const Attention *attention = &subject->engine->modules.observer->attention;
    explorer->game_uses_pointer |= attention->pointer || attention->fingers;
    explorer->has_arrived |= outcome == PLAY_ARRIVED;
    bool looks = outcome == PLAY_GOES_ON && (must_look || move->steps >= SHORTEST_LOOKED_AT);
    *news = looks ? look(explorer) : (News){0};
    return outcome == PLAY_GOES_ON;
}

void explorer_plan(Explorer *explorer, Moves *gesture) {
    const Engine *engine = explorer->subject.engine;
    const Modules *modules = &engine->modules;
    const Attention *attention = &modules->observer->attention;
    Situation situation = {
        .input = modules->input,
        .attention = attention,
        .scouting = explorer->game_uses_pointer ? render_scout(modules->render) : NULL,
        .texts = &modules->observer->shown_texts,
        .gauges = &explorer->gauges,
        .size = window_settings(modules->window).game,
        .escape_quits = engine->wishes->quit_on_escape,
    };
    gesture->count = 0;
    hands_plan(explorer->hands, situation, &explorer->subject.hands, gesture);
    array_each (move, gesture) move->is_watched = explorer->is_watching;
}

// An outing goes on for as long as it sees new things, but not after a fall. Returns their sum.
static News play_outing(Explorer *explorer, View view, Moves *gesture) {
    static const int lengths[] = {24, 48, 48, 48, 96, 96, 96, 192, 192, 600};
    Subject *subject = &explorer->subject;
    int64_t began = subject->steps;
    int64_t end = began + lengths[below(&explorer->random, COUNT_OF(lengths))];
    bool minds_falls = view == VIEW_FROM_THE_SIDE && happens(&explorer->random, 0.75);
    News all = {0};
    while ((subject->steps < end || hands_are_busy(explorer->hands)) &&
           subject->steps < began + LONGEST_OUTING && !subject_is_spent(subject)) {
        explorer_plan(explorer, gesture);
        array_each (move, gesture) {
            News news;
            if (!explorer_play(explorer, move, false, &news)) return all;
            all.code += news.code, all.worth += news.worth, all.nearby += news.nearby;
            bool is_fresh = news.nearby >= 1 && subject->steps < began + LONGEST_FOR_OLD_NEWS;
            if (news.code || news.facts || is_fresh)
                end = MAX(end, subject->steps + STEPS_AFTER_NEWS);
            all.remoteness = news.facts ? news.remoteness : MAX(all.remoteness, news.remoteness);
            bool has_fallen =
                news.remoteness > 0 && news.remoteness < all.remoteness - SQUARES_OF_A_FALL;
            if (has_fallen && minds_falls && !all.code) return all;
        }
    }
    if (all.code) subject_look_last(subject);
    return all;
}

// From 0 to 1.
static float saturated(float worth) {
    return worth / (worth + 8);
}

static void go_out(Explorer *explorer, Moves *gesture) {
    View view = novelty_view(explorer->novelty, &explorer->gauges);
    Stage *from = novelty_choose(explorer->novelty, &explorer->gauges, &explorer->random);
    if (!from) from = explorer->subject.start;
    int64_t began = explorer->subject.steps;
    if (!explorer_set_out(explorer, from, hands_set_out(explorer->hands, from, view))) return;
    News news = play_outing(explorer, view, gesture);
    Yield yield = {(news.code ? 1.0f : 0) + saturated(news.worth), explorer->subject.steps - began};
    novelty_reward(explorer->novelty, yield, news.nearby);
    yield.reward += 0.2f * saturated(news.nearby);
    hands_come_back(explorer->hands, yield);
}

static void release_all(StageList *stages) {
    array_each (stage, stages) stage_release(*stage);
    array_free(stages);
}

static void free_explorer(Explorer *explorer) {
    hands_destroy(explorer->hands);
    novelty_destroy(explorer->novelty);
    gauges_free(&explorer->gauges);
    survey_destroy(explorer->survey);
    stage_release(explorer->here);
    trail_end(&explorer->trail);
    release_all(&explorer->firsts);
    release_all(&explorer->unshared);
    index_each (slot, &explorer->known_routes) stage_release(slot->value);
    index_free(&explorer->known_routes);
    names_free(&explorer->heard);
    array_free(&explorer->since);
}

static void search(Explorer *explorer) {
    Subject *subject = &explorer->subject;
    const SearchPlan *plan = subject->plan;
    explorer->random = random_seeded(plan->seed);
    explorer->survey = survey_create();
    explorer->novelty = novelty_create(subject->start->steps, plan->bytes / 4);
    explorer->hands = hands_create(&explorer->random, &plan->words);
    explorer_read_corpus(explorer);

    Moves gesture = {0};
    for (int64_t next_exchange = 0; !explorer->has_arrived && !subject_is_spent(subject);) {
        if (trail_is_due(explorer))
            trail_go_on(explorer, &gesture);
        else
            go_out(explorer, &gesture);
        subject->sights = novelty_sight_count(explorer->novelty);
        if (!plan->exchange || subject->steps < next_exchange) continue;
        explorer_exchange(explorer);
        next_exchange = subject->steps + STEPS_BETWEEN_EXCHANGES;
    }
    array_free(&gesture);

    if (plan->keeps_corpus) explorer_write_corpus(explorer);
    int64_t distance = 0;
    Stage *furthest = novelty_furthest(explorer->novelty, &explorer->gauges, &distance);
    if (subject_go_to(subject, furthest ? furthest : subject->start)) {
        char *name = text_format("furthest-%lld", (long long)distance);
        subject_save_replay(subject, name);
        free(name);
    }
    free_explorer(explorer);
}

void explore(Engine *engine) {
    SearchPlan plan = api_take_search_plan(engine->api);
    program_discard_output(); // The game would print each line thousands of times.
    Explorer explorer = {.subject = subject_begin(engine, &plan)};
    if (plan.shrink)
        shrink(&explorer.subject, plan.shrink);
    else
        search(&explorer);
    subject_end(&explorer.subject);
    search_plan_free(&plan);
}
