find_package(EXPAT REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(floor REQUIRED IMPORTED_TARGET libsodium libzstd)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET gumbo libcmark-gfm md4c)

add_executable(verbatim-bench)
verbatim_add_folders(verbatim-bench lanes)
target_link_libraries(verbatim-bench PRIVATE
  verbatim_internals EXPAT::EXPAT LibXml2::LibXml2 PkgConfig::peers)
target_compile_definitions(verbatim-bench PRIVATE
  VERBATIM_PLUGIN_DIR="${VERBATIM_PLUGIN_OUTPUT_DIRECTORY}")
add_dependencies(verbatim-bench verbatim_plugins)

# A program of its own, so that it loads no more libraries than it needs.
add_executable(verbatim-floor floor.cpp)
target_link_libraries(verbatim-floor PRIVATE SQLite::SQLite3 PkgConfig::floor)
