#include "platform/clock.h"

#include <SDL.h>

double clock_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep(double seconds) {
    if (seconds > 0) SDL_Delay((Uint32)ceil(seconds * 1000));
}
