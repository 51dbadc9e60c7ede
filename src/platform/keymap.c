#include "platform/keymap.h"

#include "base/text.h"

#include <SDL3/SDL.h>
#include <stdio.h>

#define AT(name) SDL_SCANCODE_##name
// clang-format off
const Keymap default_keymap = {{
    AT(A),    AT(D),     AT(W),    AT(S),    AT(SPACE),  AT(F),        AT(LSHIFT),  AT(Q),     AT(E),
    AT(LEFT), AT(RIGHT), AT(UP),   AT(DOWN), AT(RETURN), AT(RSHIFT),   AT(RCTRL),   AT(COMMA), AT(PERIOD),
    AT(J),    AT(L),     AT(I),    AT(K),    AT(H),      AT(Y),        AT(N),       AT(U),     AT(O),
    AT(KP_4), AT(KP_6),  AT(KP_8), AT(KP_5), AT(KP_0),   AT(KP_ENTER), AT(KP_PLUS), AT(KP_7),  AT(KP_9),
    AT(P), AT(F5), AT(F11), AT(V), AT(TAB), AT(C), AT(Z), AT(X), AT(R),
}};

static const struct {
    SDL_Scancode scancode;
    const char *label;
} own_labels[] = {
    {AT(LEFT), "←"}, {AT(RIGHT), "→"}, {AT(UP), "↑"}, {AT(DOWN), "↓"}, {AT(SPACE), "key.space"}, {AT(RETURN), "key.enter"},
    {AT(LSHIFT), "key.left-shift"}, {AT(RSHIFT), "key.right-shift"}, {AT(LCTRL), "key.left-control"}, {AT(RCTRL), "key.right-control"},
};
// clang-format on

int keymap_find(const Keymap *keymap, int scancode) {
    int binding = BINDING_COUNT - 1;
    while (binding >= 0 && keymap->scancodes[binding] != scancode) {
        binding--;
    }
    return binding;
}

bool keymap_bind(Keymap *keymap, int binding, int scancode) {
    // A key that its name does not lead back to could not be saved.
    if (scancode == AT(ESCAPE) || scancode == AT(UNKNOWN) || scancode_named(scancode_name(scancode)) != scancode) {
        return false;
    }
    int other = keymap_find(keymap, scancode);
    if (other >= 0) {
        keymap->scancodes[other] = keymap->scancodes[binding];
    }
    keymap->scancodes[binding] = scancode;
    return true;
}

void binding_name(char name[KEY_NAME_SIZE], int binding) {
    static const char *const keys[KEY_COUNT] = {"izquierda", "derecha", "arriba",         "abajo",       "saltar",
                                                "accion",    "accion2", "girarIzquierda", "girarDerecha"};
    static const char *const shortcuts[SHORTCUT_COUNT] = {"pausa", "reiniciar", "pantallaCompleta", "vista", "capa",
                                                          "pista", "deshacer",  "rehacer",          "borrar"};
    if (binding < FIRST_SHORTCUT) {
        snprintf(name, KEY_NAME_SIZE, "%d.%s", binding / KEY_COUNT + 1, keys[binding % KEY_COUNT]);
    } else {
        snprintf(name, KEY_NAME_SIZE, "%s", shortcuts[binding - FIRST_SHORTCUT]);
    }
}

const char *scancode_name(int scancode) {
    return SDL_GetScancodeName((SDL_Scancode)scancode);
}

int scancode_named(const char *name) {
    return (int)SDL_GetScancodeFromName(name);
}

void scancode_label(char label[KEY_NAME_SIZE], int scancode) {
    static const char keypad[] = "Keypad ";
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)scancode, SDL_KMOD_NONE, true));
    name = *name ? name : scancode_name(scancode);
    for (int i = 0; i < COUNT_OF(own_labels); i++) {
        name = (int)own_labels[i].scancode == scancode ? own_labels[i].label : name;
    }
    bool is_keypad = text_starts_with(name, keypad);
    snprintf(label, KEY_NAME_SIZE, "%s%s", is_keypad ? "Num " : "", name + (is_keypad ? strlen(keypad) : 0));
}
