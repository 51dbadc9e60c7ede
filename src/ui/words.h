// The screens' text in one language. Each file of assets/words/ gives its keys in all three.
#pragma once

#include "base/names.h"
#include "base/text.h"

typedef struct Words {
    Language language;
    const struct WordTable {
        Names keys;
        LIST(const char *) texts;
    } * table;
} Words;

Words words_load(Arena *arena, Language language);
// A key that has no text stands for itself.
const char *words_find(const Words *words, const char *key);
