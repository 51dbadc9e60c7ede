// One entry of a puzzle's `elementos`, read and written.
#pragma once

#include "package/puzzle.h"

// As the file has it.
typedef struct ElementEntry {
    const Json *json;
    int star, figure, colour, card, suit, number;
    NameList shape;
    bool turns;
} ElementEntry;

extern const Type element_type;

// Reports what the tables cannot: one kind, with its own keys, and a shape that is a polyomino.
Element element_from_entry(const Reader *reader, const ElementEntry *entry);

// Adds it as one line of JSON.
void element_write(Buffer *out, const Element *element);
