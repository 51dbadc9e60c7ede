// A package's sprites and textures, arranged for a frame.
#pragma once

#include "frame/frame.h"
#include "package/contents.h"

typedef struct Gallery {
    const Contents *contents;
    Art art;
    Cel **cels; // for each sprite, its frames
} Gallery;

Gallery gallery_build(Arena *arena, const Contents *contents);

const Cel *gallery_cel(const Gallery *gallery, const Picture *picture, double seconds);
// The mean colour of the pixels that are not clear.
uint32_t gallery_average(const Gallery *gallery, const Cel *cel);
