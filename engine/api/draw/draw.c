#include "api/draw/arguments.h"
#include "api/draw/parts.h"
#include "api/topics.h"

static void release_state(void *state) {
    DrawState *draw = state;
    array_free(&draw->layers);
    array_free(&draw->vertices);
    array_free(&draw->mesh);
    array_free(&draw->line);
    array_free(&draw->lights);
    array_free(&draw->walls);
    array_free(&draw->sight);
    array_free(&draw->icons);
}

void open_draw(lua_State *L) {
    DrawState *state = topic_create(L, TOPIC_DRAW, sizeof *state, release_state);
    state->handle = key_intern(L, "handle");
    state->r = key_intern(L, "r");
    state->g = key_intern(L, "g");
    state->b = key_intern(L, "b");
    state->a = key_intern(L, "a");
    state->spritesheet = key_intern(L, "spritesheet");
    state->frame = key_intern(L, "frame");
    open_layers(L);
    open_shapes(L);
    open_meshes(L);
    open_effects(L);
    open_lights(L);
    open_images(L);
    open_image_files(L);
    open_sprites(L);
    open_sprite_lists(L);
    open_sheet_cutting(L);
    open_fonts(L);
    open_bitmap_fonts(L);
    open_rich_text(L);
    open_shaders(L);
}
