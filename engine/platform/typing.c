#include "platform/typing.h"

#include "platform/page.h"

#include <SDL.h>

// A text field asks in every update, so a break after a streak means that it has closed. A game
// that asks only now and then, such as when a key is pressed, gives no such sign and stays on.
enum { FIELD_POLLS = 30, BREAK_POLLS = 15 };

void typing_ask(Typing *typing) {
    if (typing->idle >= BREAK_POLLS) typing->streak = 0;
    if (typing->idle > 0) typing->streak = MIN(typing->streak + 1, FIELD_POLLS);
    typing->idle = 0;
    typing->is_wanted = true;
}

void typing_ask_composition(Typing *typing, Vec2 place) {
    typing_ask(typing);
    typing->shown = BREAK_POLLS;
    typing->place = place;
}

void typing_report_composition(Typing *typing, const SDL_Event *event, EventList *events) {
    bool is_long = event->type == SDL_TEXTEDITING_EXT;
    const char *text = is_long ? event->editExt.text : event->edit.text;
    Event change = {.kind = EVENT_COMPOSE, .x = is_long ? event->editExt.start : event->edit.start};
    if (text && (*text || typing->is_composing)) events_add_with_text(events, change, text);
    typing->is_composing = text && *text;
    if (is_long) SDL_free(event->editExt.text);
}

// The input method puts its list of candidates there. A canvas has none, so a page needs a field.
static void place_caret(Typing *typing, Viewport viewport) {
    typing->shown = MAX(typing->shown - 1, 0);
    Vec2 at = viewport_from_game(viewport, typing->place);
    SDL_Rect caret = {(int)CLAMP(at.x, 0, INT16_MAX), (int)CLAMP(at.y, 0, INT16_MAX), 1, 1};
    if (IN_BROWSER) {
        page_place_field(typing->shown > 0, caret.x, caret.y);
    } else if (typing->shown && !SDL_RectEquals(&caret, &typing->caret)) {
        typing->caret = caret;
        SDL_SetTextInputRect(&typing->caret);
    }
}

void typing_after_poll(Typing *typing, Viewport viewport, EventList *events) {
    place_caret(typing, viewport);
    typing->idle = MIN(typing->idle + 1, BREAK_POLLS);
    if (typing->idle == BREAK_POLLS && typing->streak == FIELD_POLLS) typing->is_wanted = false;
    if (IN_BROWSER) typing->is_wanted = true; // Only the field has an input method there.
    if (!typing->is_wanted && typing->is_composing) {
        array_push(events, (Event){.kind = EVENT_COMPOSE});
        typing->is_composing = false;
    }
    if (typing->is_applied && typing->is_on == typing->is_wanted) return;
    typing->is_on = typing->is_wanted, typing->is_applied = true;
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0"); // Newer SDLs would cover the game with one.
    typing->is_on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void typing_guess_text(const SDL_KeyboardEvent *key, EventList *events) {
    SDL_Keycode character = key->keysym.sym;
    Uint16 held = key->keysym.mod;
    if (SDL_GetEventState(SDL_TEXTINPUT) == SDL_ENABLE || key->state != SDL_PRESSED) return;
    if (character < ' ' || character == SDLK_DELETE || character & SDLK_SCANCODE_MASK) return;
    if (held & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) return;
    if (character >= 'a' && character <= 'z') {
        if (!(held & KMOD_SHIFT) != !(held & KMOD_CAPS)) character += 'A' - 'a';
    } else if (held & KMOD_SHIFT && character != ' ') {
        return;
    }
    array_push(events, (Event){.kind = EVENT_TEXT, .code = character});
}
