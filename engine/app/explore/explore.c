// The loop of a search: choose a state, play on from it for a moment, and keep what is new.
#include "app/explore/explore.h"

#include "app/explore/explorer.h"
#include "app/explore/shrink.h"
#include "platform/program.h"

enum {
    SHORTEST_LOOKED_AT = 4, // A shorter move is only a part of a gesture.
    STEPS_BEFORE_IDLING = 180,
    LOOKS_BETWEEN_THOROUGH = 64,
    STEPS_AFTER_NEWS = 48,
    LONGEST_OUTING = 1200,
    STEPS_BETWEEN_EXCHANGES = 20000,
    MOST_UNSHARED = 3,
};

static Glance glance_at(Explorer *explorer, Since since, bool thorough) {
    const Engine *engine = explorer->subject.engine;
    Gauges *gauges = &explorer->gauges;
    Glance glance = {gauges, &engine->modules.observer->shown_texts,
                     .is_steered = attention_is_on_holding(&engine->modules.observer->attention)};
    glance.counts = api_coverage_counts(engine->api, &glance.spot_count);
    // New code may well change what has never changed.
    thorough = thorough || gauges->look % LOOKS_BETWEEN_THOROUGH == 0 ||
               novelty_has_new_code(explorer->novelty, glance);
    gauges_begin_look(gauges, thorough);
    api_survey(engine->api, explorer->survey, gauges);
    gauges_end_look(gauges, since);
    return glance;
}

bool explorer_set_out(Explorer *explorer, Stage *from, bool thorough) {
    stage_replace(&explorer->here, from);
    explorer->since.count = 0;
    explorer->idle_steps = 0;
    explorer->has_stirred = false;
    if (!subject_go_to(&explorer->subject, from)) return false;
    novelty_resume(explorer->novelty, glance_at(explorer, SINCE_JUMP, thorough));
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
    if (news.code) array_push(&explorer->milestones, stage_retain(stage));
    if (explorer->unshared.count == MOST_UNSHARED) {
        stage_release(explorer->unshared.items[0]);
        array_remove(&explorer->unshared, 0);
    }
    array_push(&explorer->unshared, stage_retain(stage));
}

static News look(Explorer *explorer) {
    Since since = explorer->idle_steps > STEPS_BEFORE_IDLING ? SINCE_IDLING : SINCE_PLAYING;
    Stage *stage = stage_create(explorer->here, explorer->since.items, explorer->since.count);
    News news = novelty_take(explorer->novelty, glance_at(explorer, since, false), stage,
                             &explorer->random);
    if (news.code || news.facts) note_first(explorer, stage, news);
    explorer->has_stirred = news.stirred;
    if (stage->users > 1) become_here(explorer, stage);
    stage_release(stage);
    return news;
}

bool explorer_play(Explorer *explorer, const Move *move, bool must_look, News *news) {
    Subject *subject = &explorer->subject;
    bool is_idle = move_continues(&subject->hands, move) && !move->held[0].push;
    explorer->idle_steps = is_idle ? explorer->idle_steps + move->steps : 0;
    array_push(&explorer->since, *move);
    Outcome outcome = subject_play(subject, move);
    const Attention *attention = &subject->engine->modules.observer->attention;
    explorer->game_uses_pointer |= attention->pointer || attention->fingers;
    explorer->has_arrived |= outcome == PLAY_ARRIVED;
    bool looks = outcome == PLAY_GOES_ON && (must_look || move->steps >= SHORTEST_LOOKED_AT);
    *news = looks ? look(explorer) : (News){0};
    return outcome == PLAY_GOES_ON;
}

static Situation situation_of(const Explorer *explorer) {
    const Engine *engine = explorer->subject.engine;
    const Modules *modules = &engine->modules;
    const Attention *attention = &modules->observer->attention;
    return (Situation){
        .input = modules->input,
        .attention = attention,
        .scouting = explorer->game_uses_pointer ? render_scout(modules->render) : NULL,
        .texts = &modules->observer->shown_texts,
        .gauges = &explorer->gauges,
        .size = window_settings(modules->window).game,
        .has_stirred = explorer->has_stirred,
        .escape_quits = engine->wishes->quit_on_escape,
    };
}

// An outing goes on for as long as it sees new things. Returns all of them.
static News play_outing(Explorer *explorer, Moves *gesture) {
    static const int lengths[] = {24, 48, 48, 48, 96, 96, 96, 192, 192, 600};
    Subject *subject = &explorer->subject;
    int64_t began = subject->steps;
    int64_t end = began + lengths[random_next(&explorer->random) % COUNT_OF(lengths)];
    News all = {0};
    while ((subject->steps < end || hands_are_busy(explorer->hands)) &&
           subject->steps < began + LONGEST_OUTING && !subject_is_spent(subject)) {
        gesture->count = 0;
        hands_plan(explorer->hands, situation_of(explorer), &subject->hands, gesture);
        array_each (move, gesture) {
            News news;
            if (!explorer_play(explorer, move, false, &news)) return all;
            all.code += news.code, all.ground += news.ground, all.facts += news.facts,
                all.squares += news.squares;
            if (news.code || news.facts) hands_reward(explorer->hands);
            if (news.code || news.facts || news.squares)
                end = MAX(end, subject->steps + STEPS_AFTER_NEWS);
        }
    }
    if (all.code) subject_look_last(subject);
    return all;
}

static void go_out(Explorer *explorer, Moves *gesture) {
    Stage *from = novelty_choose(explorer->novelty, &explorer->gauges, &explorer->random);
    if (!from) from = explorer->subject.start;
    if (!explorer_set_out(explorer, from, hands_set_out(explorer->hands, from))) return;
    News news = play_outing(explorer, gesture);
    float reward = news.code || news.ground ? 1 : news.facts ? 0.3f : 0;
    novelty_reward(explorer->novelty, MAX(reward, news.squares ? 0.05f : 0));
    hands_come_back(explorer->hands, MAX(reward, news.squares ? 0.3f : 0));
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
    release_all(&explorer->milestones);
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
