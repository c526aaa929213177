#include "gate/files/file_stream.h"

#include "platform/program.h"

#include <errno.h>

#ifdef _WIN32
#define fseeko _fseeki64
#define ftello _ftelli64
#endif

enum { WINDOW_SIZE = 32 << 10 };

struct FileStream {
    Witness *witness;
    FileView *view;
    File *file; // It has this or a channel.
    Channel *channel;
    bool reads, writes, appends, crlf;
    bool is_unbuffered;
    bool at_end; // It has appended, so its position is wherever the file ends.
    DiskError read_error;
    int64_t position, before_getc;

    // The bytes that were read last.
    Bytes window;
    int64_t window_at;
    const uint64_t *changes; // The file's.
    uint64_t changes_seen;
};

static bool succeeded(DiskError error) {
    if (error) errno = error;
    return !error;
}

static FileStream *create(Witness *witness, FileView *view, File *file, Channel *channel,
                          const char *mode) {
    FileStream *stream = HEAP_NEW(FileStream);
    *stream = (FileStream){
        .witness = witness,
        .view = view,
        .file = file,
        .channel = channel,
        .reads = *mode == 'r' || mode[1] == '+',
        .writes = *mode != 'r' || mode[1] == '+',
        .appends = *mode == 'a',
        .position = file && *mode == 'a' && mode[1] != '+' ? file_size_seen(view, file) : 0,
        .changes = file ? file_changes(file) : &stream->changes_seen,
    };
    return stream;
}

static FileStream *open_channel(FileView *view, Witness *witness, ChannelKind kind,
                                const char *name, const char *mode) {
    DiskError error;
    file_view_settle(view);
    Channel *channel = channel_open(witness, kind, name, mode, &error);
    return succeeded(error) ? create(witness, view, NULL, channel, mode) : NULL;
}

FileStream *file_stream_open(FileView *view, Witness *witness, const char *path, const char *mode,
                             bool crlf) {
    File *file = NULL;
    if (!witness->for_tool && !succeeded(file_view_open(view, path, mode, &file))) return NULL;
    if (!file) return open_channel(view, witness, CHANNEL_FILE, path, mode);
    FileStream *stream = create(witness, view, file, NULL, mode);
    stream->crlf = crlf && !strchr(mode, 'b');
    return stream;
}

FileStream *file_stream_open_temporary(FileView *view, Witness *witness) {
    if (witness->for_tool) return open_channel(view, witness, CHANNEL_TEMPORARY, "", "w+");
    return create(witness, view, file_view_open_unnamed(view), NULL, "w+");
}

FileStream *file_stream_open_command(FileView *view, Witness *witness, const char *command,
                                     const char *mode) {
    return open_channel(view, witness, CHANNEL_COMMAND, command, mode);
}

// What a game prints teaches it nothing, and a replay should print it too.
FileStream *file_stream_open_standard(Witness *witness, FILE *standard) {
    bool is_input = standard == stdin;
    Channel *channel = channel_borrow(witness, standard, is_input ? "standard input" : NULL);
    return create(witness, NULL, NULL, channel, is_input ? "r" : "w");
}

Ending file_stream_close(FileStream *stream) {
    Ending ending = 0;
    if (stream->channel) ending = channel_close(stream->channel);
    if (stream->file && stream->writes) ending = -file_flush(stream->view, stream->file);
    if (stream->file) file_close(stream->file);
    array_free(&stream->window);
    heap_free(stream);
    return ending;
}

// The stream of C to use as it is, if there is one.
static FILE *plain(const FileStream *stream) {
    return stream->channel && !channel_is_gated(stream->channel) ? channel_stream(stream->channel)
                                                                 : NULL;
}

static bool plain_succeeded(bool ok) {
    return ok || succeeded(disk_last_error());
}

// A tool's file may have been closed by a future that was then discarded.
static bool is_usable(const FileStream *stream) {
    return stream->file || channel_is_gated(stream->channel);
}

static void find_position(FileStream *stream) {
    if (stream->at_end && stream->file)
        stream->position = file_size_seen(stream->view, stream->file);
    stream->at_end = false;
}

// How many bytes the window has from the position on. It moves there if it has none.
static size_t fill_window(FileStream *stream) {
    uint64_t into = (uint64_t)(stream->position - stream->window_at);
    if (into < stream->window.count && *stream->changes == stream->changes_seen) {
        return stream->window.count - (size_t)into;
    }
    DiskError error = DISK_NOT_OPEN;
    stream->window.count = 0;
    if (stream->reads && is_usable(stream)) {
        find_position(stream);
        error = stream->file ? file_read(stream->view, stream->file, stream->position, WINDOW_SIZE,
                                         &stream->window)
                             : channel_read(stream->channel, stream->position, &stream->window);
    }
    if (error) stream->read_error = error;
    stream->window_at = stream->position;
    stream->changes_seen = *stream->changes;
    return stream->window.count;
}

static const uint8_t *next_byte(const FileStream *stream) {
    return stream->window.items + (stream->position - stream->window_at);
}

static void note_plain_error(FileStream *stream, FILE *real) {
    if (ferror(real)) stream->read_error = disk_last_error();
}

int file_stream_getc(FileStream *stream) {
    FILE *real = plain(stream);
    if (real) {
        int c = getc(real);
        if (c == EOF) note_plain_error(stream, real);
        return c;
    }
    if (!fill_window(stream)) return EOF;
    int c = *next_byte(stream);
    stream->before_getc = stream->position++;
    if (c != '\r' || !stream->crlf || !fill_window(stream) || *next_byte(stream) != '\n') return c;
    stream->position++;
    return '\n';
}

void file_stream_ungetc(FileStream *stream, int c) {
    FILE *real = plain(stream);
    if (real)
        ungetc(c, real);
    else if (c != EOF)
        stream->position = stream->before_getc;
}

size_t file_stream_read(FileStream *stream, void *data, size_t size) {
    FILE *real = plain(stream);
    uint8_t *out = data;
    size_t done = 0, count;
    if (real) {
        done = fread(data, 1, size, real);
        note_plain_error(stream, real);
    } else if (stream->crlf) {
        for (int c; done < size && (c = file_stream_getc(stream)) != EOF;) out[done++] = (uint8_t)c;
    } else {
        for (; done < size && (count = fill_window(stream)); done += count) {
            count = MIN(count, size - done);
            memcpy(out + done, next_byte(stream), count);
            stream->position += (int64_t)count;
        }
    }
    return done;
}

DiskError file_stream_read_all(FileStream *stream, Bytes *contents) {
    file_stream_clear_error(stream);
    for (size_t count = 1; count; contents->count += count) {
        if (contents->count > MAX_FILE_SIZE) return DISK_TOO_LARGE;
        array_reserve(contents, contents->count + WINDOW_SIZE);
        count = file_stream_read(stream, contents->items + contents->count, WINDOW_SIZE);
    }
    return stream->read_error;
}

static DiskError write_bytes(FileStream *stream, Span data) {
    DiskError error =
        file_write(stream->view, stream->file, stream->appends ? DISK_END : stream->position, data);
    if (!error && stream->is_unbuffered) error = file_flush(stream->view, stream->file);
    if (error || !data.size) return error;
    stream->position += (int64_t)data.size;
    stream->at_end = stream->appends;
    return 0;
}

static DiskError write_with_crlf(FileStream *stream, Span data) {
    Bytes lines = {0};
    for (const char *c = data.data; c < (const char *)data.data + data.size; c++) {
        if (*c == '\n') array_push(&lines, '\r');
        array_push(&lines, (uint8_t)*c);
    }
    DiskError error = write_bytes(stream, bytes_span(&lines));
    array_free(&lines);
    return error;
}

bool file_stream_write(FileStream *stream, Span data) {
    FILE *real = plain(stream);
    const Witness *witness = stream->witness;
    if (real && !stream->view && !witness->for_tool && gate_is_repeating(witness->gate))
        return true;
    if (real) return plain_succeeded(fwrite(data.data, 1, data.size, real) == data.size);
    if (!data.size) return true;
    if (!stream->writes || !is_usable(stream)) return succeeded(DISK_NOT_OPEN);
    if (stream->channel) return succeeded(channel_write(stream->channel, data));
    return succeeded(stream->crlf ? write_with_crlf(stream, data) : write_bytes(stream, data));
}

bool file_stream_flush(FileStream *stream) {
    FILE *real = plain(stream);
    if (real) return plain_succeeded(fflush(real) == 0);
    if (!stream->writes || !is_usable(stream)) return true;
    find_position(stream);
    return succeeded(stream->file ? file_flush(stream->view, stream->file)
                                  : channel_flush(stream->channel));
}

bool file_stream_seek(FileStream *stream, int64_t offset, int whence) {
    const int64_t farthest = (int64_t)1 << 60;
    FILE *real = plain(stream);
    if (real) return plain_succeeded(fseeko(real, offset, whence) == 0);
    if (!is_usable(stream)) return succeeded(DISK_NOT_OPEN);
    if (offset < -farthest || offset > farthest) return succeeded(DISK_INVALID);
    if (whence == SEEK_CUR) find_position(stream);
    if (whence == SEEK_CUR) offset += stream->position;
    if (stream->channel) {
        offset = channel_seek(stream->channel, offset, whence == SEEK_END ? SEEK_END : SEEK_SET);
        if (offset < 0) return succeeded((DiskError)(-(uint64_t)offset & 0xFF));
        stream->window.count = 0;
    } else if (whence == SEEK_END) {
        offset += file_size(stream->view, stream->file);
    }
    if (offset < 0 || offset > farthest) return succeeded(DISK_INVALID);
    if (whence != SEEK_CUR) stream->window.count = 0; // To see what others have written since.
    stream->position = offset;
    stream->at_end = false;
    return true;
}

int64_t file_stream_tell(FileStream *stream) {
    FILE *real = plain(stream);
    return real ? ftello(real) : stream->position;
}

bool file_stream_set_buffer(FileStream *stream, int mode, size_t size) {
    FILE *real = stream->channel ? channel_stream(stream->channel) : NULL;
    stream->is_unbuffered = mode != _IOFBF;
    bool set = !real || setvbuf(real, NULL, mode == _IOLBF ? BUFFER_BY_LINE : mode, size) == 0;
    return !plain(stream) || plain_succeeded(set);
}

bool file_stream_failed(const FileStream *stream) {
    return !succeeded(stream->read_error);
}

void file_stream_clear_error(FileStream *stream) {
    FILE *real = plain(stream);
    if (real) clearerr(real);
    stream->read_error = 0;
}
