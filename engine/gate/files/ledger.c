#include "gate/files/ledger.h"

#include "base/names.h"
#include "base/snapshot.h"
#include "platform/disk_file.h"

#include <stdio.h>

struct Ledger {
    const Files *files;
    Names paths;
    ARRAY(Record *) records;
    uint64_t versions;
};

Ledger *ledger_create(const Files *files) {
    Ledger *ledger = NEW(Ledger);
    ledger->files = files;
    return ledger;
}

void ledger_destroy(Ledger *ledger) {
    array_each (record, &ledger->records) {
        blob_replace(&(*record)->original, NULL);
        blob_replace(&(*record)->current, NULL);
        free(*record);
    }
    array_free(&ledger->records);
    names_free(&ledger->paths);
    free(ledger);
}

uint64_t ledger_new_version(Ledger *ledger) {
    return ++ledger->versions;
}

// The file is about to lose its bytes.
static void rescue(const Record *record, bool is_open) {
    if (record->current && (is_open || snapshots_exist())) {
        blob_keep(record->current, record->current->size);
    }
}

// It has lost them.
static void forget_current(Record *record) {
    if (record->current) blob_move(record->current, NULL);
    blob_replace(&record->current, NULL);
}

static void begin_epoch(const Ledger *ledger, Record *record, DiskProbe probe) {
    Facts *facts = &record->facts;
    *facts = (Facts){facts->epoch + 1, probe.kind, probe.refusal, probe.size, false};
    DiskEntry packed = files_look_packed(ledger->files, record->path);
    if (probe.kind == DISK_NOTHING && packed.kind != DISK_NOTHING) {
        *facts = (Facts){facts->epoch, packed.kind, 0, packed.size, true};
    }
    forget_current(record);
    blob_replace(&record->original, NULL);
    if (facts->kind == DISK_FILE) {
        record->original = blob_create(record->path, facts->size);
        if (facts->packed) record->original->pack = ledger->files;
        if (!facts->packed) blob_replace(&record->current, record->original);
    }
    record->changed = false;
    record->version = facts->packed ? UINT64_MAX : 0;
    record->stamp = probe.stamp;
}

Record *ledger_look(Ledger *ledger, const char *path) {
    size_t index = (size_t)names_add(&ledger->paths, path);
    if (index == ledger->records.count) array_push(&ledger->records, NEW(Record));
    Record *record = ledger->records.items[index];
    record->path = ledger->paths.list.items[index];
    DiskProbe probe = disk_probe(path);
    if (probe.stamp != record->stamp) begin_epoch(ledger, record, probe);
    return record;
}

bool ledger_has_changed(const Ledger *ledger, const char *path) {
    int index = names_find(&ledger->paths, path);
    return index >= 0 && ledger->records.items[index]->changed;
}

// Notes a change of the game's. The copy is NULL if the disk now equals none.
static void note_change(Ledger *ledger, Record *record, Copy *copy) {
    record->changed = true;
    record->version = ledger_new_version(ledger);
    record->stamp = disk_probe(record->path).stamp;
    if (copy) copy->version = record->version;
}

// The file holds just the copy's first `size` bytes, which can therefore stay there.
static void rest_on_disk(Record *record, Copy *copy, int64_t size) {
    forget_current(record);
    record->current = blob_create(record->path, size);
    contents_reset(&copy->contents, record->current, size);
}

// An export has folders that the disk has not.
static void unpack_folder(const Ledger *ledger, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return;
    char *folder = memory_copy(path, (size_t)(slash - path));
    Error ignored; // Opening the file then fails.
    if (files_look_packed(ledger->files, folder).kind == DISK_FOLDER) {
        disk_make_folder(folder, &ignored);
    }
    free(folder);
}

static DiskError truncate_file(const Ledger *ledger, Record *record) {
    unpack_folder(ledger, record->path);
    files_before_change(ledger->files, record->path);
    DiskError error = disk_touch(record->path, "wb");
    if (error) return error;
    files_after_change(ledger->files, record->path);
    forget_current(record);
    return 0;
}

DiskError ledger_empty(Ledger *ledger, Record *record, Copy *copy) {
    rescue(record, false);
    DiskError error = truncate_file(ledger, record);
    if (error) return error;
    rest_on_disk(record, copy, 0);
    note_change(ledger, record, copy);
    return 0;
}

// The disk is touched only once all of the copy is at hand.
static DiskError make_disk_like(Ledger *ledger, Record *record, Copy *copy) {
    if (record->version == copy->version) return 0;
    int64_t size = copy->contents.size;
    if (size > MAX_FILE_SIZE) return DISK_TOO_LARGE;
    uint8_t *bytes = memory_resize(NULL, (size_t)size + 1, 1);
    DiskError error = contents_read(&copy->contents, 0, bytes, (size_t)size);
    if (!error) rescue(record, false);
    if (!error) error = truncate_file(ledger, record);
    if (!error) error = disk_write_at(record->path, DISK_END, (Span){bytes, (size_t)size});
    free(bytes);
    if (error) return error;
    rest_on_disk(record, copy, size);
    note_change(ledger, record, copy);
    return 0;
}

static bool grows_with_disk(const Record *record, const Copy *copy) {
    return record->current && record->current == contents_base(&copy->contents);
}

static DiskError append(Ledger *ledger, Record *record, Copy *copy, Span data) {
    DiskError error = disk_write_at(record->path, DISK_END, data);
    if (error) return error;
    contents_extend(&copy->contents, record->current->size, (int64_t)data.size);
    record->current->size += (int64_t)data.size;
    bool were_equal = record->version == copy->version;
    copy->version = ledger_new_version(ledger);
    note_change(ledger, record, were_equal ? copy : NULL);
    return 0;
}

// With snapshots the file lives on in memory, since the disk can hold only one of its states.
static DiskError write_in_place(Ledger *ledger, Record *record, Copy *copy, int64_t offset,
                                Span data) {
    bool in_memory = snapshots_exist() && copy->contents.size <= MAX_FILE_SIZE;
    if (in_memory) rescue(record, false);
    DiskError error = disk_write_at(record->path, offset, data);
    if (error) return error;
    if (in_memory) {
        forget_current(record);
        contents_write(&copy->contents, offset, data);
    } else {
        rest_on_disk(record, copy, MAX(copy->contents.size, offset + (int64_t)data.size));
    }
    note_change(ledger, record, copy);
    return 0;
}

DiskError ledger_write(Ledger *ledger, Record *record, Copy *copy, int64_t offset, Span data) {
    if (offset == DISK_END && grows_with_disk(record, copy))
        return append(ledger, record, copy, data);
    DiskError error = make_disk_like(ledger, record, copy);
    if (error) return error;
    if (offset == DISK_END) offset = copy->contents.size;
    if (offset == copy->contents.size && grows_with_disk(record, copy)) {
        return append(ledger, record, copy, data);
    }
    return write_in_place(ledger, record, copy, offset, data);
}

// Where the zip has the name too, the next look must find that.
static void note_removal(Ledger *ledger, Record *record) {
    files_after_change(ledger->files, record->path);
    forget_current(record);
    note_change(ledger, record, NULL);
    if (files_look_packed(ledger->files, record->path).kind != DISK_NOTHING) record->stamp = 0;
}

static bool is_only_packed(const Record *record) {
    return record->facts.packed && !record->changed;
}

DiskError ledger_remove(Ledger *ledger, Record *record, const Copy *copy, bool is_open) {
    if (is_only_packed(record)) return DISK_READ_ONLY;
    rescue(record, is_open);
    files_before_change(ledger->files, record->path);
    DiskError error = remove(record->path) == 0 ? 0 : disk_last_error();
    if (error == DISK_MISSING && copy->contents.backing)
        error = 0; // A discarded future removed it.
    if (!error) note_removal(ledger, record);
    return error;
}

DiskError ledger_rename(Ledger *ledger, Record *from, Record *to, Copy *copy, bool target_is_open) {
    if (is_only_packed(from)) return from == to ? 0 : DISK_READ_ONLY;
    DiskError error = copy->contents.backing ? make_disk_like(ledger, from, copy) : 0;
    if (error) return error;
    if (from != to) rescue(to, target_is_open);
    unpack_folder(ledger, to->path);
    files_before_change(ledger->files, from->path);
    files_before_change(ledger->files, to->path);
    if (!disk_rename(from->path, to->path)) return disk_last_error();
    if (from == to) return 0;
    files_after_change(ledger->files, to->path);
    forget_current(to);
    to->current = from->current;
    from->current = NULL;
    if (to->current) blob_move(to->current, to->path);
    note_removal(ledger, from);
    note_change(ledger, to, copy);
    return 0;
}

DiskError ledger_try_mode(const Record *record, const Copy *copy, const char *mode) {
    return record->version == copy->version ? disk_touch(record->path, mode) : 0;
}
