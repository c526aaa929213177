// Steam, through the flat C interface of Valve's library, which is loaded at run time if it is
// there. A test gets a pretended Steam instead, which lies in the heap and so goes back with a
// restore. A browser has neither.
#pragma once
#include "base/bytes.h"

typedef struct Steam Steam;

// What each answers, if it succeeds. Replays hold these numbers, so add only at the end.
typedef enum {
    STEAM_RUNNING,         // A byte.
    STEAM_NAME,            // A byte, and the player's name.
    STEAM_SET_ACHIEVEMENT, // A byte. The number is 1 to unlock it and 0 to lock it.
    STEAM_GET_ACHIEVEMENT, // A double, 1 or 0.
    STEAM_SET_STAT,        // A byte.
    STEAM_GET_STAT,        // A double.
    STEAM_STORE,           // A byte.
    STEAM_SET_PRESENCE,    // A byte. An empty text removes the key.
} SteamVerb;

typedef struct {
    SteamVerb verb;
    const char *key, *text;
    double number;
} SteamRequest;

// It begins absent, and answers nothing.
Steam *steam_create(void);
void steam_destroy(Steam *steam);

// Looks for the library beside the executable, and with `in_game_folder` first in the working
// directory. If there is one that does not start, standard error says why. Steam's overlay needs
// this to come before the window opens.
void steam_connect(Steam *steam, bool in_game_folder);
void steam_pretend(Steam *steam, const char *player);

// Lets the library do its work. Call it in every pass of the loop.
void steam_pump(Steam *steam);

// Appends nothing if it fails.
void steam_ask(Steam *steam, SteamRequest request, Bytes *answer);

// What a pretended Steam has been told, by the verb that sets it and the key.
typedef struct {
    SteamVerb verb;
    char *key, *text;
    double number, stored;
    bool is_stored;
} SteamEntry;

typedef ARRAY(SteamEntry) SteamEntries;

// NULL unless it is pretended.
const SteamEntries *steam_entries(const Steam *steam);
