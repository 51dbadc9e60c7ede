// A package's files read into definitions, with their structure and their references checked.
// If any error was reported the definitions are incomplete, and only good for more checks.
#pragma once

#include "package/manifest.h"
#include "package/maze.h"
#include "package/puzzle.h"
#include "package/scene.h"
#include "package/sprite.h"

typedef struct Contents {
    const Package *package;
    Manifest manifest;
    Textures textures;
    LIST(Sprite) sprites;
    Names sprite_names;
    LIST(Scene) scenes;
    Names scene_names;
    LIST(const Maze *) mazes; // in order of name; read only for the rules of `laberinto`
    Names maze_names;
    LIST(const Puzzle *) puzzles; // in order of key; read only for the rules of `mazer` and `escenas`
    Names puzzle_names;           // with those rules, each has its index in `puzzles`
} Contents;

Contents *contents_read(Arena *arena, const Package *package, Diagnostics *diagnostics);

// The frame of its sprite that a picture shows `seconds` into the scene.
int picture_frame(const Contents *contents, const Picture *picture, double seconds);
