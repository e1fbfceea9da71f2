# What the project's own targets have in common.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
# In a unity build, GCC takes each source file for a header.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
if(VERBATIM_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
# GCC would copy a span with one vector load, which has to wait for the two stores that have just
# made it.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>")
# Nobody replaces our functions at load time, so they can be inlined and called directly.
add_compile_options(-fno-semantic-interposition -fno-plt)
add_link_options(LINKER:--as-needed)

# verbatim_load_on_demand(<target> <name> [<folder>...] [PACKAGE <package>])
#
# For a library that is not linked, but loaded when it is needed. Defines VERBATIM_<NAME>_SONAME, and
# makes the .deb depend on PACKAGE, by default the one that Debian names after that.
function(verbatim_load_on_demand target name)
  cmake_parse_arguments(PARSE_ARGV 2 given "" PACKAGE "")
  string(TOUPPER "VERBATIM_${name}" prefix)
  string(MAKE_C_IDENTIFIER ${prefix} prefix)
  find_library(${prefix} ${name} HINTS ${given_UNPARSED_ARGUMENTS} REQUIRED)
  file(REAL_PATH "${${prefix}}" path)
  if(NOT path MATCHES "lib${name}[.]so[.]([0-9]+[a-z]?)")
    message(FATAL_ERROR "${name} is needed as a shared library, and ${path} is none")
  endif()
  target_compile_definitions(${target} PRIVATE ${prefix}_SONAME="${CMAKE_MATCH_0}")
  target_link_libraries(${target} PUBLIC ${CMAKE_DL_LIBS})
  set_property(GLOBAL APPEND PROPERTY VERBATIM_LOADED_LIBRARIES "${${prefix}}") # For the wheel.
  set(version ${CMAKE_MATCH_1})
  if(name MATCHES "[0-9]$")
    string(APPEND name -)
  endif()
  if(NOT given_PACKAGE)
    set(given_PACKAGE lib${name}${version})
  endif()
  set_property(GLOBAL APPEND PROPERTY VERBATIM_LOADED_PACKAGES ${given_PACKAGE})
endfunction()

# verbatim_add_folders(<target> <folder>... [COLD] [EXCEPT <file>...] [APART <file>...])
#
# Adds every C++ source below the given folders to a target. Most of a compiler's time goes to
# headers, so the files of one call are compiled as one unit: two of them cannot give one name to
# different things, even in unnamed namespaces. A file that is APART is compiled alone.
#
# COLD is for code that spends its time in libraries, or waiting. It gets -O1, which compiles a third
# quicker.
function(verbatim_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 given COLD "" "EXCEPT;APART")
  string(MAKE_C_IDENTIFIER "${ARGV1}" unit)
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  list(REMOVE_ITEM sources ${given_EXCEPT} "")
  target_sources(${target} PRIVATE ${sources})
  list(REMOVE_ITEM sources ${given_APART} "")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  if(given_COLD) # CMake would take a source that has options of its own out of the unit.
    set_source_files_properties(
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx"
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${VERBATIM_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()
