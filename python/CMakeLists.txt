# The binary part of the wheel: the extension and the program, with libverbatim and every adapter.
# scikit-build-core configures this folder; the C++ build never reads it.
cmake_minimum_required(VERSION 3.25)
project(VerbatimPython LANGUAGES C CXX)

set(VERBATIM_WITH_HTML ON)
set(VERBATIM_WITH_MAIL ON)
set(VERBATIM_WITH_MARKDOWN ON)
set(VERBATIM_WITH_OCR ON)
set(VERBATIM_WITH_OFFICE ON)
set(VERBATIM_WITH_PDF ON)
set(VERBATIM_BUILD_TESTS OFF)
include(../cmake/VerbatimOptions.cmake)

# A conda Python names its own lib/ in an RPATH, which a library that has a RUNPATH ignores. Ours
# would then load the system's older libstdc++ or SQLite, and break a later `import pyarrow`.
add_link_options(LINKER:--disable-new-dtags)

# The wheel holds the install component `runtime`: the engine's part of it lands in these folders.
set(CMAKE_INSTALL_BINDIR verbatim/bin)
set(CMAKE_INSTALL_LIBDIR verbatim/lib)
add_subdirectory(.. engine)
include(../cmake/VerbatimTargets.cmake)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_native MODULE NO_EXTRAS)
verbatim_add_folders(_native native)
target_link_libraries(_native PRIVATE Verbatim::core verbatim_mcp)
add_dependencies(_native verbatim_plugins)
set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
install(TARGETS _native LIBRARY DESTINATION verbatim COMPONENT runtime)

# A wheel holds no links, so the library is one file under its soname.
get_target_property(soversion verbatim_core SOVERSION)
set_target_properties(verbatim_core PROPERTIES VERSION ${soversion})

add_subdirectory(wheel)
