# What `cmake --install` installs. Every path is relative to the prefix, so the tree can be moved.
#
#   runtime      the library, and beside it verbatim/ with the plugins, the worker and OCR
#   cli          the program, its man page and its bash completion
#   development  the headers, the CMake package and the pkg-config files

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")

# The way from one installed folder to another.
function(verbatim_relative_path result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}" OUTPUT_VARIABLE path)
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# ---- runtime ----

install(TARGETS verbatim_core EXPORT Verbatim
  LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
get_target_property(shipped_plugins verbatim_plugins PLUGIN_TARGETS)
install(TARGETS ${shipped_plugins}
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/verbatim/plugins" COMPONENT runtime)
get_property(shipped_readers TARGET verbatim_plugins PROPERTY READER_TARGETS)
install(TARGETS ${shipped_readers}
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/verbatim/plugins/readers" COMPONENT runtime)
install(TARGETS verbatim_worker DESTINATION "${CMAKE_INSTALL_LIBDIR}/verbatim" COMPONENT runtime)
if(VERBATIM_WITH_OCR)
  install(TARGETS verbatim_ocr DESTINATION "${CMAKE_INSTALL_LIBDIR}/verbatim" COMPONENT runtime)
endif()

# ---- cli ----

verbatim_relative_path(bin_to_lib "${CMAKE_INSTALL_BINDIR}" "${CMAKE_INSTALL_LIBDIR}")
# One search path serves the build tree too. CMake would pad a path that it means to rewrite with
# empty entries, and those make the loader look in the current folder.
set_property(TARGET verbatim_cli APPEND PROPERTY INSTALL_RPATH
  "$ORIGIN/${bin_to_lib}" "$ORIGIN/../lib")
set_property(TARGET verbatim_cli PROPERTY BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS verbatim_cli COMPONENT cli)

add_custom_command(OUTPUT "${generated}/verbatim.1"
  COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:verbatim_cli>" "-DVERSION=${PROJECT_VERSION}"
          "-DOUTPUT=${generated}/verbatim.1" -P "${packaging}/man_page.cmake"
  DEPENDS verbatim_cli ${shipped_plugins} "${packaging}/man_page.cmake" "${packaging}/verbatim.1.in"
  COMMENT "Writing the man page from --help")
add_custom_target(verbatim_man_page ALL DEPENDS "${generated}/verbatim.1")
install(FILES "${generated}/verbatim.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT cli)
install(FILES "${packaging}/completion.bash" RENAME verbatim
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" COMPONENT cli)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/verbatim" COMPONENT cli)

# ---- development ----

install(DIRECTORY "${PROJECT_SOURCE_DIR}/core/include/verbatim" TYPE INCLUDE COMPONENT development)
install(TARGETS verbatim_plugin EXPORT Verbatim INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Verbatim")
set_target_properties(verbatim_core PROPERTIES EXPORT_NAME core)
set_target_properties(verbatim_plugin PROPERTIES EXPORT_NAME plugin)
install(EXPORT Verbatim NAMESPACE Verbatim:: FILE VerbatimExports.cmake
  DESTINATION "${package_folder}" COMPONENT development)
write_basic_package_version_file("${generated}/VerbatimConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES
  "${packaging}/VerbatimConfig.cmake" "${generated}/VerbatimConfigVersion.cmake"
  "${PROJECT_SOURCE_DIR}/cmake/VerbatimPlugin.cmake" "${PROJECT_SOURCE_DIR}/cmake/plugin.map"
  DESTINATION "${package_folder}" COMPONENT development)

set(pkgconfig_folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
verbatim_relative_path(pkgconfig_to_include "${pkgconfig_folder}" "${CMAKE_INSTALL_INCLUDEDIR}")
foreach(name IN ITEMS verbatim verbatim-plugin)
  configure_file("${packaging}/${name}.pc.in" "${generated}/${name}.pc" @ONLY)
  install(FILES "${generated}/${name}.pc" DESTINATION "${pkgconfig_folder}" COMPONENT development)
endforeach()
