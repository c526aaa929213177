#include "platform/saves.h"

#include "base/text.h"

struct Saves {
    char *folder;
};

Saves *saves_create(const char *folder) {
    Saves *saves = NEW(Saves);
    saves->folder = text_copy(folder ? folder : "/tmp/anchor-saves");
    return saves;
}

void saves_destroy(Saves *saves) {
    free(saves->folder);
    free(saves);
}

const char *saves_folder(Saves *saves) {
    return saves->folder;
}
