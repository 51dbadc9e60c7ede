#!/usr/bin/env bash
# Formatting, static analysis and the floors. `make lint` builds first, for compile_commands.json.
set -euo pipefail
cd "$(dirname "$0")/.."

c_files() {
  find src tests bench -name "$1" -print0
}

c_files '*.[ch]' | xargs -0 clang-format --dry-run --Werror
shellcheck tools/*.sh .ci/run
python3 tools/check_floors.py src build/libdedalo_core.a
# The filter drops clang-tidy's count of the warnings that it hid in system headers.
c_files '*.c' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p build --quiet 2> >(grep -v 'warnings\? generated' >&2)
echo "Lint is clean."
