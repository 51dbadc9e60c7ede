#include "app/play.h"

#include "cli/commands.h"

static Status play_game(Arguments *arguments) {
    Options asked = read_game_options(arguments, system_random_seed());
    Preferences preferences = read_display_options(arguments, QUALITY_AUTOMATIC);
    Options settled = asked;
    Loaded *loaded = NULL;
    Status status = load_game(arguments, &settled, &loaded);
    if (status != STATUS_DONE) {
        return status;
    }
    Shell *shell = NULL;
    if (settled.seats > MAX_VIEWPORTS) {
        status = arguments_complain(arguments, "--players: a window splits between %d players at most, not %d",
                                    MAX_VIEWPORTS, settled.seats);
    } else {
        shell =
            shell_open(shell_title(arguments->arena, &loaded->cartridge.contents->manifest, preferences), preferences);
    }
    if (!shell) {
        library_unload(loaded);
        return status == STATUS_DONE ? STATUS_FAILED : status;
    }
    Play play = play_begin(shell, loaded, &asked, arguments_text(arguments, "--record"));
    while (play_frame(&play)) {
    }
    status = play_end(&play) ? STATUS_DONE : STATUS_FAILED;
    shell_close(shell);
    return status;
}

const Subcommand play_command = {
    "play",
    "GAME",
    "Plays in a window. Saving one of the game's files restarts it.",
    "dedalo play plataformas-2d --players 2",
    {game_options, display_options},
    play_game,
};
