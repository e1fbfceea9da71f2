find_package(doctest REQUIRED)

add_library(verbatim_test_support STATIC)
verbatim_add_folders(verbatim_test_support unit/support)
target_include_directories(verbatim_test_support PUBLIC unit)
target_link_libraries(verbatim_test_support PUBLIC doctest::doctest Verbatim::plugin)
target_compile_definitions(verbatim_test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  VERBATIM_PLUGIN_DIR="${VERBATIM_PLUGIN_OUTPUT_DIRECTORY}")

# The tests in unit/<area>, as the program <area>_tests.
function(verbatim_unit_tests area)
  add_executable(${area}_tests)
  verbatim_add_folders(${area}_tests unit/${area})
  target_link_libraries(${area}_tests PRIVATE verbatim_test_support verbatim_internals ${ARGN})
  set_target_properties(${area}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${area}_tests verbatim_plugins)
  add_test(NAME ${area} COMMAND ${area}_tests)
  # doctest passes when it runs nothing.
  set_tests_properties(${area} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

foreach(area IN ITEMS core store markup html markdown xml)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/unit/${area}")
    if(TARGET verbatim_${area} AND NOT area STREQUAL "core")
      verbatim_unit_tests(${area} verbatim_${area})
    elseif(area MATCHES "core|store")
      verbatim_unit_tests(${area})
    endif()
  endif()
endforeach()

# Plugins that exist only to be tested against.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/plugins/CMakeLists.txt")
  add_subdirectory(plugins)
endif()

find_program(VERBATIM_PYTEST NAMES pytest-3 pytest REQUIRED)
add_test(NAME cli
  COMMAND "${VERBATIM_PYTEST}" -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/cli")
set_tests_properties(cli PROPERTIES ENVIRONMENT
  "VERBATIM_BINARY=$<TARGET_FILE:verbatim_cli>;VERBATIM_SANITIZE=${VERBATIM_SANITIZE};PYTHONDONTWRITEBYTECODE=1")
