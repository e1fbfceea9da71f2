# The server of the Model Context Protocol. It is a host: it uses the public API alone. The command
# line and the Python package each link it.
find_package(fmt REQUIRED)

add_library(verbatim_mcp STATIC)
verbatim_add_folders(verbatim_mcp . COLD)
target_include_directories(verbatim_mcp PUBLIC ..)
target_link_libraries(verbatim_mcp PUBLIC Verbatim::core PRIVATE fmt::fmt)
