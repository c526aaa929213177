#include "platform/devices.h"

#include <SDL.h>

struct Devices {
    bool started;
};

Devices *devices_create(void) {
    return NEW(Devices);
}

void devices_destroy(Devices *devices) {
    free(devices);
}

void devices_poll(Devices *devices, const Window *window, EventList *events) {
    (void)devices, (void)window;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) array_push(events, (Event){.kind = EVENT_CLOSE});
    }
}
