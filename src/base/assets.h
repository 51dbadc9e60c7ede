// The files that the build embeds in the program: shaders, translations, sounds and the typeface.
#pragma once

#include "base/source.h"

// Written by cmake/embed.cmake. It ends in one with no name. A `path` is such as "words/shell.json".
extern const Source embedded_assets[];

// By file name, without its folder. The name must be one of them.
const Source *asset(const char *name);
