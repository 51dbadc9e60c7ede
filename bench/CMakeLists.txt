# It counts allocations by standing in for malloc, which a sanitizer also does.
if(DEDALO_CORE_ONLY OR DEDALO_SANITIZE)
  return()
endif()
add_executable(bench bench.c allocations.c full_scene.c)
target_link_libraries(bench PRIVATE dedalo_shell)
add_executable(bench_mixer mixer.c)
target_link_libraries(bench_mixer PRIVATE dedalo_shell)
