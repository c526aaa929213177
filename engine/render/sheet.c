#include "render/sheet.h"

#include "render/state.h"

// Counts the frames in the image. A last column or row needs its padding too.
static bool cut_up(Sheet *sheet, Image *image, Error *error) {
    if (sheet->pieces) return true;
    sheet->columns = image->width / (sheet->frame.width + sheet->padding);
    sheet->frame_count = sheet->columns * (image->height / (sheet->frame.height + sheet->padding));
    if (sheet->frame_count) return true;
    fail(error, "it is %dx%d pixels, too small for one frame of %dx%d%s", image->width,
         image->height, sheet->frame.width, sheet->frame.height,
         sheet->padding ? " and its padding" : "");
    image_free(image);
    return false;
}

bool sheet_create(Render *render, Image image, Size frame, int padding, Handle *handle,
                  Error *error) {
    Sheet sheet = {.frame = frame, .padding = padding};
    if (!cut_up(&sheet, &image, error)) return false;
    if (!texture_create(render, image, (TextureOptions){0}, &sheet.texture, error)) return false;
    *handle = pool_add(&render->sheets, heap_copy(&sheet, sizeof sheet));
    return true;
}

bool sheet_replace(Render *render, Sheet *sheet, Image image, Error *error) {
    Sheet fresh = *sheet;
    if (!cut_up(&fresh, &image, error)) return false;
    if (!texture_replace(render, texture_get(render, sheet->texture), image, error)) return false;
    *sheet = fresh;
    return true;
}

void sheet_set_pieces(Sheet *sheet, Size frame, const SheetPiece *pieces, size_t count) {
    heap_free(sheet->pieces);
    sheet->pieces = heap_copy(pieces, count * sizeof *pieces);
    sheet->frame = frame;
    sheet->frame_count = (int)count;
}

static void release_sheet(Backend *backend, void *sheet) {
    (void)backend;
    heap_free(((Sheet *)sheet)->pieces);
    heap_free(sheet);
}

void sheet_unload(Render *render, Handle handle) {
    Sheet *sheet = pool_remove(&render->sheets, handle);
    if (!sheet) return;
    texture_unload(render, sheet->texture);
    render_retire(render, release_sheet, sheet);
}

Sheet *sheet_get(const Render *render, Handle handle) {
    return pool_get(&render->sheets, handle);
}
