#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define mkdir(path, mode) mkdir(path)
#endif

static bool refuse(Error *error, const char *action, const char *path) {
    return fail(error, "cannot %s '%s': %s", action, path, strerror(errno));
}

bool disk_read(const char *path, Bytes *contents, Error *error) {
    DiskEntry entry = disk_look(path);
    if (entry.kind == DISK_NOTHING) return refuse(error, "read", path);
    if (entry.kind != DISK_FILE) return fail(error, "cannot read '%s': it is not a file", path);
    if (entry.size > MAX_FILE_SIZE) {
        return fail(error, "cannot read '%s': it is larger than the limit of %d MB", path,
                    (int)(MAX_FILE_SIZE >> 20));
    }
    FILE *file = fopen(path, "rb");
    if (!file) return refuse(error, "read", path);
    struct stat status; // Another process may have put a new file in its place meanwhile.
    if (fstat(fileno(file), &status) == 0) entry.size = MIN(status.st_size, MAX_FILE_SIZE);
    array_reserve(contents, contents->count + (size_t)entry.size + 1);
    contents->count += fread(contents->items + contents->count, 1, (size_t)entry.size, file);
    bool ok = !ferror(file) || refuse(error, "read", path);
    fclose(file);
    return ok;
}

bool disk_write(const char *path, Span contents, Error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) return refuse(error, "write", path);
    bool written = !contents.size || fwrite(contents.data, contents.size, 1, file) == 1;
    return (fclose(file) == 0 && written) || refuse(error, "write", path);
}

bool disk_write_png(const char *path, const Image *image, Error *error) {
    Bytes file = {0};
    image_encode_png(image, &file);
    bool written = disk_write(path, bytes_span(&file), error);
    array_free(&file);
    return written;
}

// Whoever reads a pipe would take a trial for the real thing.
bool disk_check_writable(const char *path, Error *error) {
    DiskKind kind = disk_look(path).kind;
    if (kind == DISK_OTHER) return true;
    int file = open(path, O_WRONLY | (kind == DISK_NOTHING ? O_CREAT | O_EXCL : 0), 0666);
    if (file < 0) return errno == EEXIST || refuse(error, "write", path); // A link to a new file.
    close(file);
    if (kind == DISK_NOTHING) remove(path);
    return true;
}

void disk_list(const char *folder, TextList *names) {
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (struct dirent *entry; (entry = readdir(listing));) {
        if (text_equal(entry->d_name, ".") || text_equal(entry->d_name, "..")) continue;
        text_list_add(names, entry->d_name);
    }
    closedir(listing);
    text_list_sort(names);
}

bool disk_make_folder(const char *path, Error *error) {
    char *above = text_copy(path);
    for (char *c = above; *c; c++) {
        if (c == above || (*c != '/' && *c != '\\')) continue;
        *c = 0;
        mkdir(above, 0777);
        *c = path[c - above];
    }
    free(above);
    // In this order, since another process may be making it too.
    if (mkdir(path, 0777) == 0) return true;
    refuse(error, "make the folder", path);
    return disk_look(path).kind == DISK_FOLDER;
}

bool disk_enter_folder(const char *path, Error *error) {
    if (chdir(path) == 0) return true;
    int cause = errno; // For a file, Windows says only that the argument is invalid.
    errno = disk_look(path).kind == DISK_FILE ? ENOTDIR : cause;
    return refuse(error, "open the folder", path);
}

void disk_remove(const char *path) {
    if (disk_remove_one(path)) return;
    TextList names = {0};
    disk_list(path, &names);
    array_each (name, &names) {
        char *inner = text_format("%s/%s", path, *name);
        disk_remove(inner);
        free(inner);
    }
    text_list_free(&names);
    rmdir(path);
}

bool disk_wait_if_blocked(int *tries) {
    int cause = errno;
    if ((cause != EACCES && cause != EBUSY && cause != EPERM) || *tries == 10) return false;
    usleep(1000 << (*tries)++);
    errno = cause;
    return true;
}
