// Small named files that outlast the program: on disk, or in a browser's localStorage.
#pragma once
#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"

// The folder for this user's data. The caller frees it.
char *storage_home(void);

// Appends a file's contents. A file that is missing, or cannot be read, gives false.
bool storage_get(const char *folder, const char *name, Bytes *contents);

// Makes the folder if need be. However it ends, the file holds the old or the new contents, whole.
bool storage_put(const char *folder, const char *name, Span contents, Error *error);

// Whether the file was there and is gone.
bool storage_remove(const char *folder, const char *name);

// Appends the names in the folder, in any order.
void storage_list(const char *folder, TextList *names);
