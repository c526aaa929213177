// The game's Lua state, as the loop sees it.
#pragma once
#include "api/launch.h"
#include "api/observer.h"
#include "api/progress.h"
#include "api/wishes.h"
#include "base/random.h"
#include "gate/journal.h"
#include "platform/event.h"

// What the bindings act on. The Engine owns it all, and it outlives the Api.
typedef struct {
    Launch *launch;
    const Progress *progress;
    Wishes *wishes;
    Observer *observer;
    EventList *events; // Input from outside that waits for the next step, where it passes the gate.
    Random *random;    // The shared generator.
    struct Files *files;
    struct Saves *saves;
    struct Window *window;
    struct Devices *devices;
    struct Steam *steam;
    struct Gate *gate;
    struct Input *input;
    struct Audio *audio;
    struct Render *render;
    struct Physics *physics;
    struct World *world;
} Modules;

// An error that the game did not catch.
typedef struct {
    char *message, *traceback;
    char *file; // The game's file that is to blame, or NULL.
    int line;
    size_t cause; // Where the message goes on after that file and line.
} Failure;

typedef struct Api Api;

Api *api_create(Modules modules);
void api_destroy(Api *api);

// Each runs the game's code, and returns false after an uncaught error. None may follow one.
bool api_run_main(Api *api);
bool api_update(Api *api);
bool api_draw(Api *api);

// The same for a frame that is no part of the run. The generators are left as they were.
bool api_draw_aside(Api *api);

// For a signal handler, after an interrupt: the Lua that is running fails at its line, and exits.
void api_stop_where_it_is(Api *api);

// With the watchdog started, Lua that runs for longer than it is allowed fails at its line. 0 is no
// limit. The calls above that run the game set their own.
enum { SECONDS_FOR_A_MOVE = 5, SECONDS_FOR_LOADING = 20 };
void api_start_watchdog(Api *api);
void api_stop_watchdog(Api *api);
void api_allow_time(Api *api, int seconds);

// NULL while all is well.
const Failure *api_failure(const Api *api);

// For when C has run out of memory: Lua gets no more, so that the game soon stops, and the call
// that is running fails. The second makes that the failure now.
void api_starve(Api *api);
void api_fail_if_starved(Api *api);

// Saves the frame just drawn, if the game has asked for that in render mode.
bool api_after_frame(Api *api);

// Of the game's Lua files that have been loaded.
uint64_t api_code_hash(const Api *api);

// Of the state of math.random, and of the plain fields of everything in the global `entities`.
uint64_t api_hash_generator(Api *api);
uint64_t api_hash_entities(Api *api);

// Adds all of the game's variables to a digest.
void api_digest_variables(Api *api, Digest *digest);

// Leaves those that may account for the gap in `host.suspects`, for the tools.
void api_find_suspects(Api *api, const Gap *gap);
