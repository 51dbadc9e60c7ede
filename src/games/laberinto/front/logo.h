// The game's name, whose letters are the walls of a maze.
#pragma once

#include "games/laberinto/front/walls.h"
#include "ui/ui.h"

typedef struct Logo {
    Maze maze;
    Walls walls;
} Logo;

void logo_build(Logo *logo, Arena *arena);
void logo_draw(const Logo *logo, const Ui *ui, Rect room, double seconds);
