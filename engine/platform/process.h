// Other programs. Arguments reach them as they are, with no shell between. The web has none.
#pragma once
#include "base/error.h"

#include <stdio.h>

#define PLAIN_IN_SHELLS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-./:_"

typedef intptr_t ProcessId; // Zero is none.

// A program that reads what we write to `input`.
typedef struct {
    ProcessId id;
    FILE *input;
} Process;

// The first argument is looked for on the search path, and the last is NULL.
bool process_start(const char *const *arguments, Process *process, Error *error);

// Closes its input, waits, and returns its exit status. A signal gives 128 plus its number, as
// shells do, and a crash on Windows the exception's code, which is negative.
int process_finish(Process *process);

// The text as one word of this system's shell, for a command that we print. The caller frees it.
char *process_shell_word(const char *text);

// Starts this program again, with no input and with all its output going to a file. The arguments
// are those after its name.
ProcessId process_start_again(const char *const *arguments, const char *log_path, Error *error);

// Returns one of those, of which there must be some, that has ended. If it is not to wait for that,
// it may return 0.
ProcessId process_wait_any(const ProcessId *ids, size_t count, bool waits, int *status);

// For one of those: it is killed if the program that started it ends.
void process_end_with_parent(void);
