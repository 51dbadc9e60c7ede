#include "games/scenes/front/gallery.h"

#include "base/hash.h"

Gallery gallery_build(Arena *arena, const Contents *contents) {
    Gallery gallery = {.contents = contents, .cels = ARENA_ARRAY(arena, Cel *, contents->sprites.count)};
    Art *art = &gallery.art;
    for (int s = 0; s < contents->sprites.count; s++) {
        const Sprite *sprite = &contents->sprites.items[s];
        gallery.cels[s] = ARENA_ARRAY(arena, Cel, sprite->frame_count);
        for (int frame = 0; frame < sprite->frame_count; frame++) {
            gallery.cels[s][frame] = (Cel){art->pixel_count, sprite->width, sprite->height};
            art->pixel_count += sprite->width * sprite->height;
        }
    }
    uint8_t *pixels = arena_alloc(arena, (size_t)art->pixel_count, 4);
    for (int s = 0; s < contents->sprites.count; s++) {
        const Sprite *sprite = &contents->sprites.items[s];
        memcpy(pixels + (size_t)gallery.cels[s][0].offset * 4, sprite->pixels,
               (size_t)(sprite->frame_count * sprite->width * sprite->height) * 4);
    }
    art->pixels = pixels;
    art->textures = contents->textures.files.items;
    art->texture_count = contents->textures.files.count;
    // Equal art has an equal edition, so a restart loads nothing.
    art->edition = hash_bytes(1, pixels, (size_t)art->pixel_count * 4);
    for (int i = 0; i < art->texture_count; i++) {
        art->edition = hash_bytes(art->edition, art->textures[i]->data, art->textures[i]->size);
    }
    return gallery;
}

const Cel *gallery_cel(const Gallery *gallery, const Picture *picture, double seconds) {
    return &gallery->cels[picture->sprite.index][picture_frame(gallery->contents, picture, seconds)];
}

uint32_t gallery_average(const Gallery *gallery, const Cel *cel) {
    uint32_t sums[3] = {0};
    uint32_t count = 0;
    const uint8_t *pixel = gallery->art.pixels + (size_t)cel->offset * 4;
    for (int i = 0; i < cel->width * cel->height; i++, pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] >= 128; channel++) {
            sums[channel] += pixel[channel];
        }
        count += pixel[3] >= 128;
    }
    return count ? sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count : 0;
}
