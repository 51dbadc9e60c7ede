#!/usr/bin/env bash
# `make run`: opens the launcher, or with no display plays each game and template off screen and draws it.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]]; then
  exec build/dedalo
fi

report() {
  local name=$2 state
  state=$(build/dedalo "$@" --shot "build/shots/$name.png")
  [[ "$state" =~ ^\{\"tick\":\ ([0-9]+),\ \"hash\":\ \"([0-9a-f]+)\",\ \"over\":\ true,\ \"won\":\ true ]] || {
    echo "$name: not won" >&2
    exit 1
  }
  printf '%-15s won in %4d ticks, hash %s: %s\n' "$name" "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}" "$PWD/build/shots/$name.png"
}

echo "There is no display, so the bot plays the games and templates off screen."
mkdir -p build/shots
for game in games/*/ templates/*/; do
  report bot "$(basename "$game")"
done
