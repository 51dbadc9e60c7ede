// Pixel sprites (laminas/<id>.json): frames drawn as text or cut from a picture, and their animations.
#pragma once

#include "package/colours.h"

enum { MAX_SPRITES = 128, MAX_SPRITE_SIDE = 128, MAX_SPRITE_PIXELS = 4096 * 4096 };

typedef struct Animation {
    const Json *json; // its key is the animation's name
    LIST(int) frames;
    double fps;
    bool loops;
} Animation;

typedef struct Sprite {
    const Json *json;
    int format;
    int width, height;
    Palette palette;
    LIST(NameList) drawings;
    Name image;
    LIST(Animation) animations;

    Names animation_names;
    int frame_count; // 0 if the file is faulty
    uint8_t *pixels; // as in an Image, one frame after another
} Sprite;

extern const Type sprite_type;

// A package's pictures, for sprites to be cut from.
typedef struct Textures {
    Names names;
    LIST(const Source *) files; // NULL for a faulty one
} Textures;

// `pixels_used` counts over a whole package.
Sprite sprite_read(const Reader *reader, const Source *source, const Textures *textures, long long *pixels_used);

// The frame that is showing `seconds` into an animation.
int animation_frame(const Animation *animation, double seconds);
