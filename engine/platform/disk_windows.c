#ifdef _WIN32
#include "base/hash.h"
#include "platform/disk.h"
#include "platform/path.h"
#include "platform/system_windows.h"

#include <errno.h>

// Windows counts tenths of a microsecond from 1601.
#define TICKS_BEFORE_1970 INT64_C(116444736000000000)

static char *with_forward_slashes(char *path) {
    for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
    return path;
}

// It follows links, opens folders too, and is in nobody's way.
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static int64_t join(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

// The C library's stat knows only whole seconds, which would hide a second save from --watch.
DiskEntry disk_look(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        windows_fail();
        return (DiskEntry){DISK_NOTHING, 0, 0};
    }
    BY_HANDLE_FILE_INFORMATION about;
    bool is_stored =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (!is_stored) return (DiskEntry){DISK_OTHER, 0, 0};
    int64_t ticks = join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return (DiskEntry){
        about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
        join(about.nFileSizeHigh, about.nFileSizeLow),
        CLAMP(ticks - TICKS_BEFORE_1970, INT64_MIN / 100, INT64_MAX / 100) * 100,
    };
}

char *disk_absolute(const char *path) {
    DWORD size = GetFullPathNameA(path, 0, NULL, NULL);
    if (!size) return with_forward_slashes(text_copy(path));
    char *absolute = NEW_ARRAY(char, size + 1);
    GetFullPathNameA(path, size, absolute, NULL);
    return with_forward_slashes(absolute);
}

// Some drives, such as those in memory, cannot name a file that is open. Nor have they links.
char *disk_resolve(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        windows_fail();
        return NULL;
    }
    DWORD size = GetFinalPathNameByHandleA(file, NULL, 0, 0);
    char *final = NEW_ARRAY(char, size + 2);
    if (size) GetFinalPathNameByHandleA(file, final, size + 1, 0);
    CloseHandle(file);
    with_forward_slashes(final);
    char *real = text_starts_with(final, "//?/UNC/") ? text_format("//%s", final + 8)
                 : text_starts_with(final, "//?/")   ? text_copy(final + 4)
                                                     : disk_absolute(path);
    free(final);
    return real;
}

char *disk_make_temporary_folder(Error *error) {
    char base[4 * MAX_PATH] = "";
    GetTempPathA(sizeof base, base);
    with_forward_slashes(base);
    for (uint64_t name = hash_integer(GetCurrentProcessId(), GetTickCount64());; name++) {
        char *path = text_format("%sanchor-%08x", base, (unsigned)name);
        if (CreateDirectoryA(path, NULL) || windows_fail()) return path;
        bool is_taken = errno == EEXIST;
        fail(error, "cannot make the folder '%s': %s", path, strerror(errno));
        free(path);
        if (!is_taken) return NULL;
    }
}

bool disk_remove_one(const char *path) {
    DWORD marks = GetFileAttributesA(path);
    if (marks == INVALID_FILE_ATTRIBUTES) return true;
    if (marks & FILE_ATTRIBUTE_READONLY) SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
    if (!(marks & FILE_ATTRIBUTE_DIRECTORY)) {
        DeleteFileA(path);
        return true;
    }
    // That takes a link away and leaves what it leads to, but fails for a folder with files in it.
    return RemoveDirectoryA(path) || marks & FILE_ATTRIBUTE_REPARSE_POINT;
}

bool disk_rename(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           windows_fail();
}

bool disk_make_executable(const char *path) {
    (void)path;
    return true;
}

// A folder cannot be locked itself, so its path names a mutex.
DiskLock disk_lock_folder(const char *path) {
    char *real = disk_resolve(path), *folded = path_folded(real ? real : path);
    char *name =
        text_format("anchor-%016llx", (unsigned long long)hash_bytes(0, folded, strlen(folded)));
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex) WaitForSingleObject(mutex, INFINITE);
    free(name);
    free(folded);
    free(real);
    return (DiskLock)mutex;
}

void disk_unlock_folder(DiskLock lock) {
    if (lock) ReleaseMutex((HANDLE)lock), CloseHandle((HANDLE)lock);
}

#endif
