// A game's JavaScript, run by QuickJS against a World. docs/scripts.md describes what a script sees.
//
// A script that throws or passes a limit ends its game, with the reason in the world's `ending.fault`. Every call
// after that does nothing.
#pragma once

#include "world/world.h"

typedef struct Script Script;

typedef struct ScriptSetup {
    uint64_t seed;
    const char *settings; // JSON, for `juego.ajustes`
    const char *kept;     // JSON, for `juego.guardado`; NULL for none
} ScriptSetup;

// Reports syntax errors and faulty imports, without running anything.
void script_check(const Contents *contents, Diagnostics *diagnostics);

// Runs the module's top level and starts the first scene. The script lasts as long as the world's arena.
Script *script_start(World *world, ScriptSetup setup);
// Call between world_step and world_settle.
void script_tick(Script *script);
// Call before and after world_enter.
void script_leave_scene(Script *script);
void script_enter_scene(Script *script);

// `juego.guardado` as JSON, or NULL if the script has not used it. It lasts until the next call of any of these.
const char *script_kept(Script *script);
// What `console.log` wrote in the last tick; NULL past the end.
const char *script_log_line(const Script *script, int index);

// Hashes are only promised to agree under the same one.
extern const char script_engine[];
