// The records of tiles that are no longer as the scene declares them.
#pragma once

#include "games/scenes/stream/watcher.h"

void tiles_write(Buffer *out, Watcher *told, const Level *level);
// A faulty record fails its cursor, and then only the tiles before the fault are changed.
void tiles_read(Cursor *record, Level *level);
