#include "platform/program.h"

#include <SDL_cpuinfo.h>
#include <SDL_messagebox.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

void offer_file(const char *path); // In program_web.js.
#endif

int program_system_megabytes(void) {
#ifdef __EMSCRIPTEN__
    return 0; // SDL would give the size that the module's memory has grown to so far.
#else
    return SDL_GetSystemRAM();
#endif
}

int program_processor_count(void) {
    return SDL_GetCPUCount();
}

bool program_offer_file(const char *path) {
#ifdef __EMSCRIPTEN__
    offer_file(path);
    return true;
#else
    (void)path;
    return false;
#endif
}

void program_discard_output(void) {
#ifdef _WIN32
    const char *nowhere = "NUL";
#else
    const char *nowhere = "/dev/null";
#endif
    if (freopen(nowhere, "w", stdout)) setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
}

void program_show_error(const char *title, const char *text) {
#ifdef __EMSCRIPTEN__
    (void)title, (void)text;
#else
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
#endif
}

_Noreturn void program_exit(int status) {
    fflush(NULL);
#ifdef __EMSCRIPTEN__
    emscripten_cancel_main_loop();
    emscripten_force_exit(status);
#else
    program_kill(status);
#endif
}

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>

_Noreturn void program_kill(int status) {
    _Exit(status);
}

char **program_arguments(int *count, char **given) { // NOLINT(readability-non-const-parameter)
    (void)count;
    return given;
}

// A file that took the number of a closed stream would receive what is printed.
void program_attach_console(void) {
#ifndef __EMSCRIPTEN__
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR); // It takes the lowest number.
    }
#endif
}

bool program_has_no_console(void) {
    return false;
}

bool program_errors_reach_terminal(void) {
    return isatty(STDERR_FILENO);
}

#endif
