// The game's own files, which lie in the working directory.
#pragma once
#include "platform/disk.h"

typedef struct Files Files;

Files *files_create(void);
void files_destroy(Files *files);

// The real spelling of a path that may have backslashes or the wrong letter case, or NULL if the
// game has no such file. The caller frees it.
char *files_find(const Files *files, const char *path);

// Appends the contents of a file, given its real spelling.
bool files_read(const Files *files, const char *path, Bytes *contents, Error *error);

// Appends the path of every file of the game in a fixed order, leaving out hidden ones.
void files_list(const Files *files, TextList *paths);
