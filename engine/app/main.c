#include "app/drivers.h"
#include "app/start_failure.h"
#include "platform/files.h"
#include "platform/interrupt.h"
#include "platform/program.h"

#include <stdio.h>

static int refuse(const Error *error, int status) {
    fprintf(stderr, "anchor: %s\n", error->message);
    if (program_has_no_console()) program_show_error("The game could not start", error->message);
    return status;
}

static bool enter_game(const Options *options, Error *error) {
    Error cause;
    if (options->game && !disk_enter_folder(options->game, &cause)) {
        return fail(error, "%s; give a command or the folder of a game; see anchor --help",
                    cause.message);
    }
    Files *files = files_create();
    char *main_file = files_find(files, "main.lua");
    bool found = main_file != NULL;
    free(main_file);
    files_destroy(files);
    return found || fail(error, "there is no main.lua in '%s'; see anchor --help",
                         options->game ? options->game : ".");
}

static void stop_stuck_game(void *context) {
    const Session *session = context;
    if (session->engine) api_stop_where_it_is(session->engine->api);
}

static void run_game(Session *session) {
    const Options *options = session->options;
    if (!options->job) interrupt_listen(stop_stuck_game, session);
    if (options->job || options->console) {
        drive_script(session);
        return;
    }
    engine_load(session->engine);
    // Nobody would watch a replay in an unseen window, or an error from before there was one.
    bool unseen = !window_is_visible(session->window) && !options->watch;
    if (session->engine->launch.display != DISPLAY_WINDOW || options->render ||
        (unseen && (options->replay || !session->engine->wishes->started))) {
        drive_unpaced(session);
    } else {
        drive_window(session);
    }
    const Engine *engine = session->engine;
    bool was_to_be_played = engine->launch.display == DISPLAY_WINDOW && !options->replay;
    if (was_to_be_played && unseen && !engine->wishes->started && api_failure(engine->api)) {
        start_failure_report(session);
    }
}

static int run(const Options *options) {
    if (options->help) options_print_help();
    if (options->version) puts("anchor " ANCHOR_VERSION);
    if (options->help || options->version) return STATUS_OK;

    Error error;
    if (!options->command && !enter_game(options, &error)) return refuse(&error, STATUS_FAILED);
    Session session;
    if (!session_open(&session, options, &error)) return refuse(&error, STATUS_FAILED);
    Engine *engine = session.engine;
    if (options->command) {
        engine->wishes->status = api_command(engine->api, options->command, &options->arguments);
    } else {
        run_game(&session);
    }
    // To a game in its window, an interrupt is the same as closing it.
    bool windowed = session.engine->launch.display == DISPLAY_WINDOW;
    int status = session_close(&session);
    if (!windowed) interrupt_obey();
    return status;
}

static bool is_exported(void) {
    Files *files = files_create();
    bool packed = files_is_packed(files);
    files_destroy(files);
    return packed;
}

int main(int count, char **arguments) {
    program_attach_console();
    arguments = program_arguments(&count, arguments);
    Options options;
    Error error;
    bool understood = options_parse(&options, count, arguments, is_exported(), &error);
    int status = understood ? run(&options) : refuse(&error, STATUS_USAGE);
    options_free(&options);
    return status;
}
