// A game in its window, in real time: input, pacing, the engine's own keys and the error screen.
#pragma once
#include "app/error_screen.h"
#include "app/overlay.h"
#include "app/pacer.h"
#include "app/rewinder.h"
#include "app/timeline_bar.h"

// Set `session`, and leave the rest zero.
typedef struct {
    Session *session;
    Pacer pacer;
    EventList events;
    ErrorScreen error_screen;
    Overlay overlay;
    Rewinder rewinder;
    TimelineBar bar;
} Player;

// Runs one pass of the loop, without blocking. Call it whenever the pacer says that one is due.
// Returns false when the run is over.
bool player_pass(Player *player);

// A page that is hidden or closed gets no further pass, so a game that minds has a step at once.
// Returns whether it refuses to be closed.
bool player_leave_page(Player *player, bool is_closing);

void player_free(Player *player);
