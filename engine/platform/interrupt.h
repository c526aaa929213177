// Ctrl+C, and other requests that the process end. They are put off until the loop has ended in
// good order, so that a recording is not lost. Like the signals themselves, this belongs to the
// process.
#pragma once
#include "base/common.h"

// If a request is not taken within a second, `stuck` is called, as a signal handler is. If that
// does not help either, the process ends as it would have without us.
void interrupt_listen(void stuck(void *context), void *context);

// For a command: requests wait for `interrupt_take` or `interrupt_obey`, a few seconds at most.
void interrupt_defer(void);

// For a process that ends when the one that started it says so.
void interrupt_ignore(void);

bool interrupt_is_pending(void);

// The loop has ended, and may take its time over what is left. Returns false if that is no news, or
// if no request is pending.
bool interrupt_take(void);

// If a request is pending, ends the process by it, which tells a shell to stop its script too.
void interrupt_obey(void);
