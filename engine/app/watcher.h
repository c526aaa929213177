// The loop's side of --watch. What to do about a saved file is decided in tools/watch.lua.
#pragma once
#include "app/session.h"

// Takes in the files that were saved. Returns true if the session has a new Engine for it.
bool watcher_pass(Session *session);

// For a run with no window that has failed or played its replay: gives its results, and waits for a
// save that starts it again. Returns false at once if the run is not one to wait for.
bool watcher_wait(Session *session);
