// The web page around the game, by way of page_web.js. Only the web runtime has these functions:
// call them under `if (IN_BROWSER)`, which the compiler drops elsewhere.
#pragma once
#include "platform/event.h"

#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
#endif

// Takes the choice of which keys and buttons the browser acts on away from SDL. Call it before the
// window opens.
void page_listen(void);

// What the game uses, besides single keys. Mouse button N has the bit 1 << N.
enum { PAGE_WHEEL = 1, PAGE_CTRL = 1 << 6, PAGE_ALT = 1 << 7 };
void page_claim(int controls);

// While SDL takes a key's press: the game uses that key.
void page_claim_key(void);

// SDL knows three mouse buttons there. This gives the next press of another, the negative number
// for a release, or 0.
int page_take_extra_button(void);

// A browser enters full screen only soon after a key or a click, so a wish may wait for one.
void page_wish_fullscreen(bool wanted);
bool page_wishes_fullscreen(void);
bool page_is_fullscreen(void);

// It lets a page copy under the same condition, and read only what the player pastes into it. The
// caller frees the text.
bool page_copy(const char *text);
char *page_clipboard(void);

// What SDL does not see there: drops, and all that comes through the field.
bool page_take_event(Event *event);
void page_accept_drops(void);

// An unseen text field, which brings up an input method or a phone's keyboard while it is wanted.
void page_place_field(bool wanted, int x, int y);

// 0 if the browser has not told.
int page_key_character(int key);

PadKind page_pad_kind(const char *name);

// The browser blocks it unless a key or a click came just before.
bool page_open_url(const char *url);

// Saves one of the page's files among the player's downloads.
void page_download(const char *path);

// A page that is hidden or closed gets no more frames, so this is called from the browser's own
// event. It returns true to have the browser ask before closing.
typedef bool Leaving(void *context, bool is_closing);
void page_on_leaving(Leaving *call, void *context);

bool page_has_lost_graphics(void);

// Gives the page the error that is about to end the game.
void page_note_failure(const char *message);
