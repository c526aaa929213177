#include "platform/steam.h"

#include "base/text.h"
#include "platform/page.h"
#include "platform/steam_library.h"

struct Steam {
    SteamLibrary *library; // It is set before any snapshot is taken.
    char *pretended_player;
    SteamEntries entries;
};

Steam *steam_create(void) {
    return HEAP_NEW(Steam);
}

void steam_destroy(Steam *steam) {
    if (!IN_BROWSER && steam->library) steam_library_close(steam->library);
    array_each (entry, &steam->entries) {
        heap_free(entry->key);
        heap_free(entry->text);
    }
    array_free(&steam->entries);
    heap_free(steam->pretended_player);
    heap_free(steam);
}

void steam_connect(Steam *steam, bool in_game_folder) {
    if (!IN_BROWSER) steam->library = steam_library_open(in_game_folder);
}

void steam_pretend(Steam *steam, const char *player) {
    if (!IN_BROWSER) text_replace(&steam->pretended_player, player);
}

void steam_pump(Steam *steam) {
    if (!IN_BROWSER && steam->library) steam_library_pump(steam->library);
}

const SteamEntries *steam_entries(const Steam *steam) {
    return steam->pretended_player ? &steam->entries : NULL;
}

static SteamEntry *find_entry(const Steam *steam, SteamVerb verb, const char *key) {
    array_each (entry, &steam->entries) {
        if (entry->verb == verb && text_equal(entry->key, key)) return entry;
    }
    return NULL;
}

static void set_entry(Steam *steam, SteamRequest request) {
    SteamEntry *entry = find_entry(steam, request.verb, request.key);
    if (!entry) {
        entry = array_add(&steam->entries);
        *entry = (SteamEntry){request.verb, .key = heap_copy_text(request.key)};
    }
    entry->number = request.number;
    if (request.text) text_replace(&entry->text, request.text);
}

// It knows every name, and each begins at 0.
static void pretend(Steam *steam, SteamRequest request, Bytes *answer) {
    if (request.verb == STEAM_GET_ACHIEVEMENT || request.verb == STEAM_GET_STAT) {
        SteamVerb setter = request.verb == STEAM_GET_STAT ? STEAM_SET_STAT : STEAM_SET_ACHIEVEMENT;
        const SteamEntry *entry = find_entry(steam, setter, request.key);
        bytes_put_double(answer, entry ? entry->number : 0);
        return;
    }
    array_push(answer, 1);
    if (request.verb == STEAM_NAME) {
        bytes_append(answer, steam->pretended_player, strlen(steam->pretended_player));
    } else if (request.verb == STEAM_STORE) {
        array_each (entry, &steam->entries) entry->stored = entry->number, entry->is_stored = true;
    } else if (request.verb != STEAM_RUNNING) {
        set_entry(steam, request);
    }
}

void steam_ask(Steam *steam, SteamRequest request, Bytes *answer) {
    if (IN_BROWSER) return;
    if (steam->pretended_player)
        pretend(steam, request, answer);
    else if (steam->library)
        steam_library_ask(steam->library, request, answer);
}
