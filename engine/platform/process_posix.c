#ifndef _WIN32
#include "base/bytes.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/program.h"

char *process_shell_word(const char *text) {
    if (*text && !text[strspn(text, PLAIN_IN_SHELLS)]) return text_copy(text);
    Bytes word = {0};
    array_push(&word, '\'');
    for (; *text; text++) {
        if (*text == '\'') bytes_append(&word, "'\\'", 3);
        array_push(&word, (uint8_t)*text);
    }
    bytes_append(&word, "'", 2);
    return (char *)word.items;
}

#ifndef __EMSCRIPTEN__
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define SECONDS_BETWEEN_LOOKS 0.005

static int exit_status(int raw) {
    return WIFSIGNALED(raw) ? 128 + WTERMSIG(raw) : WEXITSTATUS(raw);
}

static int spawn(const char *const *arguments, posix_spawn_file_actions_t *actions, Error *error) {
    pid_t id;
    int problem = posix_spawnp(&id, arguments[0], actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(actions);
    if (!problem) return id;
    fail(error, "cannot start '%s' (%s); is it installed and on the PATH?", arguments[0],
         strerror(problem));
    return -1;
}

bool process_start(const char *const *arguments, Process *process, Error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return fail(error, "cannot make a pipe: %s", strerror(errno));
    signal(SIGPIPE, SIG_IGN); // If it stops reading, a write should fail, not end us.
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    int id = spawn(arguments, &actions, error);
    close(ends[0]);
    if (id < 0)
        close(ends[1]);
    else
        *process = (Process){id, fdopen(ends[1], "wb")};
    return id >= 0;
}

int process_finish(Process *process) {
    fclose(process->input);
    int raw = 0;
    while (waitpid((pid_t)process->id, &raw, 0) < 0 && errno == EINTR) {
    }
    *process = (Process){0};
    return exit_status(raw);
}

ProcessId process_start_again(const char *const *arguments, const char *log_path, Error *error) {
    char *program = program_path_to_start();
    ARRAY(const char *) words = {0};
    array_push(&words, program);
    do array_push(&words, *arguments);
    while (*arguments++);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log_path, O_WRONLY | O_CREAT, 0666);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    int id = spawn(words.items, &actions, error);
    array_free(&words);
    free(program);
    return MAX(id, 0);
}

// A command that the game has started may end too, and its status is the game's to take.
ProcessId process_wait_any(const ProcessId *ids, size_t count, bool waits, int *status) {
    for (bool was_woken = false;; was_woken = true) {
        for (size_t i = 0; i < count; i++) {
            int raw = 0;
            if (waitpid((pid_t)ids[i], &raw, WNOHANG) == 0) continue;
            *status = exit_status(raw);
            return ids[i];
        }
        if (!waits) return 0;
        if (was_woken) clock_sleep(SECONDS_BETWEEN_LOOKS);
        waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOWAIT);
    }
}

#endif
#endif
