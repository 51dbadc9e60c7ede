#include "app/console.h"
#include "cli/commands.h"

static const Option check_options[] = {
    {"--json", NULL, "Prints the problems as one JSON array, on standard output."},
    {0},
};

static Status check_paths(Arguments *arguments) {
    int count = arguments->operands.count;
    Loaded **all = ARENA_ARRAY(arguments->arena, Loaded *, count);
    Diagnostics found = {.arena = arguments->arena};
    for (int i = 0; i < count; i++) {
        all[i] = library_load(arguments->operands.items[i]);
        for (int d = 0; d < all[i]->diagnostics.list.count; d++) {
            LIST_PUSH(found.arena, found.list, all[i]->diagnostics.list.items[d]);
        }
        found.errors += all[i]->diagnostics.errors;
    }
    Buffer out = {.arena = arguments->arena};
    if (arguments_text(arguments, "--json")) {
        diagnostics_print_json(&found, &out);
    } else {
        console_report(&found);
        for (int i = 0; i < count; i++) {
            if (all[i]->diagnostics.errors == 0) {
                text_add_printable(&out, arguments->operands.items[i]);
                buffer_text(&out, ": ok\n");
            }
        }
    }
    bool printed = console_print(&out);
    for (int i = 0; i < count; i++) {
        library_unload(all[i]);
    }
    return printed && found.errors == 0 ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand check_command = {
    "check",
    "PATH...",
    "Validates packages or single files, and reports every problem with its place.",
    "dedalo check my-game",
    {check_options},
    .run = check_paths,
};
