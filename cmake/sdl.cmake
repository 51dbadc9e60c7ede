# Defines SDL3::SDL3: the system's if it has one, else the one that tools/setup.sh put in the user's cache.
find_package(SDL3 3.2 CONFIG QUIET)
if(SDL3_FOUND)
  return()
endif()

if(NOT EXISTS ${conda_prefix}/lib/libSDL3.so.0)
  message(FATAL_ERROR "SDL 3.2 or later was not found. `make` installs it.")
endif()

# Used from where it is, the library would load conda's GL and X11 instead of the system's drivers,
# and conda's headers would hide the system's.
set(copy ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${copy})
file(COPY ${conda_prefix}/include/SDL3 DESTINATION ${PROJECT_BINARY_DIR}/include)
foreach(library libSDL3.so.0 libiconv.so.2)
  if(EXISTS ${conda_prefix}/lib/${library})
    file(COPY_FILE ${conda_prefix}/lib/${library} ${copy}/${library} ONLY_IF_DIFFERENT)
  endif()
endforeach()

add_library(SDL3::SDL3 SHARED IMPORTED)
set_target_properties(SDL3::SDL3 PROPERTIES
  IMPORTED_LOCATION ${copy}/libSDL3.so.0
  INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/include)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
