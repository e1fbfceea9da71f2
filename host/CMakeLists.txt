find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)

# The shared library would add a twentieth to the time of a short command, so the static one is
# taken where it lies beside that.
set(program_options Boost::program_options)
get_target_property(shared Boost::program_options LOCATION)
cmake_path(REPLACE_FILENAME shared libboost_program_options.a OUTPUT_VARIABLE static)
if(EXISTS "${static}")
  set(program_options Boost::headers "${static}")
endif()

add_executable(verbatim_cli)
verbatim_add_folders(verbatim_cli . COLD)
target_include_directories(verbatim_cli PRIVATE .)
target_link_libraries(verbatim_cli PRIVATE Verbatim::core verbatim_mcp ${program_options} fmt::fmt)
set_target_properties(verbatim_cli PROPERTIES OUTPUT_NAME verbatim)
add_dependencies(verbatim_cli verbatim_plugins)
