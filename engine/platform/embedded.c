#include "platform/embedded.h"

#include "base/text.h"

Span embedded_find(const char *name) {
    const EmbeddedFile *file = embedded_files;
    while (file->name && !text_equal(file->name, name)) file++;
    return file->contents;
}
