// What a game may ask of the player's system, apart from its window and its devices.
#pragma once
#include "base/bytes.h"

// Appends the player's languages, best first, as in "pt-BR,en,".
void desktop_languages(Bytes *list);

// Whether the text is an http or https address with a host.
bool url_is_of_the_web(Span url);

// Hands such an address to the player's browser, with no shell between.
bool desktop_open_url(Span url);
