#include "games/laberinto/front/logo.h"

#include "games/laberinto/front/neon.h"
#include "games/laberinto/front/puppet.h"

// clang-format off
static const char *const drawing[] = {
    "#   ### ###  ### #### # ### # ### #####",
    "#   # # # #  #   #  # # # # #  #  #   #",
    "#   # # #### ### #### # # # #  #  # P #",
    "#   ### #  # #   # #  # # # #  #  #   #",
    "### # # #### ### # ## # # ###  #  #####",
};
// clang-format on

void logo_build(Logo *logo, Arena *arena) {
    maze_clear(&logo->maze, (int)strlen(drawing[0]), COUNT_OF(drawing));
    for (int row = 0; row < logo->maze.height; row++) {
        for (int column = 0; column < logo->maze.width; column++) {
            maze_draw(&logo->maze, (MazeCell){column, row}, drawing[row][column]);
        }
    }
    walls_trace(&logo->walls, arena, &logo->maze);
    logo->walls.gates.count = 0;
}

void logo_draw(const Logo *logo, const Ui *ui, Rect room, double seconds) {
    static const uint32_t colours[] = {0x35d6ff, 0x9d6bff, 0xff5fb8, RGB_FIREFLY, RGB_FIREFLY};
    Chart chart = chart_flat(ui, room, &logo->maze);
    Neon neon = {.fill = RGB_VIOLETA, .half = 0.2, .light = 1, .boldness = 5.4};
    for (int i = 0; i < NEON_STOPS; i++) {
        double along = 3.0 * i / (NEON_STOPS - 1);
        double gleam = ease(1 - fabs(fmod(seconds * 2, 9) - 2 - along) * 2);
        neon.stops[i] =
            rgb_mix(rgb_mix(colours[(int)along], colours[(int)along + 1], fmod(along, 1)), RGB_BLANCO, 0.7 * gleam);
    }
    neon_draw(&chart, &logo->walls, &logo->maze, &neon);

    Puppet firefly = puppet_of((Body)BODY_FIREFLY);
    firefly.flap = sin_degrees(seconds * 2000);
    firefly.roll = -20 + 12 * sin_degrees(seconds * 110);
    Vec3 at = chart_point(&chart, cell_place(logo->maze.player));
    shape_light(&chart.ui, at.x, at.y, chart.cell * 4, rgba(RGB_FIREFLY, 0.15));
    puppet_paint(&chart.ui, &firefly, at.x, at.y, chart.cell * 2.1);
}
