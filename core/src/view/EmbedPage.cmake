# Embeds the files of the view page in view.cpp, through the header page_files.hpp.
block()
  set(header "#pragma once\n#include <string_view>\nnamespace verbatim {\n")
  foreach(kind IN ITEMS html css js)
    set(path "${CMAKE_CURRENT_LIST_DIR}/page.${kind}")
    file(READ "${path}" content)
    string(APPEND header "constexpr std::string_view page_${kind} = R\"page(${content})page\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  string(APPEND header "}\n")

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/generated")
  file(CONFIGURE OUTPUT "${folder}/page_files.hpp" CONTENT "@header@" @ONLY)
  set_property(SOURCE "${CMAKE_CURRENT_LIST_DIR}/view.cpp"
    APPEND PROPERTY INCLUDE_DIRECTORIES "${folder}")
endblock()
