// The folder in which a game keeps the player's data.
#pragma once
#include "base/error.h"

typedef struct Saves Saves;

// `folder` replaces the per-user folder, unless it is NULL.
Saves *saves_create(const char *folder);
void saves_destroy(Saves *saves);

// Where the files go. It may not exist yet.
const char *saves_folder(Saves *saves);
