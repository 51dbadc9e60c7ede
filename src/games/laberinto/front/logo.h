// The game's name, in neon tubes that bend like the walls of a maze.
#pragma once

#include "ui/ui.h"

void logo_draw(const Ui *ui, Rect room, double seconds);
