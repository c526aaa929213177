#include "platform/files.h"

#include <strings.h>

enum { MAX_FOLDER_DEPTH = 16 }; // Also ends a loop of symbolic links.

struct Files {
    bool packed;
};

Files *files_create(void) {
    return NEW(Files);
}

void files_destroy(Files *files) {
    free(files);
}

// Respells, in place, the last part of `path`, which begins at `name`.
static bool match_letter_case(char *path, char *name) {
    if (!*name || disk_look(path).kind != DISK_NOTHING) return true;
    char *folder = name == path ? text_copy(".") : memory_copy(path, (size_t)(name - path));
    TextList names = {0};
    disk_list(folder, &names);
    bool found = false;
    array_each (candidate, &names) {
        if (found || strcasecmp(*candidate, name) != 0) continue;
        memcpy(name, *candidate, strlen(name) + 1);
        found = true;
    }
    text_list_free(&names);
    free(folder);
    return found;
}

char *files_find(const Files *files, const char *path) {
    (void)files;
    char *real = text_copy(path);
    for (char *name = real;;) {
        char *end = name + strcspn(name, "/\\");
        bool last = !*end;
        *end = 0;
        if (!match_letter_case(real, name)) break;
        if (last) return real;
        *end = '/';
        name = end + 1;
    }
    free(real);
    return NULL;
}

bool files_read(const Files *files, const char *path, Bytes *contents, Error *error) {
    (void)files;
    return disk_read(path, contents, error);
}

static void list_folder(const char *prefix, int depth, TextList *paths) {
    TextList names = {0};
    disk_list(*prefix ? prefix : ".", &names);
    array_each (name, &names) {
        if (**name == '.') continue;
        char *path = text_format("%s%s%s", prefix, *prefix ? "/" : "", *name);
        DiskKind kind = disk_look(path).kind;
        if (kind == DISK_FOLDER && depth < MAX_FOLDER_DEPTH) list_folder(path, depth + 1, paths);
        if (kind == DISK_FILE) array_push(paths, text_copy(path));
        free(path);
    }
    text_list_free(&names);
}

void files_list(const Files *files, TextList *paths) {
    (void)files;
    list_folder("", 0, paths);
}
