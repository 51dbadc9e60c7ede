// Writes the JSON Schema of a format from the tables that the reader uses, so the two cannot drift apart.
#pragma once

#include "base/buffer.h"

// The formats that have one; ends in NULL.
extern const char *const schema_names[];

void schema_write(Buffer *out, int index);
