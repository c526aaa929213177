#ifdef _WIN32
#include "platform/system_windows.h"

#include <errno.h>

HANDLE windows_this_thread(void) {
    return OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION, FALSE,
                      GetCurrentThreadId());
}

void windows_break_into(HANDLE thread, void action(void *context), void *context) {
    if (SuspendThread(thread) == (DWORD)-1) return;
    // That was only a request. Asking for the registers waits until the thread has stopped.
    GetThreadContext(thread, &(CONTEXT){.ContextFlags = CONTEXT_CONTROL});
    action(context);
    ResumeThread(thread);
}

static int errno_for(DWORD cause) {
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_NOT_SAME_DEVICE: return EXDEV;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    default: return EACCES;
    }
}

bool windows_fail(void) {
    errno = errno_for(GetLastError());
    return false;
}

#endif
