// What a search types: words from the game's code and its screen, and now and then what breaks a
// careless text field.
#pragma once
#include "base/random.h"
#include "base/text.h"

// Set the first two, and leave the rest zero.
typedef struct {
    Random *random;
    const TextList *known;
    TextList latest; // The words of the latest phrase.
    char *whole;
    TextList telling; // Phrases that have shown something new.
} Phrases;

// Writes whole characters, and a zero in every byte that is left.
void phrases_make(Phrases *phrases, const TextList *on_screen, char *text, size_t size);

// The latest phrase has shown something new, or else is no longer the latest thing done.
void phrases_reward(Phrases *phrases);
void phrases_forget(Phrases *phrases);

void phrases_free(Phrases *phrases);
