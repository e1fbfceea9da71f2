find_package(doctest REQUIRED)

# What must hold of every answer; unit tests and fuzzers share it.
add_library(verbatim_invariants STATIC unit/support/invariants.cpp unit/support/run_script.cpp
  unit/support/scattered_runs.cpp)
target_include_directories(verbatim_invariants PUBLIC unit
  "$<TARGET_PROPERTY:verbatim_internals,INTERFACE_INCLUDE_DIRECTORIES>")
target_compile_definitions(verbatim_invariants PUBLIC
  VERBATIM_PLUGIN_DIR="${VERBATIM_PLUGIN_OUTPUT_DIRECTORY}")

add_library(verbatim_test_main STATIC unit/support/main.cpp)
target_include_directories(verbatim_test_main PUBLIC unit)
target_link_libraries(verbatim_test_main PUBLIC doctest::doctest)
target_compile_definitions(verbatim_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_library(verbatim_test_support STATIC unit/support/conformance.cpp)
target_link_libraries(verbatim_test_support PUBLIC verbatim_invariants verbatim_test_main)
target_compile_definitions(verbatim_test_support
  PRIVATE VERBATIM_CASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/unit/cases")

# The tests in unit/<area>, as the program <area>_tests. They need only the given libraries.
function(verbatim_library_tests area)
  add_executable(${area}_tests)
  verbatim_add_folders(${area}_tests unit/${area})
  target_link_libraries(${area}_tests PRIVATE verbatim_test_main ${ARGN})
  set_target_properties(${area}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME ${area} COMMAND ${area}_tests "--test-suite-exclude=public data")
  # doctest passes when it runs nothing.
  set_tests_properties(${area} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

# The same, for tests that also need the engine and its plugins.
function(verbatim_unit_tests area)
  verbatim_library_tests(${area} verbatim_test_support verbatim_internals ${ARGN})
  add_dependencies(${area}_tests verbatim_plugins)
endfunction()

# Those of its cases that need the public suites, as a test that can be reported as skipped.
function(verbatim_public_data_tests area)
  add_test(NAME ${area}_public_data COMMAND ${area}_tests "--test-suite=public data")
  set_tests_properties(${area}_public_data PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

verbatim_unit_tests(core)
verbatim_unit_tests(audit)
verbatim_unit_tests(store)
target_compile_definitions(store_tests PRIVATE
  VERBATIM_FIXTURES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
verbatim_unit_tests(xml verbatim_xml)
verbatim_unit_tests(markup verbatim_markup)
verbatim_public_data_tests(markup)
if(VERBATIM_WITH_MARKDOWN)
  verbatim_unit_tests(markdown verbatim_markdown)
  verbatim_public_data_tests(markdown)
endif()
if(VERBATIM_WITH_OFFICE)
  verbatim_unit_tests(office verbatim_office)
endif()
if(VERBATIM_WITH_PDF)
  verbatim_library_tests(pdf verbatim_pdf)
endif()
if(TARGET verbatim_page_layout)
  verbatim_library_tests(layout verbatim_page_layout)
endif()

add_subdirectory(fuzz)

# Plugins that exist only to be tested against.
add_subdirectory(plugins)

# One test for each file, so that they run side by side.
find_program(VERBATIM_PYTEST NAMES pytest-3 pytest REQUIRED)
set(environment "VERBATIM_BINARY=$<TARGET_FILE:verbatim_cli>"
  "VERBATIM_SANITIZE=${VERBATIM_SANITIZE}" PYTHONDONTWRITEBYTECODE=1)
# GCC 12's leak check misreads the thread-local storage of a library that was loaded late, if that
# happens to lie 16 bytes into a page, and crashes.
list(APPEND environment ASAN_OPTIONS=intercept_tls_get_addr=0)
file(GLOB files CONFIGURE_DEPENDS cli/test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME ${name} COMMAND "${VERBATIM_PYTEST}" -q -p no:cacheprovider "${file}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}"
    SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in ") # All of its cases were.
endforeach()
