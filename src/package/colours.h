// Colours in files: the 25 base names, a scene's own palette, and #rrggbb.
#pragma once

#include "package/reader.h"

typedef struct Colour {
    Name name;
    uint32_t rgb; // 0xRRGGBB, once resolved
} Colour;

// A scene's `paleta`. Each colour's name is the key of its JSON value.
typedef LIST(Colour) Palette;

extern const Type colour_name_type; // a base name or one of the palette's
extern const Type colour_type;      // the same, or #rrggbb
extern const Type palette_type;

// `palette` may be NULL.
void colour_resolve(const Reader *reader, Colour *colour, const Palette *palette);
