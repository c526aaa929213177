#include "api/core/signature.h"

#include "base/text.h"
#include "platform/embedded.h"

Span signature_find(const char *name) {
    if (!name) return (Span){"", 0};
    char *opening = text_format("\nfunction %s(", name);
    const char *found = NULL;
    for (const EmbeddedFile *file = embedded_files; file->name && !found; file++) {
        if (text_starts_with(file->name, "types/")) found = strstr(file->contents.data, opening);
    }
    free(opening);
    if (!found) return (Span){"", 0};
    found += strlen("\nfunction ");
    return (Span){found, strcspn(found, ")") + 1};
}

Span signature_parameter(Span signature, int number) {
    const char *at = signature.data, *end = at + signature.size;
    at += strcspn(at, "(");
    for (; at < end; number--) {
        at += strspn(at, "(, \n");
        size_t length = strcspn(at, ",)\n");
        if (number == 1 || length == 0) return (Span){at, length};
        at += length;
    }
    return (Span){"", 0};
}
