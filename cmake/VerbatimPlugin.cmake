# verbatim_add_plugin(<id> [<source>...])
#
# Builds the adapter <id>.so as the target verbatim_plugin_<id>. It exports only its entry point,
# and a symbol that it would need from the host is an error at link time. It lands in
# VERBATIM_PLUGIN_OUTPUT_DIRECTORY if that is set, and otherwise in the current build folder.
function(verbatim_add_plugin id)
  set(target verbatim_plugin_${id})
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE Verbatim::plugin)
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
  if(NOT VERBATIM_SANITIZE) # A sanitizer's runtime does come from the host.
    target_link_options(${target} PRIVATE "LINKER:--no-undefined")
  endif()
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${id} PREFIX "" SUFFIX ".so" LINK_DEPENDS "${exports}"
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT CMAKE_CXX_STANDARD MATCHES "^2") # plugin.hpp needs C++20 or later.
    set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON)
  endif()
  if(VERBATIM_PLUGIN_OUTPUT_DIRECTORY)
    set_target_properties(${target} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${VERBATIM_PLUGIN_OUTPUT_DIRECTORY}")
  endif()
endfunction()
