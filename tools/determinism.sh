#!/usr/bin/env bash
# Builds the program with gcc and clang, at -O0 and -O2. Each build must pass the tests that hold golden hashes, and
# print the same state on every tick of every demo tape, and of bots' games.
set -euo pipefail
cd "$(dirname "$0")/.."

golden=(room_replay games_laberinto_hashes games_qix_hashes games_mazer_rules physics_bodies_abuse script_repeats)

play_everything() {
  local dedalo=$1/dedalo puzzle=$1/puzzle.json
  for tape in demos/*.tape; do
    "$dedalo" run "$(basename "$tape" .tape)" --inputs "$tape" --ticks 20000 --every 1
  done
  for mode in clasico arcade; do
    "$dedalo" run laberinto --set modo=$mode --bots 1 --ticks 9000 --every 1
  done
  for difficulty in facil normal dificil; do
    "$dedalo" run qix --players 4 --bots 4 --difficulty $difficulty --set lado=48 --ticks 7200 --every 1
  done
  "$dedalo" bot hibrido --every 1
  "$dedalo" run bench/chase --ticks 600 --every 1
  for seed in 1 2 3; do
    "$dedalo" puzzle generate --size 5x5 --elements diamond,star,rotatable,number --seed $seed --unique | tee "$puzzle"
    "$dedalo" bot "$puzzle" --every 1
  done
}

check_build() {
  local folder="build/determinism/$1-$2"
  cmake -S . -B "$folder" -G Ninja "-DCMAKE_C_COMPILER=$1" "-DCMAKE_C_FLAGS=-$2" -DDEDALO_TESTS=ON >/dev/null
  cmake --build "$folder" --target dedalo "${golden[@]}" -- --quiet
  ctest --test-dir "$folder" --tests-regex "^($(IFS='|' && echo "${golden[*]}"))$" --output-on-failure --no-tests=error \
    >"$folder/log" || { cat "$folder/log" && return 1; }
  play_everything "$folder" >"$folder/states"
}

for level in O0 O2; do
  check_build gcc $level &
  check_build clang $level
  wait $!
done
for states in build/determinism/*/states; do
  cmp build/determinism/gcc-O2/states "$states"
done
echo "All four builds agree on $(wc -l <"$states") ticks."
