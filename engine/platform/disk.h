// The machine's file system. Paths are UTF-8, and errors name the path and the cause.
#pragma once
#include "base/bytes.h"
#include "base/error.h"
#include "base/image.h"
#include "base/text.h"

#define MAX_FILE_SIZE ((int64_t)512 << 20)

#ifdef _WIN32
enum { DISK_IGNORES_CASE = true };
#else
enum { DISK_IGNORES_CASE = false };
#endif

typedef enum { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_OTHER } DiskKind;

typedef struct {
    DiskKind kind;
    int64_t size;
    int64_t modified; // Nanoseconds since 1970, as fine as the system keeps it.
} DiskEntry;

DiskEntry disk_look(const char *path);

// Appends the file's contents. Refuses anything but a plain file of at most MAX_FILE_SIZE.
bool disk_read(const char *path, Bytes *contents, Error *error);
bool disk_write(const char *path, Span contents, Error *error);
bool disk_write_png(const char *path, const Image *image, Error *error);

// Whether disk_write could open the file. It leaves it as it is.
bool disk_check_writable(const char *path, Error *error);

// Appends the names in a folder, sorted; none if it cannot be read.
void disk_list(const char *folder, TextList *names);

// Makes the folder, and those above it as needed.
bool disk_make_folder(const char *path, Error *error);

bool disk_enter_folder(const char *path, Error *error);

// The path as seen from the working directory of this moment, with forward slashes. The caller
// frees it.
char *disk_absolute(const char *path);

// The same with no link in it, or NULL if there is no such file. The caller frees it.
char *disk_resolve(const char *path);

// Makes a new, empty folder among the system's temporary files. The caller frees its path.
char *disk_make_temporary_folder(Error *error);

// Removes a file, or a folder with all that is in it. Links are not followed.
void disk_remove(const char *path);

// Removes a file or a link, if it can. Returns false only for a folder.
bool disk_remove_one(const char *path);

// Gives a file another name, in place of any file that has it. After a failure, errno says why.
bool disk_rename(const char *from, const char *to);

// After a failure: a virus scanner or an indexer holds a file for a moment when it has changed.
// This waits ever longer for it, about a second in all, and then returns false.
bool disk_wait_if_blocked(int *tries);

// Lets everybody run the file, where files have such a mark. After a failure, errno says why.
bool disk_make_executable(const char *path);

typedef intptr_t DiskLock;

// Waits for any other process that has locked the folder. The lock ends with this one at the
// latest. A file system that has no locks is used without one.
DiskLock disk_lock_folder(const char *path);

// The folder's new names are then safe on the disk.
void disk_unlock_folder(DiskLock lock);
