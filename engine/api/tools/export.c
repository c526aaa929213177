// What `anchor export` needs besides the usual host functions.
#include "api/binding.h"
#include "api/topics.h"
#include "base/hash.h"
#include "gate/replay.h"
#include "platform/archive.h"
#include "platform/files.h"
#include "platform/folder_walk.h"
#include "platform/interrupt.h"
#include "platform/program.h"

#ifndef __EMSCRIPTEN__
#include <errno.h>

typedef struct {
    const char *name;
    const char *path; // If this is NULL, the entry has `contents`.
    Span contents;
    bool is_program;
} ZipEntry;

// The strings belong to the entry's table, which stays in the list.
static ZipEntry check_entry(lua_State *L, int list, size_t position) {
    lua_rawgeti(L, list, (lua_Integer)position);
    int table = lua_gettop(L);
    ZipEntry entry = {0};
    lua_getfield(L, table, "name");
    entry.name = check_path(L, table + 1);
    if (lua_getfield(L, table, "path") != LUA_TNIL) {
        entry.path = check_path(L, table + 2);
    } else {
        lua_getfield(L, table, "contents");
        entry.contents = check_span(L, table + 3);
    }
    lua_getfield(L, table, "is_program");
    entry.is_program = lua_toboolean(L, -1);
    lua_settop(L, table - 1);
    return entry;
}

static bool add_entry(ArchiveWriter *writer, const ZipEntry *entry, Error *error) {
    if (!entry->path) return archive_add(writer, entry->name, entry->contents, error);
    return archive_add_file(writer, entry->name, entry->path, entry->is_program, error);
}

static int l_write_zip(lua_State *L) {
    const char *path = check_path(L, 1);
    check_table(L, 2);
    Span front = is_absent(L, 3) ? (Span){0} : check_span(L, 3);
    size_t count = lua_rawlen(L, 2);
    ZipEntry *entries = push_scratch(L, count, sizeof *entries);
    for (size_t i = 0; i < count; i++) entries[i] = check_entry(L, 2, i + 1);

    Error error;
    ArchiveWriter *writer = archive_begin(path, front, &error);
    bool ok = writer != NULL;
    for (size_t i = 0; ok && i < count; i++) ok = add_entry(writer, &entries[i], &error);
    if (writer && !archive_finish(writer) && ok) {
        ok = fail(&error, "cannot write '%s': %s", path, strerror(errno));
    }
    if (!ok) raise_error(L, "%s", error.message);
    return 0;
}

static int l_make_executable(lua_State *L) {
    const char *path = check_path(L, 1);
    if (!disk_make_executable(path))
        raise_error(L, "cannot change '%s': %s", path, strerror(errno));
    return 0;
}

static int l_program_path(lua_State *L) {
    char *path = program_path();
    lua_pushstring(L, path);
    free(path);
    return 1;
}

static int l_name_entry(lua_State *L) {
    lua_newtable(L);
    set_string(L, "name", PACKED_NAME_FILE);
    char *name = files_game_name(modules_of(L)->files);
    set_string(L, "contents", name);
    free(name);
    return 1;
}

static int l_survey_folder(lua_State *L) {
    TextList paths = {0};
    Omissions omissions = {0};
    folder_walk(&paths, &omissions);
    TextList *lists[] = {&paths, &omissions.paths, &omissions.reasons};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        push_text_list(L, lists[i]);
        text_list_free(lists[i]);
    }
    return COUNT_OF(lists);
}

static int l_find_file(lua_State *L) {
    char *real = files_find(modules_of(L)->files, check_path(L, 1));
    lua_pushstring(L, real);
    free(real);
    return 1;
}

static int l_is_recording(lua_State *L) {
    char start[sizeof REPLAY_MAGIC] = "";
    FILE *file = fopen(check_path(L, 1), "rb");
    bool is_read = file && fread(start, strlen(REPLAY_MAGIC), 1, file) == 1;
    if (file) fclose(file);
    lua_pushboolean(L, is_read && text_equal(start, REPLAY_MAGIC));
    return 1;
}

static int l_fingerprint(lua_State *L) {
    Span contents = check_span(L, 1);
    lua_pushinteger(L, (lua_Integer)hash_bytes(0, contents.data, contents.size));
    return 1;
}

static int l_play_as_export(lua_State *L) {
    const char *path = check_path(L, 1);
    if (!files_try_abroad(modules_of(L)->files, path)) raise_error(L, "'%s' holds no game", path);
    launch_of(L)->exported = true;
    return 0;
}

static int l_sought_files(lua_State *L) {
    push_text_list(L, &modules_of(L)->observer->sought_files.list);
    return 1;
}

static int l_lock_folder(lua_State *L) {
    disk_lock_folder(check_path(L, 1));
    return 0;
}

static bool move_file(const char *from, const char *to) {
    for (int tries = 0; !disk_rename(from, to);) {
        if (!disk_wait_if_blocked(&tries)) return false;
    }
    return true;
}

static int l_move_files(lua_State *L) {
    const char *from = check_path(L, 1), *to = check_path(L, 2);
    check_table(L, 3);
    int count = (int)lua_rawlen(L, 3), moved = 0;
    luaL_checkstack(L, 3 * count, NULL);
    const char **paths = push_scratch(L, 2 * (size_t)count, sizeof *paths);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 3, i + 1);
        const char *name = check_path(L, lua_gettop(L));
        paths[i] = lua_pushfstring(L, "%s/%s", from, name);
        paths[count + i] = lua_pushfstring(L, "%s/%s", to, name);
    }
    interrupt_defer();
    while (moved < count && move_file(paths[moved], paths[count + moved])) moved++;
    int cause = errno;
    interrupt_obey();
    if (moved == count) return 0;
    raise_error(L, "cannot write '%s': %s%s", paths[count + moved], strerror(cause),
                cause == EACCES ? "; is it running, or open in another program?" : "");
}

// A small picture is enlarged by whole pixels first, which keeps pixel art sharp.
static int l_square_picture(lua_State *L) {
    Span pixels = check_span(L, 1);
    size_t width = (size_t)check_int_between(L, 2, 1, IMAGE_MAX_SIDE);
    size_t height = pixels.size / 4 / width, longest = MAX(width, height);
    size_t side = (size_t)check_int_between(L, 3, 1, IMAGE_MAX_SIDE);
    size_t zoom = (side + longest - 1) / longest;
    size_t left = (longest - width) * zoom / 2, top = (longest - height) * zoom / 2;
    Image square = image_blank((int)(longest * zoom), (int)(longest * zoom));
    for (size_t y = 0; y < height * zoom; y++) {
        for (size_t x = 0; x < width * zoom; x++) {
            memcpy(square.pixels + ((top + y) * longest * zoom + left + x) * 4,
                   (const uint8_t *)pixels.data + (y / zoom * width + x / zoom) * 4, 4);
        }
    }
    image_shrink_to_fit(&square, (int)side, (int)side);
    push_span(L, (Span){square.pixels, side * side * 4});
    image_free(&square);
    return 1;
}

static int l_encode_png(lua_State *L) {
    Span pixels = check_span(L, 1);
    int width = check_int_between(L, 2, 1, IMAGE_MAX_SIDE);
    Bytes file = {0};
    image_encode_png(
        &(Image){width, (int)(pixels.size / 4 / (size_t)width), (uint8_t *)pixels.data}, &file);
    push_span(L, bytes_span(&file));
    array_free(&file);
    return 1;
}

void open_export(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(write_zip),      BINDING(make_executable), BINDING(program_path),
        BINDING(name_entry),     BINDING(survey_folder),   BINDING(find_file),
        BINDING(is_recording),   BINDING(fingerprint),     BINDING(play_as_export),
        BINDING(sought_files),   BINDING(lock_folder),     BINDING(move_files),
        BINDING(square_picture), BINDING(encode_png),      {0},
    };
    define_host(L, functions);
}
#else
void open_export(lua_State *L) {
    (void)L; // A page makes no exports.
}
#endif
