// Fills a package from the disk, and notices when what it read has changed.
#pragma once

#include "package/files.h"
#include "package/package.h"

typedef struct Folder {
    Package package;
    const char *named_file; // if the path was one of the package's files, its name there
    uint64_t files_stamp;   // differs between two readings if a file was saved, added or removed
    FileNames watched;
    uint64_t watched_stamp;
} Folder;

// `path` is a package's folder, one of its files, or a lone file. What cannot be read is reported and left out.
Folder folder_read(Arena *arena, const char *path, Diagnostics *diagnostics);

// Whether reading again could give something else. It only asks for times, and allocates nothing.
bool folder_has_changed(const Folder *folder);
