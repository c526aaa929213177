#include "search/combat.h"

// A hit is a fall in the foes' total health. A thorough look counts more foes, so it is left out.
void combat_watch(Combat *combat, const Gauges *gauges, Vec2 hero) {
    float side = (float)gauge_cell_size(gauges_hero(gauges)), least = FOE_IS_NEAR, health = 0;
    combat->foe = (Thing){0};
    array_each (thing, &gauges->things) {
        float squares = vec2_length(vec2_sub(thing->place, hero)) / side;
        if (thing->health == 0 || squares == 0) continue;
        health += thing->health;
        if (squares < least) combat->foe = *thing, least = squares;
    }
    if (gauges->has_hero_leapt) {
        combat->has_hit = combat->is_wielding = false;
    } else if (!gauges->is_thorough && health < combat->foes_health) {
        combat->has_hit = true;
        if (combat->foe.kind) combat->reach += (least - combat->reach) / 16;
    }
    combat->foes_health = gauges->is_thorough ? 0 : health;
}

void combat_learn(Combat *combat) {
    if (combat->is_wielding) {
        Yield yield = {combat->has_hit, LONGEST_MOVE};
        arm_try(&combat->weapon->as_weapon, yield);
        arm_try(&combat->overall, yield);
    }
    combat->has_hit = combat->is_wielding = false;
}

// A shot takes a while to land, so each weapon gets a while to show what it does.
const Option *combat_pick_weapon(Combat *combat, const OptionList *options, int steps,
                                 Random *random) {
    enum { TRIAL_STEPS = 90 };
    const Option *picked = options->items;
    double total = 0;
    combat->is_wielding = true;
    combat->trial -= steps;
    array_each (option, options) {
        if (option->habit == combat->weapon && combat->trial > 0) return option;
        if (wins(random, pow(arm_edge(option->habit->as_weapon, combat->overall), 3), &total))
            picked = option;
    }
    combat->weapon = picked->habit;
    combat->trial = TRIAL_STEPS;
    return picked;
}
