// Reads a scene, and checks what the tables of keys cannot: names, references and totals.
#pragma once

#include "package/contents.h"

// The package's sprites, pictures and moulds must be in `contents` already.
Scene scene_read(const Reader *reader, const Contents *contents, const Source *source);

// Reads one part of a scene that has been read, as a script gives it: a value of one of scene_format.h's types, or a
// Colour. `what` names it in messages.
void scene_read_part(const Reader *reader, const Contents *contents, const Scene *scene, Json *json, const Type *type,
                     const char *what, void *out);

// Covers the moulds that no scene uses, which are there for scripts.
void check_mould_references(const Reader *reader, const Contents *contents);
