find_package(EXPAT REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(floor REQUIRED IMPORTED_TARGET libsodium libzstd)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET gumbo libcmark-gfm md4c)

add_library(verbatim_peers STATIC)
verbatim_add_folders(verbatim_peers peers)
target_include_directories(verbatim_peers PUBLIC .)
target_link_libraries(verbatim_peers PRIVATE EXPAT::EXPAT LibXml2::LibXml2 PkgConfig::peers)

add_executable(verbatim-bench)
verbatim_add_folders(verbatim-bench lanes)
target_link_libraries(verbatim-bench PRIVATE verbatim_internals verbatim_peers)
target_compile_definitions(verbatim-bench PRIVATE
  VERBATIM_PLUGIN_DIR="${VERBATIM_PLUGIN_OUTPUT_DIRECTORY}")
add_dependencies(verbatim-bench verbatim_plugins)

# Programs of their own, so that they load no more libraries than they need.
foreach(peer IN ITEMS libxml2 md4c expat)
  add_executable(verbatim-peer-${peer} peer_text.cpp)
  target_compile_definitions(verbatim-peer-${peer} PRIVATE PEER=${peer}_text)
  target_link_libraries(verbatim-peer-${peer} PRIVATE verbatim_peers)
  add_dependencies(verbatim-bench verbatim-peer-${peer})
endforeach()

add_executable(verbatim-floor floor.cpp)
target_link_libraries(verbatim-floor PRIVATE SQLite::SQLite3 PkgConfig::floor)
