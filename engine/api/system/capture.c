// Saving frames as numbered pictures, or as a video through ffmpeg.
#include "api/system/system.h"
#include "platform/disk.h"
#include "platform/page.h"
#include "platform/process.h"
#include "render/render.h"

typedef struct {
    char *folder;
    int next_frame;
    bool recording;
    Process *encoder; // Outside the heap, as a restore cannot bring a process back.
} Capture;

typedef struct {
    Capture *capture;
    Render *render; // NULL in a headless run, which has no picture.
    const char *folder;
    Image (*take_picture)(Render *);
    const char **command;
} Job;

static void run_job(lua_State *L, Actor *act, Job job) {
    job.capture = topic_state(L, TOPIC_CAPTURE);
    job.render = launch_of(L)->display == DISPLAY_NONE ? NULL : modules_of(L)->render;
    Error error;
    if (!outside_act(L, GATE_CAPTURE, act, &job, &error)) raise_error(L, "%s", error.message);
}

static bool make_folder(void *context, Error *error) {
    const Job *job = context;
    return !job->render || disk_make_folder(job->folder, error);
}

static bool write_png(const Job *job, const char *path, Error *error) {
    Image picture = job->take_picture(job->render);
    bool saved = disk_write_png(path, &picture, error);
    image_free(&picture);
    return saved;
}

static bool write_picture(void *context, Error *error) {
    const Job *job = context;
    if (!job->render) return true;
    char *path = text_format("%s/frame_%06d.png", job->capture->folder, job->capture->next_frame);
    bool saved = write_png(job, path, error);
    free(path);
    return saved;
}

static int close_encoder(Capture *capture) {
    return capture->encoder->input ? process_finish(capture->encoder) : 0;
}

static bool stop_encoder(void *context, Error *error) {
    int status = close_encoder(((Job *)context)->capture);
    return !status || fail(error, "ffmpeg failed with status %d; its message is above", status);
}

// A rewind may have left one running that the game does not know of.
static bool start_encoder(void *context, Error *error) {
    const Job *job = context;
    close_encoder(job->capture);
    return !job->render || process_start(job->command, job->capture->encoder, error);
}

static bool feed_encoder(void *context, Error *error) {
    const Job *job = context;
    if (!job->capture->encoder->input) return true;
    Image picture = render_capture(job->render);
    size_t size = (size_t)picture.width * (size_t)picture.height * 4;
    bool written = fwrite(picture.pixels, size, 1, job->capture->encoder->input) == 1;
    image_free(&picture);
    return written || fail(error, "ffmpeg stopped with status %d", close_encoder(job->capture));
}

static int l_engine_render_setup(lua_State *L) {
    const char *folder = check_path(L, 1);
    run_job(L, make_folder, (Job){.folder = folder});
    Capture *capture = topic_state(L, TOPIC_CAPTURE);
    text_replace(&capture->folder, folder);
    capture->next_frame = 0;
    return 0;
}

static int save_frame(lua_State *L, Image take_picture(Render *)) {
    Capture *capture = topic_state(L, TOPIC_CAPTURE);
    run_job(L, write_picture, (Job){.take_picture = take_picture});
    lua_pushinteger(L, capture->next_frame++);
    return 1;
}

static int l_engine_render_save_frame(lua_State *L) {
    check_started(L);
    const Capture *capture = topic_state(L, TOPIC_CAPTURE);
    if (!capture->folder) raise_error(L, "call engine_render_setup(folder) first");
    return save_frame(L, render_capture);
}

int save_frame_if_set_up(lua_State *L) {
    const Capture *capture = topic_state(L, TOPIC_CAPTURE);
    return capture->folder ? save_frame(L, render_read_frame) : 0;
}

// In `update` the layers wait for the next frame, so there it takes the one that was last shown.
static bool write_snapshot(void *L, Error *error) {
    if (launch_of(L)->display == DISPLAY_NONE) return fail(error, "this run has no picture");
    Job job = {.render = modules_of(L)->render,
               .take_picture = progress_of(L)->drawing ? render_capture : render_read_frame};
    if (!write_png(&job, lua_tostring(L, 1), error)) return false;
    if (IN_BROWSER) page_download(lua_tostring(L, 1));
    return true;
}

static int l_engine_snapshot(lua_State *L) {
    check_path(L, 1);
    check_started(L);
    Error error;
    bool saved = outside_act(L, GATE_CAPTURE, write_snapshot, L, &error);
    lua_pushboolean(L, saved);
    if (!saved) lua_pushstring(L, error.message);
    return saved ? 1 : 2;
}

static int l_engine_record_stop(lua_State *L) {
    Capture *capture = topic_state(L, TOPIC_CAPTURE);
    capture->recording = false;
    run_job(L, stop_encoder, (Job){0});
    return 0;
}

static int l_engine_record_start(lua_State *L) {
    const char *path = check_path(L, 1);
    check_started(L);
    l_engine_record_stop(L);
    Size frame = render_picture_size(modules_of(L)->render);
    const char *size = lua_pushfstring(L, "%dx%d", frame.width, frame.height);
    const char *fit = "scale=1920:1080:flags=neighbor:force_original_aspect_ratio=decrease:"
                      "force_divisible_by=2,pad=1920:1080:-1:-1,setsar=1";
    // The prefix keeps ffmpeg from taking the path for an option or an address.
    const char *output = lua_pushfstring(L, "file:%s", path);
    const char *arguments[] = {
        "ffmpeg",  "-y",          "-loglevel", "error",      "-f",   "rawvideo", "-pixel_format",
        "rgba",    "-video_size", size,        "-framerate", "60",   "-i",       "-",
        "-vf",     fit,           "-c:v",      "libx264",    "-crf", "18",       "-pix_fmt",
        "yuv420p", output,        NULL,
    };
    Capture *capture = topic_state(L, TOPIC_CAPTURE);
    run_job(L, start_encoder, (Job){.command = arguments});
    capture->recording = true;
    return 0;
}

static int l_engine_record_frame(lua_State *L) {
    Capture *capture = topic_state(L, TOPIC_CAPTURE);
    if (!capture->recording) raise_error(L, "call engine_record_start(path) first");
    run_job(L, feed_encoder, (Job){0});
    return 0;
}

static void release_capture(void *state) {
    Capture *capture = state;
    close_encoder(capture);
    free(capture->encoder);
    heap_free(capture->folder);
}

void open_capture(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(engine_render_setup),
        BINDING(engine_render_save_frame),
        BINDING(engine_record_start),
        BINDING(engine_record_frame),
        BINDING(engine_record_stop),
        BINDING(engine_snapshot),
        {0},
    };
    Capture *capture = topic_create(L, TOPIC_CAPTURE, sizeof *capture, release_capture);
    capture->encoder = NEW(Process);
    define_globals(L, functions);
}
