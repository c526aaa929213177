#ifndef __EMSCRIPTEN__
#include "platform/disk.h"
#include "platform/storage.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#define fsync _commit

// There a file that another program has open cannot be told from one that is forbidden.
enum { FILES_GET_LOCKED = true };

char *storage_home(void) {
    const char *roaming = getenv("APPDATA");
    return text_copy(roaming ? roaming : ".");
}

#else

enum { FILES_GET_LOCKED = false };

char *storage_home(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/') return text_copy(data);
    return text_format("%s/.local/share", home && *home ? home : ".");
}

#endif

StorageState storage_get(const char *folder, const char *name, Bytes *contents, Error *error) {
    char *path = text_format("%s/%s", folder, name);
    bool missing = disk_look(path).kind == DISK_NOTHING && (errno == ENOENT || errno == ENOTDIR);
    bool read = false;
    for (int tries = 0; !missing && !(read = disk_read(path, contents, error));) {
        if (!FILES_GET_LOCKED || !disk_wait_if_blocked(&tries)) break;
    }
    free(path);
    return read ? STORAGE_FOUND : missing ? STORAGE_MISSING : STORAGE_UNREADABLE;
}

// Returns only once the bytes are on the disk itself.
static bool write_through(const char *path, Span contents) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = fwrite(contents.data, 1, contents.size, file) == contents.size &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

bool storage_put(const char *folder, const char *name, Span contents, Error *error) {
    if (!disk_make_folder(folder, error)) return false;
    char *path = text_format("%s/%s", folder, name), *draft = text_format("%s.tmp", path);
    // The draft has one name, so that a kill leaves no pile of them.
    DiskLock lock = disk_lock_folder(folder);
    unlink(draft);
    bool ok = write_through(draft, contents);
    for (int tries = 0; ok && !disk_rename(draft, path);) ok = disk_wait_if_blocked(&tries);
    if (!ok) {
        fail(error, "cannot write '%s': %s", path, strerror(errno));
        unlink(draft);
    }
    disk_unlock_folder(lock);
    free(draft);
    free(path);
    return ok;
}

bool storage_remove(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    bool gone = true;
    for (int tries = 0; gone && unlink(path) != 0 && errno != ENOENT && errno != ENOTDIR;) {
        gone = FILES_GET_LOCKED && disk_wait_if_blocked(&tries);
    }
    free(path);
    return gone;
}

void storage_list(const char *folder, TextList *names) {
    disk_list(folder, names);
}

#endif
