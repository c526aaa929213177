// This program, as the system sees it. On Windows, the manifest in cmake/runtimes makes the C
// library's paths, arguments and environment UTF-8, as they are everywhere else.
#pragma once
#include "base/common.h"

// For setvbuf. The C library of Windows takes a wish for lines as one for whole blocks.
#ifdef _WIN32
#define BUFFER_BY_LINE _IONBF
#else
#define BUFFER_BY_LINE _IOLBF
#endif

// The executable's absolute path, however it was started; empty in a browser. The caller frees it.
char *program_path(void);

// What to start for another process of it, on Unix. The caller frees it.
char *program_path_to_start(void);

// The command line's words, in place of those that `main` got. They last to the end.
char **program_arguments(int *count, char **given);

// Gives every standard stream somewhere to go. A Windows export has no console of its own, and
// borrows that which started it, if any, for the output that nobody has redirected.
void program_attach_console(void);

// From now on, standard output goes nowhere.
void program_discard_output(void);

// Whether standard error leads nowhere, or to a console that closes with the program, as after a
// double click on Windows.
bool program_has_no_console(void);

// Whether it leads to a terminal that understands escape sequences.
bool program_errors_reach_terminal(void);

// Shows a message box, if there is a display for one, and waits until it is closed. In a browser
// the page shows failures, and this does nothing.
void program_show_error(const char *title, const char *text);

// How much memory the machine has, or 0 if it does not say.
int program_system_megabytes(void);
int program_processor_count(void);

// A browser's files end with the page, so there this shows a link that saves one. Elsewhere it
// returns false.
bool program_offer_file(const char *path);

// Flushes the output and ends at once, releasing nothing. In a browser, the page is told.
_Noreturn void program_exit(int status);

// Ends it without even that, and so is safe wherever a watchdog has broken in.
_Noreturn void program_kill(int status);
