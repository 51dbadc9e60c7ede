# Defines `quickjs`: the static library that tools/setup.sh put in the user's cache, or else the system's.
#
# The build links a copy whose calls for inexact maths and for the time lead to src/script instead of the C library, so
# that a script computes the same bits everywhere.
find_file(QUICKJS_HEADER quickjs.h REQUIRED HINTS ${conda_prefix}/include PATH_SUFFIXES quickjs)
find_library(QUICKJS_LIBRARY libquickjs.a REQUIRED HINTS ${conda_prefix}/lib PATH_SUFFIXES quickjs)
find_program(QUICKJS_PROGRAM qjs REQUIRED HINTS ${conda_prefix}/bin)
execute_process(COMMAND ${QUICKJS_PROGRAM} -h OUTPUT_VARIABLE help)
string(REGEX MATCH "[0-9]+-[0-9]+-[0-9]+" quickjs_version "${help}")

set(renames --redefine-sym gettimeofday=stopped_gettimeofday --redefine-sym localtime_r=stopped_localtime_r)
foreach(function sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot)
  list(APPEND renames --redefine-sym ${function}=elementary_${function})
endforeach()
set(copy ${PROJECT_BINARY_DIR}/quickjs)
file(COPY ${QUICKJS_HEADER} DESTINATION ${copy})
add_custom_command(OUTPUT ${copy}/libquickjs.a
  COMMAND ${CMAKE_OBJCOPY} ${renames} ${QUICKJS_LIBRARY} ${copy}/libquickjs.a DEPENDS ${QUICKJS_LIBRARY} VERBATIM)
add_custom_target(quickjs_copy DEPENDS ${copy}/libquickjs.a)

add_library(quickjs STATIC IMPORTED)
add_dependencies(quickjs quickjs_copy)
set_target_properties(quickjs PROPERTIES
  IMPORTED_LOCATION ${copy}/libquickjs.a
  INTERFACE_INCLUDE_DIRECTORIES ${copy}
  INTERFACE_COMPILE_DEFINITIONS QUICKJS_VERSION="${quickjs_version}"
  INTERFACE_LINK_LIBRARIES "dedalo_core;pthread")
