// Zip files, which may have anything in front of them, such as an executable, and that
// executable's signature behind them.
#pragma once
#include "platform/disk.h"

typedef struct Archive Archive;

// NULL if the file does not end in a zip with something in it.
Archive *archive_open(const char *path);
void archive_close(Archive *archive);

// What has exactly that name. Names have forward slashes.
DiskEntry archive_look(const Archive *archive, const char *name);

// The stored name of the file or folder that `name` means, whatever its letter case, or NULL.
const char *archive_find(const Archive *archive, const char *name);

// Appends the contents of a file, given a name that archive_find returned.
bool archive_read(const Archive *archive, const char *name, Bytes *contents, Error *error);

// Appends the names of the files, in the order in which they are stored.
void archive_list(const Archive *archive, TextList *names);

typedef struct ArchiveWriter ArchiveWriter;

// Starts a file that holds `front` and then a zip. Entries carry no date, so equal contents give
// an equal file.
ArchiveWriter *archive_begin(const char *path, Span front, Error *error);
bool archive_add(ArchiveWriter *writer, const char *name, Span contents, Error *error);

// A program is marked so that it can be run once it is unpacked.
bool archive_add_file(ArchiveWriter *writer, const char *name, const char *path, bool is_program,
                      Error *error);

// Completes the file, if it can, and frees the writer.
bool archive_finish(ArchiveWriter *writer);
