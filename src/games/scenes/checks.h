// The warnings about a package's scenes that need their worlds built.
#pragma once

#include "package/contents.h"

void scenes_check(const Contents *contents, Diagnostics *diagnostics);

// Whether any of its pieces, zones or actors is left out at some difficulty.
bool scene_varies_with_difficulty(const Scene *scene);
