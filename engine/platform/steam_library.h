// Valve's library, for steam.c. It lies outside the heap.
#pragma once
#include "platform/steam.h"

typedef struct SteamLibrary SteamLibrary;

// NULL if it is not there or does not start; see steam_connect.
SteamLibrary *steam_library_open(bool in_game_folder);
void steam_library_close(SteamLibrary *library);
void steam_library_pump(SteamLibrary *library);
void steam_library_ask(SteamLibrary *library, SteamRequest request, Bytes *answer);
