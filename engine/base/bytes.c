#include "base/bytes.h"

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    if (!size) return;
    array_reserve(bytes, bytes->count + size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
}

void bytes_put_fixed(Bytes *bytes, uint64_t value, int size) {
    for (int i = 0; i < size; i++) array_push(bytes, (uint8_t)(value >> 8 * i));
}

void bytes_put_unsigned(Bytes *bytes, uint64_t value) {
    for (; value >= 0x80; value >>= 7) array_push(bytes, (uint8_t)(value | 0x80));
    array_push(bytes, (uint8_t)value);
}

void bytes_put_signed(Bytes *bytes, int64_t value) {
    uint64_t doubled = (uint64_t)value << 1;
    bytes_put_unsigned(bytes, value < 0 ? ~doubled : doubled);
}

void bytes_put_double(Bytes *bytes, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bytes_put_fixed(bytes, bits, sizeof bits);
}

void bytes_put_span(Bytes *bytes, Span span) {
    bytes_put_unsigned(bytes, span.size);
    bytes_append(bytes, span.data, span.size);
}

Span reader_take(Reader *reader, uint64_t size) {
    if (size > reader->rest.size) *reader = (Reader){.failed = true};
    if (reader->failed || size == 0) return (Span){"", 0};
    Span taken = {reader->rest.data, (size_t)size};
    reader->rest = (Span){(const uint8_t *)taken.data + size, reader->rest.size - taken.size};
    return taken;
}

uint64_t reader_fixed(Reader *reader, int size) {
    Span taken = reader_take(reader, (uint64_t)size);
    uint64_t value = 0;
    for (size_t i = 0; i < taken.size; i++) {
        value |= (uint64_t)((const uint8_t *)taken.data)[i] << 8 * i;
    }
    return value;
}

uint64_t reader_unsigned(Reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = reader_fixed(reader, 1);
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80) return value;
    }
    *reader = (Reader){.failed = true};
    return 0;
}

int64_t reader_signed(Reader *reader) {
    uint64_t value = reader_unsigned(reader);
    return (int64_t)(value & 1 ? ~(value >> 1) : value >> 1);
}

double reader_double(Reader *reader) {
    uint64_t bits = reader_fixed(reader, sizeof bits);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

Span reader_span(Reader *reader) {
    return reader_take(reader, reader_unsigned(reader));
}
