#include "platform/cursors.h"

#include <SDL.h>

const char *const CURSOR_SHAPES[] = {"arrow",    "hand",     "text",      "crosshair", "move",
                                     "resize_x", "resize_y", "forbidden", "wait",      NULL};
static const SDL_SystemCursor SYSTEM_CURSORS[] = {
    SDL_SYSTEM_CURSOR_ARROW,     SDL_SYSTEM_CURSOR_HAND,    SDL_SYSTEM_CURSOR_IBEAM,
    SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_SIZEWE,
    SDL_SYSTEM_CURSOR_SIZENS,    SDL_SYSTEM_CURSOR_NO,      SDL_SYSTEM_CURSOR_WAIT,
};

int cursors_find(const Cursors *cursors, const char *name) {
    return names_find(&cursors->names, name) + 1;
}

int cursors_add(Cursors *cursors, const char *name, CursorLook look) {
    array_push(&cursors->list, look);
    return names_add(&cursors->names, name) + 1;
}

void cursors_choose(Cursors *cursors, int number) {
    if (number != cursors->current) cursors->zoom = 0;
    cursors->current = number;
}

static SDL_Cursor *enlarge(const CursorLook *look, int zoom) {
    const Image *image = &look->image;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, image->width * zoom, image->height * zoom, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface) return NULL;
    for (ptrdiff_t y = 0; y < surface->h; y++) {
        for (ptrdiff_t x = 0; x < surface->w; x++) {
            memcpy((uint8_t *)surface->pixels + y * surface->pitch + x * 4,
                   image->pixels + (y / zoom * image->width + x / zoom) * 4, 4);
        }
    }
    SDL_Cursor *cursor =
        SDL_CreateColorCursor(surface, MIN((int)(look->hot_spot.x * (float)zoom), surface->w - 1),
                              MIN((int)(look->hot_spot.y * (float)zoom), surface->h - 1));
    SDL_FreeSurface(surface);
    return cursor;
}

void cursors_show(Cursors *cursors, float scale) {
    if (!cursors->current && !cursors->shown) return;
    const CursorLook *look = cursors->current ? &cursors->list.items[cursors->current - 1] : NULL;
    int side = look ? MAX(look->image.width, look->image.height) : 0;
    int zoom = side ? MAX(MIN((int)(scale + 0.5f), LARGEST_CURSOR / side), 1) : 1;
    if (zoom == cursors->zoom) return;
    SDL_Cursor *former = cursors->shown;
    cursors->zoom = zoom;
    cursors->shown = side   ? enlarge(look, zoom)
                     : look ? SDL_CreateSystemCursor(SYSTEM_CURSORS[look->shape])
                            : NULL;
    if (cursors->shown) SDL_SetCursor(cursors->shown);
    SDL_FreeCursor(former); // If that is still showing, SDL goes back to the arrow.
}

void cursors_free(Cursors *cursors) {
    if (cursors->shown) SDL_FreeCursor(cursors->shown);
    array_each (look, &cursors->list) image_free(&look->image);
    array_free(&cursors->list);
    names_free(&cursors->names);
    *cursors = (Cursors){0};
}
