// Looks up a C function's parameters in the embedded declarations, so that error messages can name
// them without every binding spelling them out again. Results are empty when nothing is found.
#pragma once
#include "base/common.h"

// Gives "sound_play(sound, volume, pitch)" for "sound_play". The name may be NULL.
Span signature_find(const char *name);

// Parameters count from 1.
Span signature_parameter(Span signature, int number);
