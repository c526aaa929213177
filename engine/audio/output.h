// The sound card, which asks for samples from a thread of its own (on the web, between frames).
#pragma once
#include "audio/audio.h"

typedef struct Output Output;

// It has no device until it is started.
Output *output_create(Audio *audio);

// Does nothing if there is no sound card.
void output_start(Output *output);

// Lets what has been mixed so far, and a short fade after it, reach the speakers.
void output_drain(Output *output);
void output_destroy(Output *output);

// False without a device, and while one asks for nothing: it may have been unplugged, or a browser
// may be waiting for the first click. `has_asked` tells whether it has since the last call.
bool output_is_flowing(Output *output, bool has_asked);

// Held by whoever reads or writes what the mixer uses.
void output_lock(Output *output);
void output_unlock(Output *output);
