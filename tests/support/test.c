#include "support/test.h"

Arena scratch;

int free_scratch(void **state) {
    (void)state;
    arena_free(&scratch);
    return 0;
}

void check_between(double value, double low, double high, const char *what, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.9g, not from %.9g to %.9g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("no \"%s\" in:\n%.900s\n", part, text);
        _fail(file, line);
    }
}

char *quoted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(&scratch, format, arguments);
    va_end(arguments);
    for (char *at = text; (at = strchr(at, '\''));) {
        *at = '"';
    }
    return text;
}

Source *source_of(const char *name, const char *text) {
    Source *source = ARENA_NEW(&scratch, Source);
    *source = (Source){name, name, text, strlen(text)};
    return source;
}

Package *package_of(const char *const *files) {
    Package *package = ARENA_NEW(&scratch, Package);
    for (; *files; files += 2) {
        package_add(&scratch, package, source_of(files[0], quoted("%s", files[1])));
    }
    return package;
}

const char *report_of(const Package *package) {
    Diagnostics diagnostics = {.arena = &scratch};
    Buffer text = {.arena = &scratch};
    cartridge_load(&scratch, package, &diagnostics);
    diagnostics_print(&diagnostics, &text);
    return buffer_string(&text);
}

Cartridge cartridge_of(const Package *package) {
    Cartridge cartridge = cartridge_load(&scratch, package, &(Diagnostics){.arena = &scratch});
    if (!cartridge.game) {
        fail_msg("%s", report_of(package));
    }
    return cartridge;
}
