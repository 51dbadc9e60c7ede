// The warnings about a package's scenes that need their worlds built.
#pragma once

#include "package/contents.h"

void scenes_check(const Contents *contents, Diagnostics *diagnostics);
