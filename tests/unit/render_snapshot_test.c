// The renderer under snapshots and fast-forwarding.
#include "base/hash.h"
#include "base/random.h"
#include "base/snapshot.h"
#include "base/text.h"
#include "platform/embedded.h"
#include "platform/window.h"
#include "render/clip.h"
#include "render/effects.h"
#include "render/frame.h"
#include "render/layer_picture.h"
#include "render/paint.h"
#include "render/polyline.h"
#include "render/shapes.h"
#include "render/state.h"
#include "render/text.h"
#include "unit.h"

enum { SIDE = 48, SLOTS = 4, MOVES = 240, RED = 0xFF0000FF, GREEN = 0x00FF00FF };

// A game that does something at random with all that the renderer has. It lies in the heap.
typedef struct {
    Random random;
    int move;
    Handle textures[SLOTS], fonts[SLOTS];
    int64_t shaders[SLOTS];
} Game;

typedef struct {
    Window *window;
    Render *render;
    Layer *layer;
    Game *game;
    ARRAY(Snapshot *) snapshots;
} Rig;

static int rig_open(void **state) {
    Rig *rig = *state = NEW(Rig);
    Error error;
    rig->window = window_create();
    rig->render = render_create();
    rig->game = HEAP_NEW(Game);
    assert_true(window_open(rig->window, true, &error));
    assert_true(render_start(rig->render, (Size){SIDE, SIDE}, window_gl_function, &error));
    rig->layer = layer_named(rig->render, "0");
    return 0;
}

static void free_snapshots(Rig *rig) {
    array_each (snapshot, &rig->snapshots) snapshot_free(*snapshot);
    array_free(&rig->snapshots);
}

static int rig_close(void **state) {
    Rig *rig = *state;
    free_snapshots(rig);
    heap_free(rig->game);
    render_destroy(rig->render);
    window_destroy(rig->window);
    free(rig);
    return 0;
}

static const Snapshot *take(Rig *rig) {
    render_save(rig->render);
    Snapshot *snapshot = snapshot_take(rig->snapshots.count ? array_last(&rig->snapshots) : NULL);
    array_push(&rig->snapshots, snapshot);
    return snapshot;
}

static void restore(Rig *rig, const Snapshot *snapshot) {
    snapshot_restore(snapshot);
    render_restore(rig->render);
}

static uint64_t hash_of(Image image) {
    uint64_t hash = hash_bytes(0, image.pixels, (size_t)image.width * image.height * 4);
    image_free(&image);
    return hash;
}

static uint64_t picture_hash(Render *render) {
    return hash_of(render_read_frame(render)) + (uint64_t)render_draw_calls(render);
}

static Color shown_at(Render *render, int x) {
    Image frame = render_read_frame(render);
    Color color = 0;
    for (int i = 0; i < 4; i++) color = color << 8 | frame.pixels[4 * x + i];
    image_free(&frame);
    return color;
}

static int below(Random *random, int limit) {
    return (int)(random_next(random) % (uint32_t)limit);
}

static Image noise(Random *random, int width, int height) {
    Image image = image_blank(width, height);
    for (int i = 0; i < width * height * 4; i++) image.pixels[i] = (uint8_t)below(random, 256);
    return image;
}

static Span effect_source(int which) {
#define EFFECT(result)                                                                  \
    "in vec2 TexCoord; out vec4 o; uniform sampler2D u_texture, other; uniform float u" \
    " = 0.5; void main() { vec4 a = texture(u_texture, TexCoord), b = texture(other,"   \
    " TexCoord); o = " result "; }"
    const char *source = which ? EFFECT("mix(a, b.gbra, u)") : EFFECT("a.bgra * u + b * 0.25");
    return (Span){source, strlen(source)};
}

static void change_an_asset(Render *render, Game *game) {
    Random *random = &game->random;
    int slot = below(random, SLOTS), choice = below(random, 7), size = 2 + below(random, 20);
    Texture *texture = texture_get(render, game->textures[slot]);
    Shader *shader = shader_get(render, game->shaders[slot]);
    Error error;
    if (choice < 2) {
        texture_unload(render, game->textures[slot]);
        TextureOptions options = {.smooth = size % 4 == 0};
        texture_create(render, noise(random, size, 9), options, &game->textures[slot], &error);
    } else if (choice == 2 && texture) {
        texture_replace(render, texture, noise(random, 7, size), &error);
    } else if (choice == 3) {
        char name[] = {(char)('a' + slot), 0};
        font_unload(render, game->fonts[slot]);
        Span file = embedded_find("font.otf");
        game->fonts[slot] = font_load(render, name, file, 8 + size, size % 3, &error)->handle;
    } else if (choice == 4 && shader) {
        assert_null(shader_recompile(render, shader, effect_source(size % 2)));
    } else if (choice == 5) {
        char *report;
        if (shader) shader_destroy(render, shader);
        game->shaders[slot] =
            shader_create(render, SHADER_EFFECT, effect_source(size % 2), &report)->id;
    } else if (choice == 6) {
        char name[] = {(char)('0' + slot), 0};
        if (slot && size % 5 == 0) layer_destroy(layer_named(render, name));
        layer_reshape(layer_named(render, name), (Size){SIDE >> size % 2, SIDE},
                      (LayerKind)(size % 3), &error);
    }
}

static Layer *any_layer(Render *render, Random *random) {
    return layer_numbered(render, (size_t)below(random, (int)render->layers.count));
}

static void draw_something(Render *render, Game *game, Layer *layer) {
    Random *random = &game->random;
    int slot = below(random, SLOTS), choice = below(random, 18);
    int x = below(random, 4 * SIDE), y = below(random, 4 * SIDE);
    Vec2 place = vec2((float)x / 4, (float)y / 4);
    Color color = random_next(random) | 0x80;
    Texture *texture = texture_get(render, game->textures[slot]);
    Font *font = font_get(render, game->fonts[slot]);
    Shader *shader = shader_get(render, game->shaders[slot]);
    UniformValue amount = uniform_float((float)x / (4 * SIDE));
    if (choice < 3 && texture) {
        // Sizes such as a half put the centres of pixels on the edges of texels.
        float scale = (float)(1 + x % 6) / 4;
        Transform pose = transform_of(place, choice ? 0 : (float)y, vec2(scale, scale));
        draw_sprite(layer, texture_sprite(render, texture), &pose, COLOR_WHITE, 0);
    } else if (choice == 3 && font) {
        draw_text(layer, font, x % 2 ? "Back" : "forth", place, (TextBox){0}, color);
    } else if (choice == 4 && shader) {
        layer_command(layer, (Command){COMMAND_UNIFORM, shader_find_uniform(shader, "u"), shader,
                                       .value = amount});
    } else if (choice == 5 && shader) {
        paint_set_uniform(render, shader, shader_find_uniform(shader, "u"), amount);
    } else if (choice == 6 && shader) {
        SamplerValue sampler = {.canvas = any_layer(render, random)->canvas, .unit = 1};
        layer_command(layer, (Command){COMMAND_SAMPLER, shader_find_uniform(shader, "other"),
                                       shader, .sampler = sampler});
        layer_command(layer, (Command){.type = COMMAND_EFFECT, .shader = shader});
    } else if (choice == 7) {
        paint_from(layer, any_layer(render, random), shader);
    } else if (choice == 8) {
        paint_undo_effect(layer);
    } else if (choice == 9) {
        const Layer *source = any_layer(render, random);
        Transform pose = transform_of(place, (float)y, vec2(0.5f, 0.5f));
        draw_layer_part(layer, source, layer_bounds(source), &pose, color, 0);
    } else if (choice == 10) {
        LinePoint points[] = {{place, 6, color}, {{9, 20}, 2, RED}, {{place.y, place.x}, 9, color}};
        LineStyle style = {.picture = texture ? texture_sprite(render, texture) : NULL};
        draw_polyline(layer, points, COUNT_OF(points), &style);
    } else if (choice == 11) {
        if (clip_pop(layer)) return;
        layer->transform = transform_of(vec2(0, 0), (float)(x % 2) / 4, vec2(1, 1));
        clip_push(layer, (Rect){2, 2, 20 + place.x, 20 + place.y});
        layer->transform = TRANSFORM_IDENTITY;
    } else if (choice == 12) {
        queue_effect(
            layer,
            (Effect){x % 2 ? EFFECT_SHADOW : EFFECT_OUTLINE, color, (float)(y % 14), {2, 1}});
    } else if (choice == 13) {
        Light light = {place, 30, color, 1, 1, .spread = 9, .softness = 2, .shadows = true};
        draw_lighting(layer, 0x808080FF, &light, 1, &(WallList){&(Wall){{20, 10}, {24, 30}}, 1, 1});
    } else {
        draw_triangle(layer, (Vec2[]){place, {place.y, place.x}, {9, 20}}, color, 0);
    }
}

// Some layers are wiped nearly always, and some seldom.
static void draw_and_paint(Render *render, Game *game, int one_in) {
    array_each (layer, &render->layers) {
        for (int i = below(&game->random, 4); i > 0; i--) draw_something(render, game, *layer);
        bool wipe = below(&game->random, 8) >= 1 + 2 * (*layer)->number;
        if (below(&game->random, one_in) == 0) paint_layer(*layer, wipe);
    }
}

// Makes a step or a frame, in any order, and says whether it was a frame.
static bool move(Rig *rig) {
    Render *render = rig->render;
    Game *game = rig->game;
    game->move++;
    if (below(&game->random, 2)) {
        render_begin_step(render);
        if (below(&game->random, 2)) change_an_asset(render, game);
        draw_and_paint(render, game, 4);
        return false;
    }
    render_begin_frame(render);
    draw_and_paint(render, game, 1 + (game->move % 5 == 0));
    for (int i = below(&game->random, 4); i > 0; i--) {
        frame_add_layer(any_layer(render, &game->random), vec2((float)i, 0));
    }
    render_end_frame(render);
    return true;
}

// Plays on in the same way as the straight run, hurried or not, and compares what shows.
static void play_again(Rig *rig, const uint64_t *pictures, int moves, bool hurried) {
    render_set_hurried(rig->render, hurried);
    while (rig->game->move < MOVES && (moves > 0 || hurried)) {
        moves--;
        if (!move(rig) || (hurried && moves > 0)) continue;
        render_set_hurried(rig->render, hurried = false);
        assert_int_equal(picture_hash(rig->render), pictures[rig->game->move]);
    }
}

RIG_TEST(after_any_restore_the_pictures_are_those_of_the_straight_run) {
    Random driver = random_seeded(1);
    for (int seed = 1; seed <= 3; seed++) {
        uint64_t pictures[MOVES + 1];
        render_set_hurried(rig->render, false);
        rig->game->random = random_seeded(seed);
        for (rig->game->move = 0; rig->game->move < MOVES;) {
            if (below(&driver, 6) == 0) take(rig);
            if (move(rig)) pictures[rig->game->move] = picture_hash(rig->render);
        }
        for (int trial = 0; trial < 30; trial++) {
            restore(rig, rig->snapshots.items[below(&driver, (int)rig->snapshots.count)]);
            play_again(rig, pictures, 1 + below(&driver, 24), trial % 2);
            // Another future, which is thrown away with whatever it has put off.
            render_set_hurried(rig->render, trial % 3 == 0);
            random_next(&rig->game->random);
            for (int i = 0; i < 6; i++) move(rig);
        }
        free_snapshots(rig);
    }
}

static void paint_dot(Rig *rig, int x, Color color, bool wipe) {
    render_begin_step(rig->render);
    render_begin_frame(rig->render);
    draw_rectangle(rig->layer, (Rect){(float)x, 0, 1, 1}, color, 0);
    paint_layer(rig->layer, wipe);
    render_end_frame(rig->render);
}

RIG_TEST(only_a_layer_that_keeps_its_pixels_and_changes_is_copied) {
    const Backend *backend = rig->render->backend;
    for (int i = 0; i < 3; i++) {
        paint_dot(rig, 0, RED, true);
        take(rig);
    }
    take(rig);
    assert_int_equal(backend->print_bytes, 0);
    paint_dot(rig, 1, GREEN, false);
    paint_dot(rig, 2, GREEN, false);
    assert_int_equal(backend->print_bytes, SIDE * SIDE * 4);
    assert_true(render_snapshot_bytes(rig->render) > backend->print_bytes);
    free_snapshots(rig);
    assert_int_equal(render_snapshot_bytes(rig->render), 0);
}

RIG_TEST(what_a_discarded_future_loaded_is_released) {
    const Backend *backend = rig->render->backend;
    Error error;
    for (int future = 0; future < 40; future++) {
        // What stays shares a shelf with what goes.
        Handle kept, gone;
        texture_create(rig->render, image_blank(4, 500), (TextureOptions){0}, &kept, &error);
        texture_sprite(rig->render, texture_get(rig->render, kept));
        const Snapshot *before = take(rig);
        texture_create(rig->render, image_blank(500, 500), (TextureOptions){0}, &gone, &error);
        texture_sprite(rig->render, texture_get(rig->render, gone));
        draw_text(rig->layer, font_load_built_in(rig->render, "x", 2), "Gone", vec2(0, 0),
                  (TextBox){0}, RED);
        take(rig);
        restore(rig, before);
        assert_null(texture_get(rig->render, gone));
        assert_true(render_snapshot_bytes(rig->render) > 500 * 500 * 4);
        free_snapshots(rig);
        render_begin_step(rig->render);
        assert_int_equal(render_snapshot_bytes(rig->render), 0);
    }
    assert_int_equal(backend->faces.count, 0);
    assert_int_equal(backend->atlas.count, 1);
    assert_int_equal(backend->atlas.items[0].shelves.count, 1);
}

RIG_TEST(draws_leave_the_heap_alone) {
    paint_dot(rig, 0, RED, true);
    size_t before = heap_used();
    for (int i = 0; i < 10000; i++) draw_circle(rig->layer, vec2(1, 1), 1, RED, 0);
    paint_dot(rig, 0, RED, true);
    assert_int_equal(heap_used(), before);
}

// Smaller than the game, the same, and larger by a fraction.
static void size_window(Rig *rig) {
    int side = SIDE * (2 + rig->game->move / 35 % 3) / 3;
    window_set_size(rig->window, (Size){side, side});
}

// The window is outside the heap, and the renderer measures it when a frame begins.
static void start_again(Rig *rig, const Snapshot *start, bool hurried) {
    rig->game->move = 0;
    size_window(rig);
    render_begin_frame(rig->render);
    restore(rig, start);
    render_set_hurried(rig->render, hurried);
    while (!move(rig)) continue;
}

// The last frame, or in turn what the layers hold by now.
static uint64_t look(Rig *rig) {
    if (rig->game->move % 3) return picture_hash(rig->render);
    return hash_of(render_capture(rig->render));
}

// Steps paint too, so the last frame may be read after its layers have changed.
RIG_TEST(a_picture_read_at_any_moment_of_a_hurried_run_is_that_of_the_straight_run) {
    Random driver = random_seeded(2);
    render_follow_window(rig->render, rig->window);
    for (int seed = 4; seed <= 6; seed++) {
        uint64_t pictures[MOVES + 1];
        rig->game->random = random_seeded(seed);
        rig->game->move = 0;
        const Snapshot *start = take(rig);
        for (start_again(rig, start, false); rig->game->move < MOVES; move(rig)) {
            pictures[rig->game->move] = look(rig);
            size_window(rig);
        }
        for (int one_in = 3; one_in < 30; one_in *= 4) {
            for (start_again(rig, start, true); rig->game->move < MOVES; move(rig)) {
                if (!below(&driver, one_in)) assert_int_equal(look(rig), pictures[rig->game->move]);
                size_window(rig);
            }
        }
        free_snapshots(rig);
    }
}

RIG_TEST(a_hurried_run_that_replaces_a_picture_in_every_frame_paints_only_the_last) {
    Render *render = rig->render;
    Handle handle;
    Error error;
    texture_create(render, image_blank(300, 300), (TextureOptions){0}, &handle, &error);
    render_set_hurried(render, true);
    for (int frame = 0; frame < 100; frame++) {
        render_begin_step(render);
        Image image = image_blank(300, 300);
        memcpy(image.pixels, (uint8_t[]){(uint8_t)frame, 0, 0, 255}, 4);
        Texture *texture = texture_get(render, handle);
        texture_replace(render, texture, image, &error);
        render_begin_frame(render);
        Transform pose = TRANSFORM_IDENTITY;
        draw_sprite(rig->layer, texture_sprite(render, texture), &pose, COLOR_WHITE, 0);
        paint_layer(rig->layer, true);
        render_end_frame(render);
        assert_true(render->backend->texture_bytes < 4 << 20);
    }
    texture_unload(render, handle);
    render_begin_step(render);
    assert_false(rig->layer->canvas->image.texture);
    assert_int_equal(shown_at(render, 0), 99u << 24 | 0xFF);
}

RIG_TEST(hurried_frames_wait_in_bounded_memory_and_keep_their_stains) {
    const Backlog *backlog = &rig->render->backend->backlog;
    Layer *stains = rig->layer, *scene = layer_named(rig->render, "scene");
    render_set_hurried(rig->render, true);
    for (int frame = 0; frame < 400; frame++) {
        if (frame % 100 == 0) paint_dot(rig, frame / 100, RED, false);
        render_begin_frame(rig->render);
        for (int i = 0; i < 1000; i++) draw_rectangle(scene, (Rect){9, 0, 1, 1}, GREEN, 0);
        paint_layer(scene, true);
        render_end_frame(rig->render);
        assert_true(backlog->bytes < 5 << 20);
    }
    assert_false(stains->canvas->image.texture || scene->canvas->image.texture);
    render_set_hurried(rig->render, false);
    for (int x = 0; x < 4; x++) assert_int_equal(shown_at(rig->render, x), RED);
    assert_int_equal(shown_at(rig->render, 9), GREEN);
}

RIG_TEST(beyond_the_budget_the_oldest_stains_stay_as_they_are) {
    enum { WIDE = 4096, FIT = PRINT_BUDGET / (WIDE * WIDE * 4) };
    Error error;
    assert_true(layer_resize(rig->layer, (Size){WIDE, WIDE}, &error));
    for (int i = 0; i <= FIT; i++) {
        draw_rectangle(rig->layer, (Rect){(float)i * WIDE / SIDE, 0, 80, 80}, RED, 0);
        paint_layer(rig->layer, false);
        take(rig);
    }
    paint_dot(rig, 0, RED, false);
    assert_int_equal(rig->render->backend->print_bytes, PRINT_BUDGET);
    for (int i = 0; i < 2; i++) {
        restore(rig, rig->snapshots.items[i]);
        paint_dot(rig, 0, RED, false);
        assert_int_equal(shown_at(rig->render, FIT), i ? 0x000000FF : RED);
    }
}

int main(void) {
    // llvmpipe's quick way to shrink a picture rounds by what it drew before, hurried or not.
    setenv("LP_PERF", "no_rast_linear", true);
    const struct CMUnitTest tests[] = {
        WITH_RIG(after_any_restore_the_pictures_are_those_of_the_straight_run),
        WITH_RIG(only_a_layer_that_keeps_its_pixels_and_changes_is_copied),
        WITH_RIG(what_a_discarded_future_loaded_is_released),
        WITH_RIG(draws_leave_the_heap_alone),
        WITH_RIG(a_picture_read_at_any_moment_of_a_hurried_run_is_that_of_the_straight_run),
        WITH_RIG(a_hurried_run_that_replaces_a_picture_in_every_frame_paints_only_the_last),
        WITH_RIG(hurried_frames_wait_in_bounded_memory_and_keep_their_stains),
        WITH_RIG(beyond_the_budget_the_oldest_stains_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
