#ifndef __EMSCRIPTEN__
#include "platform/disk.h"
#include "platform/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define fsync _commit

char *storage_home(void) {
    const char *roaming = getenv("APPDATA");
    return text_copy(roaming ? roaming : ".");
}

static bool replace_file(const char *from, const char *to, const char *folder) {
    (void)folder;
    errno = EACCES; // MoveFileEx leaves it alone, and fails when another program holds the file.
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#else

char *storage_home(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/') return text_copy(data);
    return text_format("%s/.local/share", home && *home ? home : ".");
}

static bool replace_file(const char *from, const char *to, const char *folder) {
    if (rename(from, to) != 0) return false;
    int directory = open(folder, O_RDONLY); // The new name is safe once the folder is written out.
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return true;
}

#endif

bool storage_get(const char *folder, const char *name, Bytes *contents) {
    char *path = text_format("%s/%s", folder, name);
    Error ignored;
    bool ok = disk_read(path, contents, &ignored);
    free(path);
    return ok;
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
    bool ok = write_through(draft, contents) && replace_file(draft, path, folder);
    if (!ok) {
        fail(error, "cannot write '%s': %s", path, strerror(errno));
        unlink(draft);
    }
    free(draft);
    free(path);
    return ok;
}

bool storage_remove(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    bool ok = unlink(path) == 0;
    free(path);
    return ok;
}

void storage_list(const char *folder, TextList *names) {
    disk_list(folder, names);
}

#endif
