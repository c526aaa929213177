#ifdef _WIN32
#include "base/bytes.h"
#include "base/text.h"
#include "platform/process.h"
#include "platform/program.h"
#include "platform/system_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { MILLISECONDS_FOR_EACH_GROUP = 10 };

// Both cmd and PowerShell read it so. No path has a double quote in it.
char *process_shell_word(const char *text) {
    bool is_plain = *text && !text[strspn(text, PLAIN_IN_SHELLS "\\")];
    return is_plain ? text_copy(text) : text_format("\"%s\"", text);
}

// Quotes by the rules with which the C runtime splits a command line again.
static void append_quoted(Bytes *line, const char *argument) {
    array_push(line, '"');
    for (size_t backslashes = 0;; argument++) {
        size_t escapes = *argument == '"' ? backslashes + 1 : *argument ? 0 : backslashes;
        while (escapes--) array_push(line, '\\');
        if (!*argument) break;
        array_push(line, (uint8_t)*argument);
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
    }
    bytes_append(line, "\" ", 2);
}

static char *command_line(const char *program, const char *const *arguments) {
    Bytes line = {0};
    append_quoted(&line, program);
    while (*arguments) append_quoted(&line, *arguments++);
    array_last(&line) = 0;
    return (char *)line.items;
}

static HANDLE inheritable_copy(HANDLE stream) {
    HANDLE self = GetCurrentProcess(), copy;
    if (stream && stream != INVALID_HANDLE_VALUE &&
        DuplicateHandle(self, stream, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS)) {
        return copy;
    }
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA("NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, OPEN_EXISTING, 0, NULL);
}

// Frees the line. The child gets these three streams, of which any may be NULL, and no other
// handle: a stray one would keep a file from being removed, or a pipe from ending.
static bool spawn(char *line, const HANDLE given[3], DWORD flags, PROCESS_INFORMATION *child) {
    HANDLE streams[3];
    for (size_t i = 0; i < COUNT_OF(streams); i++) streams[i] = inheritable_copy(given[i]);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = memory_zeroed(size, 1),
    };
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams, sizeof streams, NULL, NULL);
    bool started =
        CreateProcessA(NULL, line, NULL, NULL, TRUE, flags | EXTENDED_STARTUPINFO_PRESENT, NULL,
                       NULL, &startup.StartupInfo, child) ||
        windows_fail();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    for (size_t i = 0; i < COUNT_OF(streams); i++) CloseHandle(streams[i]);
    free(line);
    return started;
}

static int take_status(HANDLE process) {
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return (int)status;
}

bool process_start(const char *const *arguments, Process *process, Error *error) {
    HANDLE read_end, write_end;
    if (!CreatePipe(&read_end, &write_end, NULL, 0)) return fail(error, "cannot make a pipe");
    HANDLE streams[] = {read_end, NULL, GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    bool started =
        spawn(command_line(*arguments, arguments + 1), streams, CREATE_NO_WINDOW, &child);
    CloseHandle(read_end);
    if (!started) {
        CloseHandle(write_end);
        return fail(error, "cannot start '%s'; is it installed and on the PATH?", arguments[0]);
    }
    CloseHandle(child.hThread);
    int descriptor = _open_osfhandle((intptr_t)write_end, _O_WRONLY | _O_BINARY);
    *process = (Process){(intptr_t)child.hProcess, _fdopen(descriptor, "wb")};
    return true;
}

int process_finish(Process *process) {
    fclose(process->input);
    int status = take_status((HANDLE)process->id);
    *process = (Process){0};
    return status;
}

// The members of a job end when its last handle closes. The first one is kept open for as long as
// this process lives, and later calls find the job by its name.
static void tie_to_this_process(HANDLE child) {
    char *name = text_format("anchor-children-%lu", GetCurrentProcessId());
    SetLastError(0);
    HANDLE job = CreateJobObjectA(NULL, name);
    bool is_first = GetLastError() != ERROR_ALREADY_EXISTS;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    };
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child);
    if (!is_first) CloseHandle(job);
    free(name);
}

ProcessId process_start_again(const char *const *arguments, const char *log_path, Error *error) {
    HANDLE log =
        CreateFileA(log_path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, CREATE_ALWAYS, 0, NULL);
    if (log == INVALID_HANDLE_VALUE) {
        windows_fail();
        fail(error, "cannot write '%s': %s", log_path, strerror(errno));
        return 0;
    }
    char *program = program_path();
    for (char *c = program; (c = strchr(c, '/'));) *c = '\\';
    PROCESS_INFORMATION child = {0};
    if (spawn(command_line(program, arguments), (HANDLE[]){NULL, log, log}, CREATE_SUSPENDED,
              &child)) {
        tie_to_this_process(child.hProcess);
        ResumeThread(child.hThread);
        CloseHandle(child.hThread);
    } else {
        fail(error, "cannot start '%s': %s", program, strerror(errno));
    }
    free(program);
    CloseHandle(log);
    return (ProcessId)child.hProcess;
}

// One wait takes 64 handles at most, so larger numbers take turns.
ProcessId process_wait_any(const ProcessId *ids, size_t count, bool waits, int *status) {
    DWORD patience = count > MAXIMUM_WAIT_OBJECTS ? MILLISECONDS_FOR_EACH_GROUP : INFINITE;
    do {
        for (size_t first = 0; first < count; first += MAXIMUM_WAIT_OBJECTS) {
            HANDLE group[MAXIMUM_WAIT_OBJECTS];
            DWORD size = (DWORD)MIN(count - first, COUNT_OF(group));
            for (size_t i = 0; i < size; i++) group[i] = (HANDLE)ids[first + i];
            DWORD ended = WaitForMultipleObjects(size, group, FALSE, waits ? patience : 0);
            if (ended >= size) continue;
            *status = take_status(group[ended]);
            return ids[first + ended];
        }
    } while (waits);
    return 0;
}

void process_end_with_parent(void) {} // The parent has seen to it.

#endif
