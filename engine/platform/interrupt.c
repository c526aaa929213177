#include "platform/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATIENCE_SECONDS = 1, LAST_CHANCE_SECONDS = 2, FINISHING_SECONDS = 60 };

static struct {
    volatile sig_atomic_t request, taken, warned;
    void (*stuck)(void *context);
    void *context;
} state;

#ifdef _WIN32
#include "platform/program.h"
#include "platform/system_windows.h"

enum { SIGPIPE_ELSEWHERE = 13 };

static HANDLE main_thread;

// By the first status, cmd and PowerShell know that it was Ctrl+C.
static void end_by_request(void) {
    program_kill(state.request == SIGINT ? (int)STATUS_CONTROL_C_EXIT : 128 + state.request);
}

// Windows calls it in a thread of its own, which is free to wait. When the console is closed, the
// process lives only for as long as it does.
static BOOL WINAPI on_request(DWORD event) {
    if (state.request && event != CTRL_CLOSE_EVENT) return TRUE;
    state.request = SIGINT;
    Sleep(PATIENCE_SECONDS * 1000);
    if (!state.taken) windows_break_into(main_thread, state.stuck, state.context);
    Sleep(LAST_CHANCE_SECONDS * 1000);
    if (state.taken) Sleep(FINISHING_SECONDS * 1000);
    end_by_request();
    return TRUE;
}

static BOOL WINAPI carry_on(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// No signal says so: the writes just fail.
static void notice_broken_pipe(void) {
    if (state.request || !main_thread || !ferror(stdout)) return;
    bool is_pipe = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
    if (is_pipe) state.request = SIGPIPE_ELSEWHERE;
}

static void fail_if_pipe_broke(void) {
    if (state.request == SIGPIPE_ELSEWHERE) interrupt_obey();
}

static void install_handlers(void) {
    if (main_thread) return;
    main_thread = windows_this_thread();
    atexit(fail_if_pipe_broke);
    SetConsoleCtrlHandler(on_request, TRUE);
}

static void allow_time_to_finish(void) {}

void interrupt_ignore(void) {
    SetConsoleCtrlHandler(carry_on, TRUE);
}

#else

static void end_by_request(void) {
    signal(state.request, SIG_DFL);
    raise(state.request);
}

static void notice_broken_pipe(void) {}

void interrupt_ignore(void) {
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
}

#endif

#if defined(__EMSCRIPTEN__)

static void install_handlers(void) {}
static void allow_time_to_finish(void) {}

#elif !defined(_WIN32)
#include <unistd.h>

static void on_alarm(int number) {
    (void)number;
    if (state.taken || state.warned) end_by_request();
    state.warned = true;
    alarm(LAST_CHANCE_SECONDS);
    state.stuck(state.context);
}

// A second one changes nothing, since programs such as `timeout` send two.
static void on_request(int number) {
    if (state.request) return;
    state.request = number;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
    alarm(PATIENCE_SECONDS);
}

// Nobody asked for that end, so it is no success even for a game in a window.
static void fail_if_pipe_broke(void) {
    if (state.request == SIGPIPE) interrupt_obey();
}

// Without SA_RESTART, a wait for input ends. What is ignored, as under nohup, stays so.
static void install_handlers(void) {
    static const int requests[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    atexit(fail_if_pipe_broke);
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        struct sigaction before;
        sigaction(requests[i], NULL, &before);
        if (before.sa_handler == SIG_IGN) continue;
        sigaction(requests[i], &(struct sigaction){.sa_handler = on_request}, NULL);
    }
}

static void allow_time_to_finish(void) {
    alarm(FINISHING_SECONDS);
}

#endif

void interrupt_listen(void stuck(void *context), void *context) {
    state.stuck = stuck;
    state.context = context;
    install_handlers();
}

static void do_nothing(void *context) {
    (void)context;
}

void interrupt_defer(void) {
    if (!state.request) interrupt_listen(do_nothing, NULL);
}

bool interrupt_is_pending(void) {
    notice_broken_pipe();
    return state.request != 0;
}

bool interrupt_take(void) {
    if (!state.request || state.taken) return false;
    allow_time_to_finish();
    state.taken = true;
    return true;
}

void interrupt_obey(void) {
    if (!state.request) return;
    fflush(NULL);
    end_by_request();
}
