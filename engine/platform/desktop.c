#include "platform/desktop.h"

#include "platform/disk.h"
#include "platform/page.h"

#include <SDL.h>

void desktop_languages(Bytes *list) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        if (text_equal(locale->language, "POSIX")) continue;
        char *tag = text_format("%s%s%s,", locale->language, locale->country ? "-" : "",
                                locale->country ? locale->country : "");
        bytes_append(list, tag, strlen(tag));
        free(tag);
    }
    SDL_free(locales);
}

bool url_is_of_the_web(Span url) {
    const char *text = url.data;
    size_t scheme = url.size > 8 && SDL_strncasecmp(text, "https://", 8) == 0  ? 8
                    : url.size > 7 && SDL_strncasecmp(text, "http://", 7) == 0 ? 7
                                                                               : 0;
    return scheme && (uint8_t)text[scheme] > ' ' && !strchr("/\\?#", text[scheme]);
}

// SDL reports a success whether or not the program that it starts on Linux exists.
static bool has_opener(void) {
#ifdef __linux__
    bool found = false;
    for (const char *folder = getenv("PATH"); folder && *folder && !found;) {
        size_t length = strcspn(folder, ":");
        char *path = text_format("%.*s/xdg-open", (int)length, folder);
        found = disk_look(path).kind == DISK_FILE;
        free(path);
        folder += length + (folder[length] == ':');
    }
    return found;
#else
    return true;
#endif
}

// Windows puts the address into a command line, so it keeps no space or quote.
static void escape(Span url, Bytes *escaped) {
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < url.size; i++) {
        uint8_t byte = ((const uint8_t *)url.data)[i];
        if (byte > ' ' && byte < 0x7F && !strchr("\"<>\\^`{|}", byte))
            array_push(escaped, byte);
        else
            bytes_append(escaped, (char[]){'%', digits[byte >> 4], digits[byte & 15]}, 3);
    }
    array_push(escaped, 0);
}

bool desktop_open_url(Span url) {
    Bytes escaped = {0};
    escape(url, &escaped);
    const char *text = (const char *)escaped.items;
    bool opened = IN_BROWSER ? page_open_url(text) : has_opener() && SDL_OpenURL(text) == 0;
    array_free(&escaped);
    return opened;
}
