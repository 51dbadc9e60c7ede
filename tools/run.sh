#!/usr/bin/env bash
# `make run`: opens basica, or with no display plays each template from its tape and draws it.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]]; then
  exec build/dedalo play basica
fi

echo "There is no display, so the templates are played off screen from the tapes in demos/."
mkdir -p build/shots
for tape in demos/*.tape; do
  name=$(basename "$tape" .tape)
  state=$(build/dedalo run "$name" --inputs "$tape" --ticks 20000 --shot "build/shots/$name.png")
  [[ "$state" =~ ^\{\"tick\":\ ([0-9]+),\ \"hash\":\ \"([0-9a-f]+)\",\ \"over\":\ true,\ \"won\":\ true ]] || {
    echo "$name: not won" >&2
    exit 1
  }
  printf '%-15s won in %4d ticks, hash %s: %s\n' "$name" "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}" "$PWD/build/shots/$name.png"
done
