#include "render/hud.h"

#include "render/paint.h"
#include "render/shapes.h"
#include "render/state.h"
#include "render/text.h"

void hud_rectangle(Render *render, Vec2 top_left, Vec2 size, uint32_t color) {
    draw_rectangle(&render->hud, (Rect){top_left.x, top_left.y, size.x, size.y}, color, 0);
}

void hud_line(Render *render, Vec2 from, Vec2 to, float width, uint32_t color) {
    draw_capsule(&render->hud, from, to, width / 2, color, 0);
}

void hud_text(Render *render, const char *text, Vec2 top_left, int scale, uint32_t color) {
    if (!render->gpu) return;
    Font *font = font_get(render, render->fonts.hud);
    if (!font) font = font_load_built_in(render, NULL, 1);
    render->fonts.hud = font->handle;

    Layer *hud = &render->hud;
    hud->transform = transform_of(top_left, 0, vec2((float)scale, (float)scale));
    draw_text(hud, font, text, vec2(0, 0), (TextBox){.line_height = HUD_LINE_HEIGHT}, color);
    hud->transform = TRANSFORM_IDENTITY;
}

void hud_present(Render *render, Size window) {
    paint_on_window(&render->hud, window);
}
