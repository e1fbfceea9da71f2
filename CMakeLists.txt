cmake_minimum_required(VERSION 3.25)
project(Verbatim
  VERSION 3.0.0
  DESCRIPTION "Ingest engine whose every answer carries the source bytes it came from"
  LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(VerbatimOptions)
include(VerbatimTargets)
include(VerbatimPlugin)

# Ninja builds in this order, so the small ones are last, and no core waits for a large one.
add_subdirectory(core)
add_subdirectory(mcp)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(worker)
if(VERBATIM_WITH_OCR)
  add_subdirectory(recognizer)
endif()

include(VerbatimInstall)
if(PROJECT_IS_TOP_LEVEL)
  include(VerbatimPackage)
endif()

if(VERBATIM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(VERBATIM_BUILD_BENCH)
  add_subdirectory(bench)
endif()
