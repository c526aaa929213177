#include "render/aseprite.h"

#include "base/text.h"

#include <cJSON.h>

enum { LONGEST_DURATION = 1000000000 };

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool read_int(const cJSON *object, const char *name, int low, int high, int *result,
                     Error *error) {
    double number = cJSON_GetNumberValue(member(object, name));
    if (!(number >= low && number <= high) || number != floor(number)) {
        return fail(error, "needs a whole number from %d to %d as '%s'", low, high, name);
    }
    *result = (int)number;
    return true;
}

static bool read_size(const cJSON *frame, const char *name, Size *size, Error *error) {
    const cJSON *box = member(frame, name);
    return (read_int(box, "w", 0, IMAGE_MAX_SIDE, &size->width, error) &&
            read_int(box, "h", 0, IMAGE_MAX_SIDE, &size->height, error)) ||
           fail(error, "%s in '%s'", error->message, name);
}

static bool read_corner(const cJSON *frame, const char *name, Vec2 *corner, Error *error) {
    const cJSON *box = member(frame, name);
    int x = 0, y = 0;
    if (!read_int(box, "x", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &x, error) ||
        !read_int(box, "y", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &y, error)) {
        return fail(error, "%s in '%s'", error->message, name);
    }
    *corner = vec2((float)x, (float)y);
    return true;
}

static bool read_frame(const cJSON *frame, Aseprite *aseprite, Error *error) {
    if (cJSON_IsTrue(member(frame, "rotated"))) {
        return fail(error, "is rotated, which is not supported; export it without rotation");
    }
    Vec2 place = {0}, offset = {0};
    Size size = {0}, canvas = {0};
    int milliseconds = 0;
    if (!read_corner(frame, "frame", &place, error) || !read_size(frame, "frame", &size, error) ||
        !read_corner(frame, "spriteSourceSize", &offset, error) ||
        !read_size(frame, "sourceSize", &canvas, error) ||
        !read_int(frame, "duration", 1, LONGEST_DURATION, &milliseconds, error)) {
        return false;
    }
    Rect part = {place.x, place.y, (float)size.width, (float)size.height};
    Vec2 middle = vec2((float)canvas.width / 2, (float)canvas.height / 2);
    array_push(&aseprite->pieces, (SheetPiece){part, vec2_sub(offset, middle)});
    array_push(&aseprite->milliseconds, milliseconds);
    aseprite->frame.width = MAX(aseprite->frame.width, canvas.width);
    aseprite->frame.height = MAX(aseprite->frame.height, canvas.height);
    return true;
}

static bool read_direction(const cJSON *object, AsepriteTag *tag, Error *error) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *given = cJSON_GetStringValue(member(object, "direction"));
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        tag->direction = directions[i];
        if (!given || text_equal(given, tag->direction)) return true;
    }
    return fail(error, "has the unknown direction '%s'", given);
}

static bool read_tag(const cJSON *object, Aseprite *aseprite, Error *error) {
    const char *name = cJSON_GetStringValue(member(object, "name"));
    if (!name) return fail(error, "a tag has no name");
    AsepriteTag tag = {0};
    int from = 0, to = 0, last = (int)aseprite->pieces.count - 1;
    if (!read_int(object, "from", 0, last, &from, error) ||
        !read_int(object, "to", from, last, &to, error)) {
        return fail(error, "tag '%s' %s; export every frame, the empty ones too", name,
                    error->message);
    }
    if (!read_direction(object, &tag, error)) {
        return fail(error, "tag '%s' %s", name, error->message);
    }
    const char *repeat = cJSON_GetStringValue(member(object, "repeat")); // Digits in a string.
    long repeats = repeat ? strtol(repeat, NULL, 10) : 0;
    tag.repeats = (int)CLAMP(repeats, 0, UINT16_MAX);
    tag.name = text_copy(name);
    tag.first = from + 1;
    tag.last = to + 1;
    array_push(&aseprite->tags, tag);
    return true;
}

// cJSON walks an object's members in the file's order, so both forms read alike.
static bool read_document(const cJSON *root, Aseprite *aseprite, Error *error) {
    const cJSON *meta = member(root, "meta"), *item;
    cJSON_ArrayForEach(item, member(root, "frames")) {
        if (!read_frame(item, aseprite, error)) {
            return fail(error, "frame %zu %s", aseprite->pieces.count + 1, error->message);
        }
    }
    if (!aseprite->pieces.count) {
        return fail(error, "it has no 'frames'; export it with File > Export Sprite Sheet");
    }
    cJSON_ArrayForEach(item, member(meta, "frameTags")) {
        if (!read_tag(item, aseprite, error)) return false;
    }
    const char *image = cJSON_GetStringValue(member(meta, "image"));
    if (!image) return fail(error, "it names no 'image'; export it with an output file");
    aseprite->image = text_copy(image);
    return true;
}

bool aseprite_parse(Span file, Aseprite *aseprite, Error *error) {
    *aseprite = (Aseprite){0};
    const char *start = file.data, *end = start;
    cJSON *root = cJSON_ParseWithLengthOpts(start, file.size, &end, false);
    if (!root) {
        int line = 1;
        for (const char *at = start; at < end; at++) line += *at == '\n';
        return fail(error, "it is not valid JSON (line %d); name the .json that Aseprite exports",
                    line);
    }
    bool read = read_document(root, aseprite, error);
    cJSON_Delete(root);
    if (!read) aseprite_free(aseprite);
    return read;
}

void aseprite_free(Aseprite *aseprite) {
    array_each (tag, &aseprite->tags) free(tag->name);
    array_free(&aseprite->tags);
    array_free(&aseprite->pieces);
    array_free(&aseprite->milliseconds);
    free(aseprite->image);
    aseprite->image = NULL;
}
