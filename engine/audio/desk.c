#include "audio/desk.h"

#define BLOCK_SECONDS ((double)BLOCK_SAMPLES / MIX_RATE)

Ramp ramp_at(float value) {
    return (Ramp){.target = value, .value = value};
}

void ramp_aim(Ramp *ramp, float target, float seconds) {
    ramp->target = target;
    if (seconds <= 0) ramp->value = target;
    ramp->pace = fabs(target - ramp->value) * BLOCK_SECONDS / MAX(seconds, BLOCK_SECONDS);
}

void ramp_advance(Ramp *ramp) {
    ramp->value = CLAMP(ramp->target, ramp->value - ramp->pace, ramp->value + ramp->pace);
}

void desk_aim(Desk *desk, int fader, float target, float seconds) {
    while (desk->faders.count <= (size_t)fader) array_push(&desk->faders, ramp_at(1));
    ramp_aim(&desk->faders.items[fader], target, seconds);
}

void desk_advance(Desk *desk) {
    array_each (fader, &desk->faders) ramp_advance(fader);
}

void desk_copy(Desk *to, const Desk *from) {
    to->faders.count = 0;
    array_each (fader, &from->faders) array_push(&to->faders, *fader);
    to->pitch = from->pitch;
    to->ear = from->ear;
}
