// Zip files, which may have anything in front of them, such as an executable.
#pragma once
#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"

typedef struct Archive Archive;

// NULL if the file does not end in a zip with something in it.
Archive *archive_open(const char *path);
void archive_close(Archive *archive);

// The stored name of the file that `name` means, whatever its letter case, or NULL.
// Names have forward slashes.
const char *archive_find(const Archive *archive, const char *name);

// Appends the contents of a file, given a name that archive_find returned.
bool archive_read(const Archive *archive, const char *name, Bytes *contents, Error *error);

// Appends the names of the files, in the order in which they are stored.
void archive_list(const Archive *archive, TextList *names);

typedef struct ArchiveWriter ArchiveWriter;

// Starts a new zip at `path`. Entries carry no date, so equal contents give an equal file.
ArchiveWriter *archive_begin(const char *path, Error *error);
bool archive_add(ArchiveWriter *writer, const char *name, Span contents, Error *error);

// Completes the file and frees the writer. False if that, or any archive_add, has failed.
bool archive_finish(ArchiveWriter *writer);
