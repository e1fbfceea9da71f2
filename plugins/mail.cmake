find_package(PkgConfig REQUIRED)
pkg_check_modules(gmime REQUIRED IMPORTED_TARGET GLOBAL gmime-3.0)

verbatim_ship_plugin(mail)
target_link_libraries(verbatim_mail PRIVATE verbatim_webpage PkgConfig::gmime)
