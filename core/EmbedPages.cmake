# Embeds the files of the view page and of the audit report in the library.

# Writes the header NAME.hpp, in which the constant NAME holds the files one after the other. A page
# is one file, so its modules become one script: their imports go, and they share their names.
function(verbatim_embed name)
  set(joined "")
  foreach(file IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${file}" content)
    string(REGEX REPLACE "\nimport [^;]*;" "" content "${content}")
    string(APPEND joined "${content}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  file(CONFIGURE OUTPUT "generated/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace verbatim {
constexpr std::string_view @name@ = R"page(@joined@)page";
}
]])
endfunction()

block()
  # Each comes after those that it imports.
  set(modules dom data source_map blocks pane drawn_page drawn_pages zoom page_drag text_view
    source_view outline whereabouts status lights selection occurrences main)
  list(TRANSFORM modules REPLACE ".+" "src/view/script/\\0.js")
  verbatim_embed(view_script ${modules})
endblock()
verbatim_embed(view_html src/view/page.html)
verbatim_embed(view_style src/view/page.css src/view/panes.css)
verbatim_embed(report_style src/audit/report/page.css)
target_include_directories(verbatim_internals PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
