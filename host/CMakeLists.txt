find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)

add_executable(verbatim_cli)
verbatim_add_folders(verbatim_cli .)
target_include_directories(verbatim_cli PRIVATE .)
target_link_libraries(verbatim_cli PRIVATE Verbatim::core verbatim_mcp
  Boost::program_options fmt::fmt)
set_target_properties(verbatim_cli PROPERTIES OUTPUT_NAME verbatim)
add_dependencies(verbatim_cli verbatim_plugins)
