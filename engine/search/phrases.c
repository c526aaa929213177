#include "search/phrases.h"

#include "search/gesture.h"

#include <ctype.h>

enum { MOST_TELLING = 64 };

static char *word_of(Phrases *phrases, const char *text) {
    size_t start = *text ? below(phrases->random, strlen(text)) : 0, size = 0;
    while (text[start] && !isalnum((unsigned char)text[start])) start++;
    while (start > 0 && isalnum((unsigned char)text[start - 1])) start--;
    while (isalnum((unsigned char)text[start + size])) size++;
    char *word = memory_copy(text + start, size);
    for (size_t i = 0, lowered = below(phrases->random, 4) ? size : 0; i < lowered; i++) {
        word[i] = (char)tolower((unsigned char)word[i]);
    }
    return word;
}

static char *pick_word(Phrases *phrases, const TextList *on_screen) {
    static const char *const awkward[] = {"",
                                          " ",
                                          "0",
                                          "-1",
                                          "1.5",
                                          "99999999999999999999",
                                          "%",
                                          "[(",
                                          "é",
                                          "日本",
                                          "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    size_t choice = below(phrases->random, 20);
    if (choice == 0)
        return text_format("%u",
                           (unsigned)below(phrases->random, below(phrases->random, 2) ? 10 : 1000));
    if (choice < 7 && on_screen->count) {
        return word_of(phrases, on_screen->items[below(phrases->random, on_screen->count)]);
    }
    const TextList *list =
        choice < 13 && phrases->telling.count ? &phrases->telling : phrases->known;
    if (choice == 19 || !list->count)
        return text_copy(awkward[below(phrases->random, COUNT_OF(awkward))]);
    return text_copy(list->items[below(phrases->random, list->count)]);
}

void phrases_make(Phrases *phrases, const TextList *on_screen, char *text, size_t size) {
    memset(text, 0, size);
    for (size_t words = 1 + below(phrases->random, 5) / 2, length = 0; words > 0; words--) {
        char *word = pick_word(phrases, on_screen);
        array_push(&phrases->latest, word);
        if (length + 1 + strlen(word) >= size) return;
        if (length) text[length++] = ' ';
        memcpy(text + length, word, strlen(word) + 1);
        length += strlen(word);
    }
}

void phrases_reward(Phrases *phrases) {
    array_each (word, &phrases->latest) {
        if (phrases->telling.count < MOST_TELLING)
            text_list_add(&phrases->telling, *word);
        else
            text_replace(&phrases->telling.items[below(phrases->random, MOST_TELLING)], *word);
    }
    phrases_forget(phrases);
}

void phrases_forget(Phrases *phrases) {
    text_list_free(&phrases->latest);
}

void phrases_free(Phrases *phrases) {
    text_list_free(&phrases->latest);
    text_list_free(&phrases->telling);
}
