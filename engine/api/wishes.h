// What the game has asked of the loop. Bindings set it, and the loop acts on it.
#pragma once
#include "base/common.h"

typedef struct {
    bool started; // engine_init has been called.
    bool quit_on_escape, render_uncapped;
    bool mouse_hidden, mouse_grabbed; // The window has them too, unless the engine has taken over.
    bool resync;                      // The driver should forget the time that has passed.
    int cursor;                       // As platform/cursors.h numbers them.
    bool minds_leaving;               // It asks whether the window is closing or hidden.
    bool is_closing, is_hidden;       // In this step.
    bool refuses_closing;             // In the latest step.
    bool quit;
    int status;
    double time_scale;
} Wishes;
