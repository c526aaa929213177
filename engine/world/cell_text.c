#include "world/cell_text.h"

#include "base/bytes.h"

#include <zlib.h>

#define BLANKS " \t\r\n"

static bool check_count(size_t found, size_t count, Error *error) {
    if (found > count) return fail(error, "it has more than the %zu cells of its size", count);
    return found == count || fail(error, "it has only %zu of its %zu cells", found, count);
}

static const char *skip_blanks(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n') text++;
    return text;
}

bool cells_from_csv(const char *text, Cell *cells, size_t count, Error *error) {
    size_t found = 0;
    for (text = skip_blanks(text); *text && found <= count; found++) {
        const char *start = text;
        uint64_t value = 0;
        while (*text >= '0' && *text <= '9' && value <= UINT32_MAX) {
            value = value * 10 + (uint64_t)(*text++ - '0');
        }
        bool is_number = text > start && value <= UINT32_MAX;
        text = skip_blanks(text);
        if (!is_number || (*text && *text != ',')) {
            return fail(error, "cell %zu of its CSV is '%.*s', which is not a tile's number",
                        found + 1, (int)MIN(strcspn(start, ","), 20), start);
        }
        if (found < count) cells[found] = (Cell)value;
        if (*text) text = skip_blanks(text + 1);
    }
    return check_count(found, count, error);
}

static int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

static bool decode_base64(const char *text, Bytes *bytes, Error *error) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (text = skip_blanks(text); base64_digit(*text) >= 0; text = skip_blanks(text + 1)) {
        bits = bits << 6 | (uint32_t)base64_digit(*text);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        array_push(bytes, (uint8_t)(bits >> bit_count));
    }
    return !text[strspn(text, "=" BLANKS)] || fail(error, "its base64 text is damaged");
}

// Replaces the bytes with what they unpack to, but stops soon after `expected` of them.
static bool unpack(Bytes *bytes, size_t expected, Error *error) {
    enum { EITHER_HEADER = MAX_WBITS + 32 };
    Bytes unpacked = {0};
    array_reserve(&unpacked, expected + sizeof(Cell));
    z_stream stream = {.next_in = bytes->items,
                       .avail_in = (uInt)bytes->count,
                       .next_out = unpacked.items,
                       .avail_out = (uInt)(expected + sizeof(Cell))};
    bool ended =
        inflateInit2(&stream, EITHER_HEADER) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    unpacked.count = stream.total_out;
    inflateEnd(&stream);
    array_free(bytes);
    *bytes = unpacked;
    return ended || !stream.avail_out || fail(error, "its compressed data is damaged or cut short");
}

bool cells_from_base64(const char *text, bool compressed, Cell *cells, size_t count, Error *error) {
    Bytes bytes = {0};
    bool ok = decode_base64(text, &bytes, error) &&
              (!compressed || unpack(&bytes, count * sizeof(Cell), error)) &&
              check_count(bytes.count / sizeof(Cell), count, error);
    Reader reader = {.rest = bytes_span(&bytes)};
    for (size_t i = 0; ok && i < count; i++) cells[i] = (Cell)reader_fixed(&reader, sizeof(Cell));
    array_free(&bytes);
    return ok;
}
