#ifdef _WIN32
#include "base/text.h"
#include "platform/program.h"
#include "platform/system_windows.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdio.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768 };

// The console belongs to the shell, which gets it back as it was. Zero if it has not been changed.
static struct { UINT input, output; } code_pages;

static char *narrow(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = NEW_ARRAY(char, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

char *program_path(void) {
    wchar_t *wide = NEW_ARRAY(wchar_t, LONGEST_PATH);
    GetModuleFileNameW(NULL, wide, LONGEST_PATH - 1);
    char *path = narrow(wide);
    free(wide);
    for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
    return path;
}

// Windows PowerShell passes the folder that Tab has completed as ".\my game\", where the backslash
// escapes the quote. Returns that quote, if the line leaves one open for this reason.
static const wchar_t *find_swallowed_quote(const wchar_t *line) {
    const wchar_t *swallowed = NULL;
    bool is_open = false;
    for (size_t backslashes = 0; *line; line++) {
        if (*line == '"' && backslashes % 2 == 0) is_open = !is_open;
        if (*line == '"' && backslashes % 2 && is_open && (!line[1] || line[1] == ' ')) {
            swallowed = line;
        }
        backslashes = *line == '\\' ? backslashes + 1 : 0;
    }
    return is_open ? swallowed : NULL;
}

// The C library's own words may have had their wildcards expanded.
char **program_arguments(int *count, char **given) {
    const wchar_t *typed = GetCommandLineW(), *swallowed = find_swallowed_quote(typed);
    wchar_t *line = wcscpy(NEW_ARRAY(wchar_t, wcslen(typed) + 1), typed);
    if (swallowed) line[swallowed - typed - 1] = '/';
    wchar_t **wide = CommandLineToArgvW(line, count);
    free(line);
    if (!wide) return given;
    char **words = NEW_ARRAY(char *, (size_t)*count + 1);
    for (int i = 0; i < *count; i++) words[i] = narrow(wide[i]);
    LocalFree(wide);
    return words;
}

static void restore_console(void) {
    if (code_pages.input) SetConsoleCP(code_pages.input);
    if (code_pages.output) SetConsoleOutputCP(code_pages.output);
}

static void leave_console(void) {
    fflush(NULL);
    restore_console();
}

// ExitProcess would wait for locks that a stopped thread may hold.
_Noreturn void program_kill(int status) {
    restore_console();
    for (;;) TerminateProcess(GetCurrentProcess(), (UINT)status);
}

static bool is_console(DWORD stream) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

static bool is_redirected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN && !is_console(stream);
}

// A console gets the bytes as they are and each write in one piece, or it could tear a character.
static void write_whole_characters(FILE *stream) {
    setvbuf(stream, NULL, _IONBF, 0);
    _setmode(_fileno(stream), _O_BINARY);
}

// MinGW's printf writes a byte at a time, so the linker puts this in its place.
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments) {
    char brief[1024];
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(brief, sizeof brief, format, arguments);
    char *lengthy = size >= (int)sizeof brief ? malloc((size_t)size + 1) : NULL;
    if (lengthy) vsnprintf(lengthy, (size_t)size + 1, format, again);
    va_end(again);
    size_t count = (size_t)(lengthy ? size : CLAMP(size, 0, (int)sizeof brief - 1));
    bool is_written = fwrite(lengthy ? lengthy : brief, 1, count, stream) == (size_t)size;
    free(lengthy);
    return is_written ? size : -1;
}

void program_attach_console(void) {
    bool out = is_redirected(STD_OUTPUT_HANDLE), err = is_redirected(STD_ERROR_HANDLE);
    if (is_console(STD_INPUT_HANDLE)) {
        code_pages.input = GetConsoleCP();
        SetConsoleCP(CP_UTF8);
    }
    if (!(out && err) && AttachConsole(ATTACH_PARENT_PROCESS)) { // It fails if there is one.
        if (!out) freopen("CONOUT$", "w", stdout);
        if (!err) freopen("CONOUT$", "w", stderr);
    }
    if (!(out && err)) {
        code_pages.output = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    if (!out) write_whole_characters(stdout);
    if (!err) write_whole_characters(stderr);
    atexit(leave_console);
    setvbuf(stderr, NULL, _IONBF, 0);
}

bool program_has_no_console(void) {
    DWORD user;
    return !is_redirected(STD_ERROR_HANDLE) && GetConsoleProcessList(&user, 1) < 2;
}

bool program_errors_reach_terminal(void) {
    HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    return GetConsoleMode(stream, &mode) &&
           SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#endif
