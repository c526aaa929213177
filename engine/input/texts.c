#include "input/texts.h"

#include "input/state.h"

Texts *input_texts(Input *input) {
    return &input->texts;
}

static void add_drop(Texts *texts, DropKind kind) {
    if (texts->drops.count == MAX_WAITING_DROPS) {
        array_free(&texts->drops.items[0].value);
        array_remove(&texts->drops, 0);
    }
    array_push(&texts->drops, (Drop){kind, texts->arriving});
    texts->arriving = (Bytes){0};
}

void texts_apply(Texts *texts, Event event) {
    switch (event.kind) {
    case EVENT_TEXT:
        if (texts->typed.count == MAX_WAITING_CHARACTERS) array_remove(&texts->typed, 0);
        array_push(&texts->typed, (uint32_t)event.code);
        break;
    case EVENT_BYTE:
        if (texts->arriving.count == MAX_EVENT_TEXT) break;
        array_push(&texts->arriving, (uint8_t)event.code);
        break;
    case EVENT_DROP: add_drop(texts, event.x ? DROP_TEXT : DROP_FILE); break;
    default:
        array_free(&texts->composition);
        texts->composition = texts->arriving;
        texts->arriving = (Bytes){0};
        texts->cursor = event.x;
        break;
    }
}

void texts_forget_drops(Texts *texts) {
    array_each (drop, &texts->drops) array_free(&drop->value);
    texts->drops.count = 0;
}

void texts_free(Texts *texts) {
    texts_forget_drops(texts);
    array_free(&texts->drops);
    array_free(&texts->typed);
    array_free(&texts->composition);
    array_free(&texts->arriving);
}
