#!/usr/bin/env bash
# Builds the program with gcc and clang, at -O0 and -O2. Each build must pass the test that holds the golden
# hash, and print the same state on every tick of every demo tape, and of bots' games.
set -euo pipefail
cd "$(dirname "$0")/.."

first=""
for compiler in gcc clang; do
  for level in O0 O2; do
    folder="build/determinism/$compiler-$level"
    cmake -S . -B "$folder" -G Ninja -DCMAKE_C_COMPILER=$compiler -DCMAKE_C_FLAGS=-$level -DDEDALO_TESTS=ON >/dev/null
    cmake --build "$folder" --target dedalo room_replay games_laberinto_hashes games_qix_hashes games_mazer_rules physics_bodies_abuse script_repeats -- --quiet
    ctest --test-dir "$folder" --tests-regex 'room_replay|laberinto_hashes|qix_hashes|mazer_rules|bodies_abuse|script_repeats' --output-on-failure --no-tests=error >"$folder/log" || { cat "$folder/log"; exit 1; }
    for tape in demos/*.tape; do
      "$folder/dedalo" run "$(basename "$tape" .tape)" --inputs "$tape" --ticks 20000 --every 1
    done >"$folder/states"
    for game in laberinto "laberinto --set modo=arcade"; do
      # shellcheck disable=SC2086 # a game and its options
      "$folder/dedalo" run $game --bots 1 --ticks 9000 --every 1
    done >>"$folder/states"
    for difficulty in facil normal dificil; do
      "$folder/dedalo" run qix --players 4 --bots 4 --difficulty $difficulty --set lado=48 --ticks 7200 --every 1
    done >>"$folder/states"
    for seed in 1 2 3; do
      "$folder/dedalo" puzzle generate --size 5x5 --elements diamond,star,rotatable,number --seed $seed --unique | tee "$folder/puzzle.json"
      "$folder/dedalo" bot "$folder/puzzle.json" --every 1
    done >>"$folder/states"
    cmp "${first:=$folder/states}" "$folder/states"
  done
done
echo "All four builds agree on $(wc -l <"$first") ticks."
