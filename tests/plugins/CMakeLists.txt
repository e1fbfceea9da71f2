# Each plugin lands in a folder of its own below this one, so that a test loads only what it names.
add_custom_target(verbatim_test_plugins ALL)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

function(verbatim_test_plugin id)
  set(VERBATIM_PLUGIN_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${id}")
  verbatim_add_plugin(${id} ${ARGN})
  add_dependencies(verbatim_test_plugins verbatim_plugin_${id})
endfunction()

set(examples "${PROJECT_SOURCE_DIR}/examples")
verbatim_test_plugin(text "${examples}/adapter-text/text.c")
verbatim_test_plugin(subtitles
  "${examples}/adapter-subtitles/subtitles.cpp" "${examples}/adapter-subtitles/subrip.cpp")
verbatim_test_plugin(bundle
  "${examples}/adapter-bundle/bundle.cpp" "${examples}/adapter-bundle/tar.cpp")
verbatim_test_plugin(deceitful deceitful.cpp)
verbatim_test_plugin(parcel parcel.cpp)
verbatim_test_plugin(tally tally.cpp)
verbatim_test_plugin(unruly unruly.cpp)

# A library that is linked with no help from the project.
function(verbatim_foreign_plugin id source)
  add_library(verbatim_foreign_${id} MODULE ${source})
  target_link_libraries(verbatim_foreign_${id} PRIVATE Verbatim::plugin)
  set_target_properties(verbatim_foreign_${id} PROPERTIES
    OUTPUT_NAME ${id} PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${id}")
  add_dependencies(verbatim_test_plugins verbatim_foreign_${id})
endfunction()

verbatim_foreign_plugin(sampler sampler.c)
foreach(variant IN ITEMS varied entryless unresolved)
  verbatim_foreign_plugin(${variant} varied.c)
  string(TOUPPER ${variant} definition)
  target_compile_definitions(verbatim_foreign_${variant} PRIVATE ${definition})
endforeach()

add_library(verbatim_layout OBJECT layout.c)
set_target_properties(verbatim_layout PROPERTIES C_STANDARD 11)
target_link_libraries(verbatim_layout PRIVATE Verbatim::plugin)
add_dependencies(verbatim_test_plugins verbatim_layout)

# The tests in <name>_test.cpp, which load those plugins, as the program <name>_tests.
function(verbatim_plugin_tests name library)
  add_executable(${name}_tests ${name}_test.cpp)
  target_link_libraries(${name}_tests PRIVATE verbatim_test_support ${library})
  target_compile_definitions(${name}_tests PRIVATE TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}")
  set_target_properties(${name}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${name}_tests verbatim_test_plugins)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

verbatim_plugin_tests(isolation Verbatim::core)
verbatim_plugin_tests(render verbatim_internals)
