#include "app/pacer.h"

#define STALL_SECONDS (MAX_STEPS_PER_PASS * STEP_SECONDS)
#define SNAP_SECONDS 0.0002
#define EARLY_SECONDS 0.003

// Where vsync blocks, it should set the pace, even if the display is a shade fast.
#define HEADROOM 0.999

double pacer_wait(const Pacer *pacer, double now) {
    return pacer->passes ? MAX(pacer->next_pass - now, 0) : 0;
}

bool pacer_is_due(const Pacer *pacer, double now) {
    return pacer_wait(pacer, now) < EARLY_SECONDS;
}

// The mean cancels the jitter of the readings, as a late one lengthens one gap and shortens the
// next.
static double mean_gap(const Pacer *pacer) {
    double sum = 0;
    for (int i = 0; i < PACER_HISTORY; i++) sum += pacer->history[i];
    return sum / PACER_HISTORY;
}

int pacer_pass(Pacer *pacer, double now, double rate) {
    double period = 1 / rate, gap = now - pacer->last_pass;
    if (pacer->passes == 0) {
        for (int i = 0; i < PACER_HISTORY; i++) pacer->history[i] = period;
        pacer->next_pass = now;
    } else {
        pacer->history[pacer->passes % PACER_HISTORY] = gap > STALL_SECONDS ? STEP_SECONDS : gap;
    }
    pacer->passes++;
    pacer->last_pass = now;
    pacer->next_pass = MAX(pacer->next_pass, now - period) + period * HEADROOM;

    // At 59.94 Hz the game runs a thousandth slow, which nobody sees, but a third step now and then
    // would show.
    double due = mean_gap(pacer) / STEP_SECONDS, usual = round(due);
    if (usual >= 1 && fabs(due - usual) * STEP_SECONDS < SNAP_SECONDS) due = usual;
    pacer->budget = MIN(pacer->budget + due, MAX_STEPS_PER_PASS);

    // Keeping to the usual count while less than a step is owed either way avoids a flutter between
    // two counts when the budget sits near a whole number.
    double steps = MAX(usual + trunc(pacer->budget - usual), 0);
    pacer->budget -= steps;
    return (int)steps;
}

double pacer_rate(const Pacer *pacer) {
    return pacer->passes > 1 && mean_gap(pacer) > 0 ? 1 / mean_gap(pacer) : 0;
}
