# What the project's own targets have in common.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(VERBATIM_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
# For the scanners. GCC would copy a span with one vector load, which has to wait for the two stores
# that have just made it.
set(VERBATIM_HOT_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>")
add_link_options(LINKER:--as-needed)

# Adds every C++ source below the given folders to a target.
function(verbatim_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()
