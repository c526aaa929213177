// What the files for Windows share. The manifest makes the calls that end in A take UTF-8.
#pragma once
#include "base/common.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// A handle by which another thread can name the calling one. The caller closes it.
HANDLE windows_this_thread(void);

// Calls `action` while that thread stands still, wherever it may be, as a signal handler would be.
void windows_break_into(HANDLE thread, void action(void *context), void *context);

// Sets errno from the last failure of a call of the system, and returns false.
bool windows_fail(void);
