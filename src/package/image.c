#include "package/image.h"

#include "base/maths.h"
#include "base/text.h"

#include <stb_image.h>
#include <stb_image_write.h>

static Image refuse(const Source *file, Diagnostics *diagnostics, const char *reason) {
    if (diagnostics) {
        // The bytes of a picture make no sense as the line under a message.
        Source *named = ARENA_NEW(diagnostics->arena, Source);
        *named = (Source){file->name, file->path, "", 0};
        diagnose(diagnostics, (Place){named, 0}, PROBLEM_IMAGE, reason);
    }
    return (Image){0};
}

Image image_decode(const Source *file, Diagnostics *diagnostics) {
    const stbi_uc *bytes = (const stbi_uc *)file->data;
    Image image = {0};
    // stb reads many more formats, but a package promises only these two.
    if (!text_starts_with(file->data, "\x89PNG") && !text_starts_with(file->data, "\xff\xd8")) {
        return refuse(file, diagnostics, "it is not a PNG or a JPEG; save it as one");
    }
    if (stbi_info_from_memory(bytes, (int)file->size, &image.width, &image.height, NULL) &&
        max_int(image.width, image.height) > MAX_IMAGE_SIDE) {
        return refuse(file, diagnostics,
                      diagnostics ? arena_format(diagnostics->arena, "it is %d x %d pixels, and the limit is %d a side",
                                                 image.width, image.height, MAX_IMAGE_SIDE)
                                  : "");
    }
    image.pixels = stbi_load_from_memory(bytes, (int)file->size, &image.width, &image.height, NULL, 4);
    return image.pixels ? image
                        : refuse(file, diagnostics, "it is damaged or cut short; save it again as a PNG or a JPEG");
}

void image_free(Image *image) {
    stbi_image_free(image->pixels);
    image->pixels = NULL;
}

static void add_to_buffer(void *buffer, void *bytes, int size) {
    buffer_add(buffer, bytes, (size_t)size);
}

void image_encode_png(const Image *image, Buffer *out) {
    stbi_write_png_to_func(add_to_buffer, out, image->width, image->height, 4, image->pixels, 0);
}
