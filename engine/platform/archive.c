#include "platform/archive.h"

#include "platform/spellings.h"

#include <errno.h>
#include <unzip.h>
#include <zip.h>

enum { UTF8_NAME_FLAG = 1 << 11, MAX_NAME_SIZE = 4096 };

typedef struct {
    unz64_file_pos position;
    uint64_t size;
} Entry;

struct Archive {
    unzFile zip;
    Names names;
    ARRAY(Entry) entries; // One for each name.
    Names folders;
    Spellings spellings; // Of both.
};

static void index_current_entry(Archive *archive) {
    char name[MAX_NAME_SIZE] = "";
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(archive->zip, &info, name, sizeof name - 1, NULL, 0, NULL, 0)) {
        return;
    }
    for (char *c = name; (c = strchr(c, '\\'));) *c = '/';
    for (char *c = name; (c = strchr(c, '/')); *c++ = '/') {
        *c = 0;
        names_add(&archive->folders, name);
        spellings_add(&archive->spellings, name);
    }
    if (text_ends_with(name, "/") || names_find(&archive->names, name) >= 0) return;
    Entry entry = {.size = info.uncompressed_size};
    unzGetFilePos64(archive->zip, &entry.position);
    names_add(&archive->names, name);
    spellings_add(&archive->spellings, name);
    array_push(&archive->entries, entry);
}

#ifdef __EMSCRIPTEN__
#define open_zip unzOpen64
#else

// Signing a Windows executable adds to its end, after the zip.
static int64_t signature_size(FILE *file) {
    enum { HEADER_POINTER = 0x3C, SIGNATURE_ENTRY = 168 };
    uint8_t headers[1024];
    rewind(file);
    Reader reader = {.rest = {headers, fread(headers, 1, sizeof headers, file)}}, again = reader;
    if (!span_equal(reader_take(&reader, 2), (Span){"MZ", 2})) return 0;
    reader_take(&reader, HEADER_POINTER - 2);
    reader_take(&again, reader_fixed(&reader, 4) + SIGNATURE_ENTRY);
    uint32_t start = (uint32_t)reader_fixed(&again, 4), size = (uint32_t)reader_fixed(&again, 4);
    bool is_last = fseeko64(file, 0, SEEK_END) == 0 && ftello64(file) == (int64_t)start + size;
    return is_last ? size : 0;
}

// A zip is read from its end, and a signature may be longer than the reader would search.
static long seek_before_signature(voidpf context, voidpf file, ZPOS64_T offset, int origin) {
    (void)context;
    if (origin == ZLIB_FILEFUNC_SEEK_END) return fseeko64(file, -signature_size(file), SEEK_END);
    return fseeko64(file, (int64_t)offset, origin == ZLIB_FILEFUNC_SEEK_CUR ? SEEK_CUR : SEEK_SET);
}

static unzFile open_zip(const char *path) {
    zlib_filefunc64_def calls;
    fill_fopen64_filefunc(&calls);
    calls.zseek64_file = seek_before_signature;
    return unzOpen2_64(path, &calls);
}

#endif

Archive *archive_open(const char *path) {
    unzFile zip = open_zip(path);
    if (!zip) return NULL;
    Archive *archive = NEW(Archive);
    archive->zip = zip;
    for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
        index_current_entry(archive);
    }
    if (archive->entries.count) return archive;
    archive_close(archive);
    return NULL;
}

void archive_close(Archive *archive) {
    unzClose(archive->zip);
    names_free(&archive->names);
    names_free(&archive->folders);
    spellings_free(&archive->spellings);
    array_free(&archive->entries);
    free(archive);
}

DiskEntry archive_look(const Archive *archive, const char *name) {
    int file = names_find(&archive->names, name);
    if (file < 0) {
        return (DiskEntry){.kind = names_find(&archive->folders, name) < 0 ? DISK_NOTHING
                                                                           : DISK_FOLDER};
    }
    return (DiskEntry){DISK_FILE, (int64_t)MIN(archive->entries.items[file].size, INT64_MAX), 0};
}

const char *archive_find(const Archive *archive, const char *name) {
    int exact = names_find(&archive->names, name);
    if (exact >= 0) return archive->names.list.items[exact];
    return spellings_find(&archive->spellings, name);
}

bool archive_read(const Archive *archive, const char *name, Bytes *contents, Error *error) {
    int index = names_find(&archive->names, name);
    if (index < 0) return fail(error, "cannot read '%s': it is not a file", name);
    const Entry *entry = &archive->entries.items[index];
    if (entry->size > MAX_FILE_SIZE) {
        return fail(error, "cannot read '%s': it is larger than the limit of %d MB", name,
                    (int)(MAX_FILE_SIZE >> 20));
    }
    int size = (int)entry->size;
    array_reserve(contents, contents->count + size + 1);
    bool ok = unzGoToFilePos64(archive->zip, &entry->position) == UNZ_OK &&
              unzOpenCurrentFile(archive->zip) == UNZ_OK &&
              unzReadCurrentFile(archive->zip, contents->items + contents->count, size) == size;
    if (unzCloseCurrentFile(archive->zip) != UNZ_OK || !ok) { // Closing checks the checksum.
        return fail(error, "cannot read '%s': the game's zip is damaged there", name);
    }
    contents->count += size;
    return true;
}

void archive_list(const Archive *archive, TextList *names) {
    array_each (name, &archive->names.list) text_list_add(names, *name);
}

struct ArchiveWriter {
    zipFile zip;
};

ArchiveWriter *archive_begin(const char *path, Span front, Error *error) {
    if (!disk_write(path, front, error)) return NULL;
    zipFile zip = zipOpen64(path, APPEND_STATUS_CREATEAFTER);
    if (!zip) {
        fail(error, "cannot write '%s': %s", path, strerror(errno));
        return NULL;
    }
    ArchiveWriter *writer = NEW(ArchiveWriter);
    writer->zip = zip;
    return writer;
}

static bool begin_entry(ArchiveWriter *writer, const char *name, int64_t size, bool is_program) {
    enum { MEMORY_LEVEL = 8, MADE_ON_UNIX = 3 << 8 };
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                               .external_fa = (is_program ? 0100755UL : 0100644UL) << 16};
    return zipOpenNewFileInZip4_64(writer->zip, name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                   Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, MEMORY_LEVEL,
                                   Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX, UTF8_NAME_FLAG,
                                   size > INT32_MAX) == ZIP_OK;
}

static bool end_entry(ArchiveWriter *writer, const char *name, bool is_whole, Error *error) {
    return (is_whole && zipCloseFileInZip(writer->zip) == ZIP_OK) ||
           fail(error, "cannot pack '%s': %s", name, strerror(errno));
}

bool archive_add(ArchiveWriter *writer, const char *name, Span contents, Error *error) {
    bool ok = begin_entry(writer, name, (int64_t)contents.size, false) &&
              zipWriteInFileInZip(writer->zip, contents.data, (unsigned)contents.size) == ZIP_OK;
    return end_entry(writer, name, ok, error);
}

bool archive_add_file(ArchiveWriter *writer, const char *name, const char *path, bool is_program,
                      Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail(error, "cannot read '%s': %s", path, strerror(errno));
    bool ok = begin_entry(writer, name, disk_look(path).size, is_program);
    while (ok && !feof(file)) {
        char block[1 << 16];
        unsigned size = (unsigned)fread(block, 1, sizeof block, file);
        ok = !ferror(file) && zipWriteInFileInZip(writer->zip, block, size) == ZIP_OK;
    }
    ok = end_entry(writer, name, ok, error);
    fclose(file);
    return ok;
}

bool archive_finish(ArchiveWriter *writer) {
    bool ok = zipClose(writer->zip, NULL) == ZIP_OK;
    free(writer);
    return ok;
}
