// Everything that can be wrong with a user's file, in one table: code, severity, message.
// Each row expands to arguments of `diagnose`, so the compiler checks the message against its values.
// Users' text is cut short with a precision. Codes are public, and docs/diagnostics.md explains each.
#pragma once

// clang-format off

// Files
#define PROBLEM_UNREADABLE      "unreadable",      SEVERITY_ERROR,   "cannot read this: %s"
#define PROBLEM_TOO_LARGE       "too-large",       SEVERITY_ERROR,   "this file has %llu bytes; the limit is %d MB"
#define PROBLEM_OUTSIDE         "outside-package", SEVERITY_ERROR,   "\"%.200s\" leads out of the package"
#define PROBLEM_NO_MANIFEST     "no-manifest",     SEVERITY_ERROR,   "this folder has no juego.json, so it is not a game; `dedalo new DIR` makes one"
#define PROBLEM_OPTIONS         "options",         SEVERITY_ERROR,   "%s"
#define PROBLEM_FILE_NAME       "file-name",       SEVERITY_ERROR,   "a sprite's file is named with small letters, digits and hyphens only, not \"%.80s\""
#define PROBLEM_IGNORED_FILE    "ignored-file",    SEVERITY_WARNING, "this file is not used: %s/ holds %s"
#define PROBLEM_ENCODING        "encoding",        SEVERITY_ERROR,   "this file is not UTF-8 text (byte 0x%02x); save it as UTF-8"
#define PROBLEM_IMAGE           "image",           SEVERITY_ERROR,   "cannot use this picture: %s"

// JSON
#define PROBLEM_SYNTAX          "syntax",          SEVERITY_ERROR,   "%s"
#define PROBLEM_TOO_DEEP        "too-deep",        SEVERITY_ERROR,   "values are nested %d deep; the limit is %d"
#define PROBLEM_NOT_FINITE      "not-finite",      SEVERITY_ERROR,   "%.*s is not a finite number"
#define PROBLEM_DUPLICATE_KEY   "duplicate-key",   SEVERITY_ERROR,   "duplicate key \"%.80s\": this object has it already"

// Keys and values
#define PROBLEM_TYPE            "type",            SEVERITY_ERROR,   "\"%.80s\" must be %s, not %s"
#define PROBLEM_MISSING_KEY     "missing-key",     SEVERITY_ERROR,   "%s needs the key \"%s\""
#define PROBLEM_UNKNOWN_KEY     "unknown-key",     SEVERITY_ERROR,   "unknown key \"%.80s\" in %s"
#define PROBLEM_UNKNOWN_VALUE   "unknown-value",   SEVERITY_ERROR,   "unknown value \"%.80s\" for \"%s\""
#define PROBLEM_SPELLING        "spelling",        SEVERITY_WARNING, "\"%.80s\" is read as \"%s\", which is how the format spells it"
#define PROBLEM_RANGE           "range",           SEVERITY_ERROR,   "\"%.80s\" must be %s, not %.10g"
#define PROBLEM_BAD_NAME        "bad-name",        SEVERITY_ERROR,   "\"%.80s\" is not valid here: it must be %s"
#define PROBLEM_NEWER_FORMAT    "newer-format",    SEVERITY_ERROR,   "\"formato\" %.10g is newer than this Dédalo, which reads up to %d; update Dédalo"
#define PROBLEM_LIMIT           "limit",           SEVERITY_ERROR,   "too many %s: %lld, and the limit is %lld"
#define PROBLEM_TOO_FEW         "too-few",         SEVERITY_ERROR,   "\"%.80s\" needs at least %d, and has %d"
#define PROBLEM_CONFLICT        "conflict",        SEVERITY_ERROR,   "%s"
#define PROBLEM_NO_EFFECT       "no-effect",       SEVERITY_WARNING, "\"%s\" has no effect %s"

// Names and what they refer to
#define PROBLEM_DUPLICATE_ID    "duplicate-id",    SEVERITY_ERROR,   "duplicate id \"%.80s\": another %s has it already"
#define PROBLEM_REFERENCE       "reference",       SEVERITY_ERROR,   "there is no %s \"%.80s\""
#define PROBLEM_SCENE_ID        "scene-id",        SEVERITY_ERROR,   "a scene's \"id\" is its file's name, \"%.80s\", not \"%.80s\""
#define PROBLEM_NO_MATCH        "no-match",        SEVERITY_WARNING, "\"%.80s\" matches nothing that a player can reach, in any scene"

// Sprites and tile maps
#define PROBLEM_FRAME_SIZE      "frame-size",      SEVERITY_ERROR,   "this %s has %d %s, but \"%s\" is %d"
#define PROBLEM_IMAGE_SIZE      "frame-size",      SEVERITY_ERROR,   "a picture of %d x %d pixels cannot be cut into frames of %d x %d"
#define PROBLEM_PIXEL           "pixel",           SEVERITY_ERROR,   "\"%s\" is not a pixel here: use \".\" or an index (0-9, a-z) of the palette, which has %d colours"
#define PROBLEM_FRAME           "frame",           SEVERITY_ERROR,   "there is no frame %d: the sprite's frames are 0 to %d"
#define PROBLEM_TILE            "tile",            SEVERITY_ERROR,   "\"%s\" (U+%04X) is not one of this map's \"baldosas\""

// Mazes
#define PROBLEM_NO_MAZE         "no-maze",         SEVERITY_ERROR,   "this game needs a maze: a .txt file in laberintos/"
#define PROBLEM_MAZE_CHARACTER  "maze-character",  SEVERITY_ERROR,   "unknown character \"%s\" (U+%04X) in a maze"
#define PROBLEM_MAZE_LETTER     "maze-letter",     SEVERITY_ERROR,   "\"%c\" can appear only once, and is already at line %d, column %d"
#define PROBLEM_MAZE_SIZE       "maze-size",       SEVERITY_ERROR,   "this maze has %d %s; the limit is %d"
#define PROBLEM_NO_PLAYER       "no-player",       SEVERITY_ERROR,   "this maze has no \"P\", where the player starts"
#define PROBLEM_NO_DOT          "no-dot",          SEVERITY_ERROR,   "this maze has no dot (\".\" or \"o\") to eat"
#define PROBLEM_UNREACHABLE     "unreachable",     SEVERITY_ERROR,   "unreachable %s: the player has no way here"
#define PROBLEM_FRUIT_CUT_OFF   "fruit-cut-off",   SEVERITY_WARNING, "the player has no way to \"F\", so the fruit cannot be eaten"
#define PROBLEM_OPENING         "opening",         SEVERITY_ERROR,   "this opening in the outer wall has no partner: close it, or open line %d, column %d to make a tunnel"
#define PROBLEM_BLANK_ROW       "blank-row",       SEVERITY_WARNING, "a blank line inside a maze is a row of floor, open at both ends"

// Puzzles
#define PROBLEM_NO_PUZZLE       "no-puzzle",       SEVERITY_ERROR,   "this game needs a puzzle: a .json file in acertijos/"
#define PROBLEM_BOARD_SIZE      "board-size",      SEVERITY_ERROR,   "this board is too %s: the limit is %d cells, which is %d %s"
#define PROBLEM_BOARD_SHIFTED   "board-shifted",   SEVERITY_ERROR,   "junctions stand at even rows and columns, counting from 0, and this board is one off: remove %s"
#define PROBLEM_BOARD_CHARACTER "board-character", SEVERITY_ERROR,   "unknown character \"%s\" (U+%04X) for a %s; use %s"
#define PROBLEM_BOARD_LETTER    "board-letter",    SEVERITY_ERROR,   "the letter \"%s\" is in a cell, but not in \"elementos\""
#define PROBLEM_LOOSE_CORRIDOR  "loose-corridor",  SEVERITY_ERROR,   "this corridor has no junction at %s"
#define PROBLEM_NO_START        "no-start",        SEVERITY_ERROR,   "this board has no start: make a junction \"S\""
#define PROBLEM_NO_GOAL         "no-goal",         SEVERITY_ERROR,   "this board has no goal: make a junction \"E\""
#define PROBLEM_UNUSED_ELEMENT  "unused-element",  SEVERITY_WARNING, "no cell has the letter \"%s\", so this element is not used"
#define PROBLEM_NO_KIND         "element-kind",    SEVERITY_ERROR,   "an element needs one of the keys \"estrella\", \"figura\", \"carta\", \"forma\" or \"numero\""
#define PROBLEM_TWO_KINDS       "element-kind",    SEVERITY_ERROR,   "an element is of one kind, and this is both %s and %s"
#define PROBLEM_SHAPE_CHARACTER "shape",           SEVERITY_ERROR,   "unknown character \"%s\" (U+%04X) in a shape; use \"#\" for a square and \".\" for a gap"
#define PROBLEM_SHAPE_SIZE      "shape",           SEVERITY_ERROR,   "this shape has %d squares (\"#\"); it needs from 1 to %d"
#define PROBLEM_SHAPE_APART     "shape",           SEVERITY_ERROR,   "this shape is not connected: this square is not joined to the first, side by side"

// The world
#define PROBLEM_SPAWN_FLOATS    "spawn-floats",    SEVERITY_WARNING, "spawn \"%.80s\" has no solid under it%s, so players will fall"
#define PROBLEM_SPAWN_INSIDE    "spawn-inside",    SEVERITY_WARNING, "spawn \"%.80s\" is inside a solid%s; its \"posicion\" is the player's feet"
#define PROBLEM_SPAWN_TOO_LOW   "spawn-too-low",   SEVERITY_WARNING, "spawn \"%.80s\" is below \"alturaCaida\" (%g), so players will respawn for ever"

// Scripts
#define PROBLEM_SCRIPT          "script",          SEVERITY_ERROR,   "%.600s"
#define PROBLEM_BARE_IMPORT     "outside-package", SEVERITY_ERROR,   "\"%.200s\" is not a file of the package: a script imports only its own, as in \"./name.js\""

// Tapes and replays
#define PROBLEM_TAPE            "tape",            SEVERITY_ERROR,   "%s"
#define PROBLEM_REPLAY          "replay",          SEVERITY_ERROR,   "%s"
#define PROBLEM_OTHER_ENGINE    "other-version",   SEVERITY_WARNING, "this replay's script was run by %.80s, and this is %s"
#define PROBLEM_OTHER_VERSION   "other-version",   SEVERITY_WARNING, "this replay was recorded with simulation version %d, and this is version %d"

#define CODE_TOO_MANY           "too-many"
#define PROBLEM_TOO_MANY        CODE_TOO_MANY,     SEVERITY_ERROR,   "more than %d errors; the rest are not shown"

// clang-format on
