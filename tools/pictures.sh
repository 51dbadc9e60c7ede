#!/usr/bin/env bash
# Draws the README's screenshots, from the tapes in demos/.
set -euo pipefail
cd "$(dirname "$0")/.."

shot() {
  build/dedalo run "$1" --inputs "demos/$1.tape" --ticks "$2" --lang en --size "$3" --shot "docs/pictures/$4.png" >/dev/null
}

mkdir -p docs/pictures
shot basica 0 1280x640 basica
shot plataformas-2d 425 832x468 plataformas-2d
shot cenital 300 832x468 cenital
shot hibrido 670 832x468 hibrido-lateral
shot hibrido 1455 832x468 hibrido-isometrica
