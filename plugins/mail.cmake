find_package(PkgConfig REQUIRED)
pkg_check_modules(gmime REQUIRED IMPORTED_TARGET GLOBAL gmime-3.0)

# Bodies are read as plain text or as HTML, whether or not that adapter is built.
if(NOT TARGET verbatim_html)
  verbatim_adapter_library(html)
endif()
verbatim_ship_plugin(mail)
target_link_libraries(verbatim_mail PRIVATE verbatim_html verbatim_plain PkgConfig::gmime)
