#include "app/error_screen.h"

#include "app/start_failure.h"
#include "audio/audio.h"
#include "platform/files.h"
#include "render/hud.h"

#include <stdio.h>

#define BACKGROUND 0x1A1C2CFF
#define FOOTER 0x29304AFF
#define ALARM 0xFF7A7AFF
#define BRIGHT 0xFFE08AFF
#define PLAIN 0xC8D0E0FF
#define DIM 0x7F8AA8FF

enum { CONTEXT_LINES = 2, MARGIN_CELLS = 3, MOST_COLUMNS = 160, LONGEST_LINE = 400 };

static void add(ErrorScreen *screen, uint32_t color, char *text) {
    array_push(&screen->paragraphs, (Paragraph){text, color});
}

static void add_source(ErrorScreen *screen, const Files *files, const Failure *failure) {
    Bytes file = {0};
    Error error;
    if (!failure->file || !files_read(files, failure->file, &file, &error)) return;
    array_push(&file, 0);
    const char *line = text_skip_bom(bytes_span(&file)).data;
    for (int number = 1; *line && number - CONTEXT_LINES <= failure->line; number++) {
        bool guilty = number == failure->line;
        int length = (int)MIN(strcspn(line, "\r\n"), LONGEST_LINE);
        if (number + CONTEXT_LINES >= failure->line) {
            add(screen, guilty ? BRIGHT : DIM,
                text_format("%s %4d  %.*s", guilty ? ">" : " ", number, length, line));
        }
        line += strcspn(line, "\n");
        if (*line) line++;
    }
    add(screen, DIM, text_copy(""));
    array_free(&file);
}

static void compose(ErrorScreen *screen, const Session *session) {
    const Failure *failure = api_failure(session->engine->api);
    add(screen, ALARM, text_copy(failure->message));
    add(screen, DIM, text_copy(""));
    add_source(screen, session->engine->modules.files, failure);
    add(screen, PLAIN, text_copy(failure->traceback));
    if (!session->crash_path || !recorder_is_whole(&session->engine->recorder)) return;
    add(screen, DIM, text_format("\nA replay of this run is at %s", session->crash_path));
}

// The game may have failed before it opened its window.
static bool take_over(ErrorScreen *screen, Session *session) {
    const Modules *modules = &session->engine->modules;
    session_report_failure(session);
    Error error;
    Size game = window_settings(modules->window).game;
    if (!session->engine->wishes->started &&
        !(window_open(modules->window, false, &error) &&
          render_start(modules->render, game, window_gl_function, &error))) {
        if (!session->options->watch) start_failure_report(session);
        return false;
    }
    audio_silence(modules->audio);
    window_set_mouse_grabbed(modules->window, false);
    window_set_mouse_visible(modules->window, true);
    cursors_choose(window_cursors(modules->window), 0);
    screen->can_rewind = session->timeline.keyframes.count > 0;
    compose(screen, session);
    return window_is_visible(modules->window);
}

static void copy_to_clipboard(ErrorScreen *screen, Window *window) {
    Bytes text = {0};
    array_each (paragraph, &screen->paragraphs) {
        bytes_append(&text, paragraph->text, strlen(paragraph->text));
        array_push(&text, '\n');
    }
    array_push(&text, 0);
    screen->copied = window_set_clipboard(window, (const char *)text.items);
    array_free(&text);
}

static void draw(const ErrorScreen *screen, Render *render, Size window) {
    int scale = 1 + window.width / (MOST_COLUMNS * HUD_CHARACTER_WIDTH);
    int cell = HUD_CHARACTER_WIDTH * scale, line = (HUD_LINE_HEIGHT + 2) * scale;
    int left = MARGIN_CELLS * cell, columns = MAX(window.width / cell - 2 * MARGIN_CELLS, 8);
    int y = left, footer = window.height - 2 * line;
    hud_rectangle(render, vec2(0, 0), vec2(window.width, window.height), BACKGROUND);
    array_each (paragraph, &screen->paragraphs) {
        TextList rows = {0};
        hud_wrap(render, paragraph->text, columns, (size_t)MAX((footer - y) / line, 0), &rows);
        array_each (row, &rows) {
            hud_text(render, *row, vec2(left, y), scale, paragraph->color);
            y += line;
        }
        text_list_free(&rows);
    }
    hud_rectangle(render, vec2(0, footer), vec2(window.width, 2 * line), FOOTER);
    char keys[64];
    snprintf(keys, sizeof keys, "%s   R: restart   %sEsc: quit",
             screen->copied ? "Copied" : "C: copy", screen->can_rewind ? "F6: rewind   " : "");
    hud_text(render, keys, vec2(left, (float)footer + 0.5f * (float)line + (float)scale), scale,
             PLAIN);
}

ErrorChoice error_screen_pass(ErrorScreen *screen, Session *session, const EventList *events) {
    const Modules *modules = &session->engine->modules;
    if (!screen->paragraphs.count && !take_over(screen, session)) return ERROR_QUIT;
    array_each (event, events) {
        if (is_key_press(event, KEY_ESCAPE)) return ERROR_QUIT;
        if (is_key_press(event, KEY_R)) return ERROR_RESTART;
        if (is_key_press(event, KEY_C)) copy_to_clipboard(screen, modules->window);
    }
    Size window = window_viewport(modules->window).window;
    draw(screen, modules->render, window);
    if (session->options->watch) api_tool(session->engine->api, "watch", "draw");
    hud_present(modules->render, window);
    window_swap(modules->window);
    return ERROR_STAY;
}

void error_screen_free(ErrorScreen *screen) {
    array_each (paragraph, &screen->paragraphs) free(paragraph->text);
    array_free(&screen->paragraphs);
    screen->copied = false;
}
