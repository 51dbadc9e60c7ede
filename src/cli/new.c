#include "app/console.h"
#include "base/assets.h"
#include "cli/commands.h"
#include "platform/system.h"

static const Option new_options[] = {
    {"--template", "NAME", "basica (default), plataformas-2d, cenital, hibrido, or a bundled game such as laberinto."},
    {0},
};

static bool copy_file(Arena *arena, const Source *file, const char *folder) {
    const char *path = path_join(arena, folder, file->name);
    const char *failure = file_create(path, file->data, file->size);
    if (failure) {
        console_say("cannot create \"%s\": %s", path, failure);
    }
    return !failure;
}

static bool copy_package(Arena *arena, const Package *package, const char *folder) {
    bool has_scripts = false;
    for (int i = 0; i < package->files.count; i++) {
        if (!copy_file(arena, package->files.items[i], folder)) {
            return false;
        }
        has_scripts |= text_starts_with(package->files.items[i]->name, "scripts/");
    }
    // With these two, a text editor completes and checks the scripts.
    return !has_scripts ||
           (copy_file(arena, asset("dedalo.d.ts"), folder) && copy_file(arena, asset("jsconfig.json"), folder));
}

// A folder that has only hidden files, such as .git, is as good as empty.
static bool is_free(Arena *arena, const char *folder) {
    FileNames names;
    bool is_free = !folder_list(arena, folder, &names) || !path_exists(folder);
    for (int i = 0; i < names.count; i++) {
        is_free &= names.items[i][0] == '.';
    }
    return is_free;
}

static Status copy_template(Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *folder = arguments->operands.items[0];
    const char *name = arguments_text(arguments, "--template") ? arguments_text(arguments, "--template") : "basica";
    const char *source = library_find(arena, name);
    if (!source && !library_names(arena)[0]) {
        console_say("the templates are missing: they belong in %sdata/templates", system_program_folder());
        return STATUS_FAILED;
    }
    if (!source) {
        return arguments_complain(arguments, "--template: there is no \"%s\"; use %s", name,
                                  text_list_words(arena, library_names(arena)));
    }
    if (!is_free(arena, folder)) {
        console_say("\"%s\" already exists and is not an empty folder; nothing was written. Choose another name",
                    folder);
        return STATUS_FAILED;
    }
    Diagnostics diagnostics = {.arena = arena};
    Folder template = folder_read(arena, source, &diagnostics);
    console_report(&diagnostics);
    if (diagnostics.errors > 0 || !copy_package(arena, &template.package, folder)) {
        return STATUS_FAILED;
    }
    console_say("created \"%s\" from %s. Play it with `dedalo play`, and edit its files as you do", folder,
                path_name(source));
    return STATUS_DONE;
}

const Subcommand new_command = {
    "new",
    "DIR",
    "Starts a game by copying a template. It never overwrites.",
    "dedalo new my-game --template cenital",
    {new_options},
    .run = copy_template,
};
