# find_package(Verbatim) gives:
#
#   Verbatim::core         libverbatim and its headers
#   Verbatim::plugin       the headers alone: all that an adapter needs
#   verbatim_add_plugin()  builds an adapter

include("${CMAKE_CURRENT_LIST_DIR}/VerbatimExports.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/VerbatimPlugin.cmake")

foreach(verbatim_component IN LISTS Verbatim_FIND_COMPONENTS)
  if(TARGET Verbatim::${verbatim_component})
    set(Verbatim_${verbatim_component}_FOUND TRUE)
  elseif(Verbatim_FIND_REQUIRED_${verbatim_component})
    set(Verbatim_FOUND FALSE)
    set(Verbatim_NOT_FOUND_MESSAGE "'${verbatim_component}' is neither core nor plugin")
  endif()
endforeach()
unset(verbatim_component)
