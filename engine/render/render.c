#include "render/render.h"

#include "render/hud.h"

struct Render {
    Size game;
};

Render *render_create(void) {
    return NEW(Render);
}
void render_destroy(Render *render) {
    free(render);
}
bool render_start(Render *render, Size game, GlLoader *loader, Error *error) {
    (void)loader, (void)error;
    render->game = game;
    return true;
}
void render_begin_step(Render *render) {
    (void)render;
}
void render_begin_frame(Render *render) {
    (void)render;
}
void render_end_frame(Render *render) {
    (void)render;
}
void render_present(Render *render, Viewport viewport) {
    (void)render, (void)viewport;
}
Image render_read_frame(Render *render) {
    return image_blank(render->game.width, render->game.height);
}
Image render_capture(Render *render) {
    return render_read_frame(render);
}
int render_draw_calls(const Render *render) {
    (void)render;
    return 0;
}
void hud_rectangle(Render *render, Vec2 top_left, Vec2 size, uint32_t color) {
    (void)render, (void)top_left, (void)size, (void)color;
}
void hud_line(Render *render, Vec2 from, Vec2 to, float width, uint32_t color) {
    (void)render, (void)from, (void)to, (void)width, (void)color;
}
void hud_text(Render *render, const char *text, Vec2 top_left, int scale, uint32_t color) {
    (void)render, (void)text, (void)top_left, (void)scale, (void)color;
}
void hud_present(Render *render, Size window) {
    (void)render, (void)window;
}
