#include "package/schema.h"

#include "app/console.h"
#include "cli/commands.h"

static Status print_schema(Arguments *arguments) {
    int index = text_find_word(schema_names, arguments->operands.items[0]);
    if (index < 0) {
        return arguments_complain(arguments, "there is no format \"%s\"; use %s", arguments->operands.items[0],
                                  text_list_words(arguments->arena, schema_names));
    }
    Buffer out = {.arena = arguments->arena};
    schema_write(&out, index);
    return console_print(&out) ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand schema_command = {
    "schema",
    "FORMAT",
    "Prints the JSON Schema of juego, escena, lamina or acertijo, for a text editor to complete keys with.",
    "dedalo schema escena > escena.schema.json",
    {NULL},
    .run = print_schema,
};
