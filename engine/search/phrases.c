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
    if (choice < 9 && phrases->telling.count) {
        return word_of(phrases,
                       phrases->telling.items[below(phrases->random, phrases->telling.count)]);
    }
    const TextList *list = phrases->known;
    if (choice == 19 || !list->count)
        return text_copy(awkward[below(phrases->random, COUNT_OF(awkward))]);
    return text_copy(list->items[below(phrases->random, list->count)]);
}

static void choose_words(Phrases *phrases, const TextList *on_screen) {
    size_t lots = phrases->telling.count;
    const char *model = lots && below(phrases->random, 3)
                            ? phrases->telling.items[below(phrases->random, lots)]
                            : "";
    while (*model) {
        size_t length = strcspn(model, " ");
        array_push(&phrases->latest, text_format("%.*s", (int)length, model));
        model += length + (model[length] == ' ');
    }
    size_t count = phrases->latest.count;
    if (count && !below(phrases->random, 3))
        return; // It may do more here than where it was learned.
    if (count > 1 || (count && below(phrases->random, 4) == 0)) {
        char **word =
            &phrases->latest
                 .items[below(phrases->random, 4) ? count - 1 : below(phrases->random, count)];
        free(*word);
        *word = pick_word(phrases, on_screen);
        return;
    }
    for (size_t words = count ? 1 : 1 + below(phrases->random, 5) / 2; words > 0; words--)
        array_push(&phrases->latest, pick_word(phrases, on_screen));
}

void phrases_make(Phrases *phrases, const TextList *on_screen, char *text, size_t size) {
    memset(text, 0, size);
    choose_words(phrases, on_screen);
    size_t length = 0;
    array_each (word, &phrases->latest) {
        if (length + 1 + strlen(*word) >= size) break;
        if (length) text[length++] = ' ';
        memcpy(text + length, *word, strlen(*word) + 1);
        length += strlen(*word);
    }
    text_replace(&phrases->whole, text);
}

void phrases_reward(Phrases *phrases) {
    if (!phrases->latest.count) return;
    if (phrases->telling.count < MOST_TELLING)
        text_list_add(&phrases->telling, phrases->whole);
    else
        text_replace(&phrases->telling.items[below(phrases->random, MOST_TELLING)], phrases->whole);
    phrases_forget(phrases);
}

void phrases_forget(Phrases *phrases) {
    text_list_free(&phrases->latest);
}

void phrases_free(Phrases *phrases) {
    text_list_free(&phrases->latest);
    text_list_free(&phrases->telling);
    free(phrases->whole);
}
