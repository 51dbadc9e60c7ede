#include "base/assets.h"

#include "base/text.h"

#include <assert.h>

const Source *asset(const char *name) {
    const Source *file = embedded_assets;
    while (file->name && !text_equal(file->name, name)) {
        file++;
    }
    assert(file->name);
    return file;
}
