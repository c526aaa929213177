#include "platform/folder_walk.h"

#include "base/names.h"
#include "platform/disk.h"

#include <errno.h>
#include <unistd.h>

typedef struct Visit {
    const char *path; // As the game names it; empty at the top.
    const char *real; // With no link in it, and a slash at its end.
    const struct Visit *outer;
    Names *linked; // Where links have led since the first one on the way here, or NULL before it.
} Visit;

typedef struct {
    TextList *paths;
    Omissions *omissions;
} Walk;

static void list_folder(const Walk *walk, const Visit *visit);

static void omit(const Walk *walk, const char *path, const char *reason) {
    if (!walk->omissions) return;
    text_list_add(&walk->omissions->paths, path);
    text_list_add(&walk->omissions->reasons, reason);
}

static void omit_unreadable(const Walk *walk, const char *path) {
    char *reason = errno == ENOENT ? text_copy("is a link to nothing")
                                   : text_format("cannot be read (%s)", strerror(errno));
    omit(walk, path, reason);
    free(reason);
}

static char *real_folder(const char *path) {
    char *real = disk_resolve(path);
    char *folder = real ? text_format("%s%s", real, text_ends_with(real, "/") ? "" : "/") : NULL;
    free(real);
    return folder;
}

static bool leads_back(const Visit *visit, const char *real) {
    while (visit && !text_starts_with(visit->real, real)) visit = visit->outer;
    return visit != NULL;
}

// Folders that all link to each other have more ways through them than could ever be walked. So
// behind a link, further links lead to each folder only once.
static void follow_link(const Walk *walk, Visit visit) {
    Names linked = {0};
    if (!visit.linked) visit.linked = &linked;
    if (leads_back(visit.outer, visit.real)) {
        omit(walk, visit.path, "is a link that loops");
    } else if (names_find(visit.linked, visit.real) >= 0) {
        omit(walk, visit.path, "is a second link to one folder, behind another link");
    } else {
        names_add(visit.linked, visit.real);
        list_folder(walk, &visit);
    }
    names_free(&linked);
}

static void enter_folder(const Walk *walk, const Visit *outer, const char *name, const char *path) {
    char *unlinked = text_format("%s%s/", outer->real, name);
    char *real = access(path, R_OK) == 0 ? real_folder(unlinked) : NULL;
    Visit visit = {path, real, outer, outer->linked};
    if (!real) {
        omit_unreadable(walk, path);
    } else if (text_equal(real, unlinked)) {
        list_folder(walk, &visit);
    } else {
        follow_link(walk, visit);
    }
    free(unlinked);
    free(real);
}

static void list_folder(const Walk *walk, const Visit *visit) {
    TextList names = {0};
    disk_list(*visit->path ? visit->path : ".", &names);
    array_each (name, &names) {
        if (**name == '.') continue;
        char *path = text_format("%s%s%s", visit->path, *visit->path ? "/" : "", *name);
        switch (disk_look(path).kind) {
        case DISK_FILE: text_list_add(walk->paths, path); break;
        case DISK_FOLDER: enter_folder(walk, visit, *name, path); break;
        case DISK_NOTHING: omit_unreadable(walk, path); break;
        case DISK_OTHER: omit(walk, path, "is not a plain file"); break;
        }
        free(path);
    }
    text_list_free(&names);
}

void folder_walk(TextList *paths, Omissions *omissions) {
    char *real = real_folder(".");
    if (real) list_folder(&(Walk){paths, omissions}, &(Visit){.path = "", .real = real});
    free(real);
}
