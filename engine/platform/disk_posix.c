#ifndef _WIN32
#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

DiskEntry disk_look(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (DiskEntry){DISK_NOTHING, 0, 0};
    DiskKind kind = S_ISREG(status.st_mode)   ? DISK_FILE
                    : S_ISDIR(status.st_mode) ? DISK_FOLDER
                                              : DISK_OTHER;
    int64_t modified = (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
    return (DiskEntry){kind, status.st_size, modified};
}

char *disk_absolute(const char *path) {
    char *here = path[0] == '/' ? NULL : getcwd(NULL, 0);
    char *absolute = here ? text_format("%s/%s", here, path) : text_copy(path);
    free(here);
    return absolute;
}

char *disk_resolve(const char *path) {
    return realpath(path, NULL);
}

char *disk_make_temporary_folder(Error *error) {
    const char *base = getenv("TMPDIR");
    char *path = text_format("%s/anchor-XXXXXX", base && *base == '/' ? base : "/tmp");
    if (mkdtemp(path)) return path;
    fail(error, "cannot make the folder '%s': %s", path, strerror(errno));
    free(path);
    return NULL;
}

bool disk_remove_one(const char *path) {
    struct stat status;
    return unlink(path) == 0 || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode);
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_make_executable(const char *path) {
    return chmod(path, 0755) == 0;
}

DiskLock disk_lock_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    while (folder >= 0 && flock(folder, LOCK_EX) != 0 && errno == EINTR) continue;
    return folder;
}

void disk_unlock_folder(DiskLock lock) {
    if (lock >= 0) fsync((int)lock), close((int)lock);
}

#endif
