#include "platform/files.h"

#include "platform/archive.h"
#include "platform/folder_walk.h"
#include "platform/path.h"
#include "platform/program.h"
#include "platform/spellings.h"

typedef struct {
    int64_t modified; // The folder's, when the names were last right.
    Spellings names;  // Some may have been removed.
} Listing;

// The folders in which a name was not found as it was spelt.
typedef struct {
    Names folders;
    ARRAY(Listing) listings;
} Listings;

struct Files {
    Archive *archive; // NULL for a game in a folder.
    Listings *cache;
    bool is_abroad;
};

Files *files_create(void) {
#ifdef __EMSCRIPTEN__
    char *path = text_copy("/game.zip");
#else
    char *path = program_path();
#endif
    Files *files = NEW(Files);
    files->archive = archive_open(path);
    files->cache = NEW(Listings);
    free(path);
    return files;
}

void files_destroy(Files *files) {
    if (files->archive) archive_close(files->archive);
    array_each (listing, &files->cache->listings) spellings_free(&listing->names);
    array_free(&files->cache->listings);
    names_free(&files->cache->folders);
    free(files->cache);
    free(files);
}

bool files_try_abroad(Files *files, const char *zip) {
    if (files->archive) archive_close(files->archive);
    files->archive = archive_open(zip);
    files->is_abroad = true;
    return files->archive != NULL;
}

bool files_is_packed(const Files *files) {
    return files->archive != NULL;
}

// Frees the path and returns its last part.
static char *keep_last_part(char *path) {
    size_t end = strlen(path);
    while (end && strchr("/\\.", path[end - 1])) end--;
    size_t start = end;
    while (start && !strchr("/\\", path[start - 1])) start--;
    char *name = memory_copy(path + start, end - start);
    free(path);
    return name;
}

char *files_game_name(const Files *files) {
    if (!files->archive) return keep_last_part(disk_absolute("."));
    const char *note = archive_find(files->archive, PACKED_NAME_FILE);
    Bytes text = {0};
    Error ignored;
    if (note && archive_read(files->archive, note, &text, &ignored)) {
        array_push(&text, 0);
        return (char *)text.items;
    }
    array_free(&text);
    char *name = keep_last_part(program_path()); // Someone appended the zip by hand.
    if (text_ends_with(name, ".exe")) *strrchr(name, '.') = 0;
    return name;
}

static char *find_packed(const Archive *archive, const char *path) {
    char *plain = path_inside(path);
    const char *stored = archive_find(archive, plain);
    char *real = stored ? text_copy(text_equal(stored, plain) ? path : stored) : NULL;
    for (char *c = real; c && (c = strchr(c, '\\'));) *c = '/';
    free(plain);
    return real;
}

static const Spellings *names_in(Listings *cache, const char *folder) {
    size_t index = (size_t)names_add(&cache->folders, folder);
    if (index == cache->listings.count) array_push(&cache->listings, (Listing){0});
    Listing *listing = &cache->listings.items[index];
    int64_t modified = disk_look(folder).modified;
    if (listing->modified == modified && listing->names.spelt.count) return &listing->names;
    listing->modified = modified;
    spellings_free(&listing->names);
    TextList names = {0};
    disk_list(folder, &names);
    array_each (name, &names) spellings_add(&listing->names, *name);
    text_list_free(&names);
    return &listing->names;
}

// Respells, in place, the last part of `path`, which begins at `name`.
static bool match_letter_case(Listings *cache, char *path, char *name) {
    bool exists = !*name || disk_look(path).kind != DISK_NOTHING;
    if (exists && !DISK_IGNORES_CASE) return true;
    char *folder = name == path ? text_copy(".") : memory_copy(path, (size_t)(name - path));
    const char *spelt = spellings_find(names_in(cache, folder), name);
    if (spelt) memcpy(name, spelt, strlen(name) + 1);
    free(folder);
    return exists || (spelt && disk_look(path).kind != DISK_NOTHING);
}

// The listing of the folder that holds the file, if there is one that is taken to be right.
static Listing *listing_around(const Listings *cache, const char *path, int64_t *modified) {
    const char *slash = strrchr(path, '/');
    char *folder = slash ? memory_copy(path, (size_t)(slash + 1 - path)) : text_copy(".");
    int index = names_find(&cache->folders, folder);
    Listing *listing = index < 0 ? NULL : &cache->listings.items[index];
    if (listing) *modified = disk_look(folder).modified;
    free(folder);
    return listing && listing->names.spelt.count ? listing : NULL;
}

void files_before_change(const Files *files, const char *path) {
    int64_t modified;
    Listing *listing = listing_around(files->cache, path, &modified);
    if (listing && listing->modified != modified) spellings_free(&listing->names);
}

void files_after_change(const Files *files, const char *path) {
    int64_t modified;
    Listing *listing = listing_around(files->cache, path, &modified);
    if (!listing) return;
    const char *slash = strrchr(path, '/');
    listing->modified = modified;
    spellings_add(&listing->names, slash ? slash + 1 : path);
}

static char *find_on_disk(Listings *cache, const char *path) {
    char *real = text_copy(path);
    for (char *c = real; (c = strchr(c, '\\'));) *c = '/';
    // Windows takes any letter case, but a game's own files must have one name on every platform.
    bool is_own = !path_is_absolute(real);
    if (!*real || (!(DISK_IGNORES_CASE && is_own) && disk_look(real).kind != DISK_NOTHING)) {
        return real;
    }
    for (char *name = real; is_own || !DISK_IGNORES_CASE;) {
        char *end = name + strcspn(name, "/");
        bool last = !*end;
        *end = 0;
        if (!match_letter_case(cache, real, name)) break;
        if (last) return real;
        *end = '/';
        name = end + 1;
    }
    free(real);
    return NULL;
}

char *files_find(const Files *files, const char *path) {
    char *real = files->archive ? find_packed(files->archive, path) : NULL;
    if (real || (files->is_abroad && path_is_absolute(path))) return real;
    return find_on_disk(files->cache, path);
}

DiskEntry files_look_packed(const Files *files, const char *path) {
    if (!files->archive) return (DiskEntry){.kind = DISK_NOTHING};
    char *plain = path_inside(path);
    DiskEntry entry = archive_look(files->archive, plain);
    free(plain);
    return entry;
}

bool files_read(const Files *files, const char *path, Bytes *contents, Error *error) {
    char *plain = path_inside(path);
    const char *stored = files->archive ? archive_find(files->archive, plain) : NULL;
    free(plain);
    return stored ? archive_read(files->archive, stored, contents, error)
                  : disk_read(path, contents, error);
}

static void list_packed(const Archive *archive, TextList *paths) {
    TextList names = {0};
    archive_list(archive, &names);
    text_list_sort(&names);
    array_each (name, &names) {
        if (**name != '.' && !strstr(*name, "/.")) text_list_add(paths, *name);
    }
    text_list_free(&names);
}

void files_list(const Files *files, TextList *paths) {
    if (files->archive) {
        list_packed(files->archive, paths);
    } else {
        folder_walk(paths, NULL);
    }
}
