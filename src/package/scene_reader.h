// Reads a scene, and checks what the tables of keys cannot: names, references and totals.
#pragma once

#include "package/contents.h"

// The package's sprites, pictures and moulds must be in `contents` already.
Scene scene_read(const Reader *reader, const Contents *contents, const Source *source);

// Covers the moulds that no scene uses, which are there for scripts.
void check_mould_references(const Reader *reader, const Contents *contents);
