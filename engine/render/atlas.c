#include "render/atlas.h"

// Shelves come in steps of this height, so that glyphs of one font share them.
enum { SHELF_STEP = 8 };

static Shelf *find_room(AtlasPage *page, int width, int height) {
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int bottom = 0;
    for (size_t i = 0; i < page->shelves.count; i++) {
        Shelf *shelf = &page->shelves.items[i];
        bool suits = shelf->height >= height && shelf->height <= height + height / 2;
        if (suits && shelf->used_width + width <= ATLAS_SIDE) return shelf;
        bottom += shelf->height;
    }
    if (bottom + height > ATLAS_SIDE) return NULL;
    array_push(&page->shelves, (Shelf){.y = bottom, .height = height});
    return &array_last(&page->shelves);
}

AtlasSpot atlas_add(Atlas *atlas, Gpu *gpu, const Image *image) {
    for (size_t i = 0;; i++) {
        if (i == atlas->count) {
            uint32_t texture = gpu_create_texture(gpu, (Size){ATLAS_SIDE, ATLAS_SIDE}, NULL, false);
            array_push(atlas, (AtlasPage){.texture = texture});
        }
        AtlasPage *page = &atlas->items[i];
        Shelf *shelf = find_room(page, image->width, image->height);
        if (!shelf) continue;
        AtlasSpot spot = {page->texture, shelf->used_width, shelf->y};
        shelf->used_width += image->width;
        shelf->item_count++;
        gpu_write_texture(gpu, spot.texture, spot.x, spot.y, image);
        return spot;
    }
}

Sprite atlas_sprite(AtlasSpot spot, Vec2 size) {
    Vec2 corner = vec2((float)spot.x, (float)spot.y);
    return (Sprite){
        .source = {.texture = spot.texture},
        .from = vec2_scale(corner, 1.0f / ATLAS_SIDE),
        .to = vec2_scale(vec2_add(corner, size), 1.0f / ATLAS_SIDE),
        .size = size,
    };
}

void atlas_remove(Atlas *atlas, AtlasSpot spot) {
    array_each (page, atlas) {
        if (page->texture != spot.texture) continue;
        array_each (shelf, &page->shelves) {
            if (shelf->y == spot.y && --shelf->item_count == 0) shelf->used_width = 0;
        }
        while (page->shelves.count && !array_last(&page->shelves).item_count) page->shelves.count--;
    }
}

void atlas_free(Atlas *atlas, Gpu *gpu) {
    array_each (page, atlas) {
        gpu_delete_texture(gpu, page->texture);
        array_free(&page->shelves);
    }
    array_free(atlas);
}
