#include "support/scripted.h"

#include "package/files.h"

#define FOLDER REPOSITORY "/tests/script/game"

static void add_file(Package *package, const char *name) {
    Diagnostics diagnostics = {.arena = &scratch};
    Source *file = file_read(&scratch, path_join(&scratch, FOLDER, name), MAX_FILE_MEGABYTES, &diagnostics);
    assert_non_null(file);
    file->name = file->path = name;
    package_add(&scratch, package, file);
}

Package *scripted_package(const char *script) {
    static const char *const folders[] = {"escenas", "laminas", "acertijos", "sonidos", "scripts"};
    Package *package = ARENA_NEW(&scratch, Package);
    add_file(package, MANIFEST_NAME);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        FileNames names = {0};
        assert_null(folder_list(&scratch, path_join(&scratch, FOLDER, folders[i]), &names));
        for (int n = 0; n < names.count; n++) {
            add_file(package, path_join(&scratch, folders[i], names.items[n]));
        }
    }
    package_add(&scratch, package, source_of("scripts/main.js", script));
    return package;
}

Room *scripted_open(const char *script, Options options) {
    options.seats = max_int(options.seats, 1);
    return room_open(&scratch, cartridge_of(scripted_package(script)), &options);
}

void scripted_wait(Room *room, int ticks) {
    for (int i = 0; i < ticks && !room_outcome(room).over; i++) {
        room_step(room, (Input[MAX_SEATS]){0});
    }
}

const char *scripted_state(Room *room) {
    Buffer text = {.arena = &scratch};
    room_print(room, &text);
    return buffer_string(&text);
}
