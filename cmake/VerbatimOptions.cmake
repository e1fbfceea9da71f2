option(VERBATIM_WITH_HTML "Build the HTML adapter" OFF)
option(VERBATIM_WITH_MARKDOWN "Build the Markdown adapter" OFF)

set(can_test OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED VERBATIM_BUILD_TESTS)
  find_package(doctest QUIET)
  find_program(VERBATIM_PYTEST NAMES pytest-3 pytest)
  if(doctest_FOUND AND VERBATIM_PYTEST)
    set(can_test ON)
  endif()
endif()
option(VERBATIM_BUILD_TESTS "Build the tests, which need doctest and pytest" ${can_test})

option(VERBATIM_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(VERBATIM_BUILD_BENCH "Build the benchmark, which needs its peers" OFF)
option(VERBATIM_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
set(VERBATIM_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(VERBATIM_CCACHE ccache)
  if(VERBATIM_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${VERBATIM_CCACHE}")
  endif()
endif()

# The hot loops are vectorized by hand, so -O3 would only cost build time.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_FLAGS_SANITIZE "-Og -g1 -D_GLIBCXX_ASSERTIONS")

if(VERBATIM_SANITIZE)
  add_compile_options(-fsanitize=${VERBATIM_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${VERBATIM_SANITIZE})
endif()
if(VERBATIM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The build tree is laid out as an install is, so that the library finds its plugins in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(VERBATIM_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/verbatim/plugins")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
