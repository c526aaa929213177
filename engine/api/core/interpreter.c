#include "api/core/interpreter.h"

#include "api/core/collector.h"
#include "api/core/failure.h"
#include "api/core/mistakes.h"
#include "api/core/outside.h"
#include "api/core/peek.h"

// The stack cannot be read while it is the block that is moving.
static __attribute__((cold)) void note_refusal(Api *api, const void *block) {
    lua_Debug frame;
    if (api->refusal.starved) return;
    api->refusal.line = 0;
    if (!api->L || block == peek_stack_block(api->L) || !find_game_frame(api->L, &frame)) return;
    snprintf(api->refusal.file, sizeof api->refusal.file, "%s", frame.source + 1);
    api->refusal.line = frame.currentline;
}

void api_starve(Api *api) {
    note_refusal(api, NULL);
    api->refusal.starved = true;
}

void api_fail_if_starved(Api *api) {
    if (!api->refusal.starved) return;
    Refusal refusal = api->refusal;
    Failure *failure = &api->failure;
    char message[sizeof refusal.file + 128] = "";
    if (refusal.line) snprintf(message, sizeof message, "%s:%d: ", refusal.file, refusal.line);
    size_t length = strlen(message);
    snprintf(message + length, sizeof message - length,
             "not enough memory; the game's state has grown to %d MB", (int)(heap_size() >> 20));
    failure_free(failure);
    *failure = (Failure){heap_copy_text(message), heap_copy_text(""),
                         refusal.line ? heap_copy_text(refusal.file) : NULL, refusal.line, length};
    api->refusal.starved = false;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Api *api = context;
    (void)old_size;
    if (!size) {
        heap_free(block);
        return NULL;
    }
    void *resized = api->refusal.starved ? NULL : heap_try_resize(block, size);
    if (!resized) note_refusal(api, block);
    return resized;
}

// The engine calls Lua unprotected only to make things, which only a lack of memory can stop.
static int panic(lua_State *L) {
    fprintf(stderr, "anchor: %s\n", lua_tostring(L, -1));
    exit(1);
}

// Lua's `warn`, which is silent until it is given "@on". A message may come in several pieces.
static void print_warning(void *context, const char *piece, int has_more) {
    Api *api = context;
    LuaWarnings *warnings = &api->lua_warnings;
    bool is_first = !warnings->unfinished;
    warnings->unfinished = has_more;
    if (is_first && !has_more && *piece == '@') {
        if (text_equal(piece, "@on")) warnings->on = true;
        if (text_equal(piece, "@off")) warnings->on = false;
    } else if (warnings->on && !outside_is_repeat(api->L)) {
        fprintf(stderr, "%s%s%s", is_first ? "Lua warning: " : "", piece, has_more ? "" : "\n");
    }
}

lua_State *interpreter_create(Api *api) {
    lua_State *L;
    while (!(L = lua_newstate(allocate, api))) memory_run_out();
    *(Api **)lua_getextraspace(L) = api;
    lua_atpanic(L, panic);
    lua_setwarnf(L, print_warning, api);
    collector_start(L);
    return L;
}
