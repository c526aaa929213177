// Text from the player that outlasts a step: what waits for the game to take it, and what an input
// method has yet to finish. Of what is never taken, only the latest is kept.
#pragma once
#include "base/bytes.h"
#include "input/input.h"

enum { MAX_WAITING_CHARACTERS = 4096, MAX_WAITING_DROPS = 1024 };

typedef struct {
    DropKind kind;
    Bytes value;
} Drop;

typedef struct {
    Codepoints typed;
    ARRAY(Drop) drops;
    Bytes composition;
    int32_t cursor;
    Bytes arriving; // For the next event that has a text.
} Texts;

Texts *input_texts(Input *input);
void texts_forget_drops(Texts *texts);
