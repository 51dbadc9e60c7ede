#include "ui/words.h"

#include "base/assets.h"
#include "base/json.h"

Words words_load(Arena *arena, Language language) {
    struct WordTable *table = ARENA_NEW(arena, struct WordTable);
    table->keys.arena = arena;
    for (const Source *file = embedded_assets; file->name; file++) {
        if (!text_starts_with(file->path, "words/")) {
            continue;
        }
        for (const Json *word = json_parse(arena, file, &(Diagnostics){.arena = arena})->first; word;
             word = word->next) {
            const Json *text = json_member(word, language_names[language]);
            names_add(&table->keys, word->key, table->texts.count);
            LIST_PUSH(arena, table->texts, text ? text->string : NULL);
        }
    }
    return (Words){language, table};
}

const char *words_find(const Words *words, const char *key) {
    int index = names_find(&words->table->keys, key);
    return index < 0 ? key : words->table->texts.items[index];
}
