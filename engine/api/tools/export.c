// What `anchor export` needs besides the usual host functions.
#include "api/binding.h"
#include "api/topics.h"
#include "platform/archive.h"
#include "platform/files.h"
#include "platform/program.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    const char *path; // If this is NULL, the entry has `contents`.
    Span contents;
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
    lua_settop(L, table - 1);
    return entry;
}

static bool add_entry(ArchiveWriter *writer, const ZipEntry *entry, Error *error) {
    if (!entry->path) return archive_add(writer, entry->name, entry->contents, error);
    Bytes file = {0};
    bool ok = disk_read(entry->path, &file, error) &&
              archive_add(writer, entry->name, bytes_span(&file), error);
    array_free(&file);
    return ok;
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
    if (chmod(path, 0755) != 0) raise_error(L, "cannot change '%s': %s", path, strerror(errno));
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

void open_export(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(write_zip),
        BINDING(make_executable),
        BINDING(program_path),
        BINDING(name_entry),
        {0},
    };
    define_host(L, functions);
}
