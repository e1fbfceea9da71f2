include(pages.cmake)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

verbatim_ship_plugin(pdf verbatim_pages)
target_link_libraries(verbatim_pdf PRIVATE PkgConfig::deflate ZLIB::ZLIB)
pkg_check_modules(freetype REQUIRED freetype2)
pkg_check_modules(qpdf REQUIRED libqpdf)
target_include_directories(verbatim_pdf SYSTEM PRIVATE ${freetype_INCLUDE_DIRS} ${qpdf_INCLUDE_DIRS})
verbatim_load_on_demand(verbatim_pdf freetype ${freetype_LIBRARY_DIRS})
verbatim_load_on_demand(verbatim_pdf qpdf ${qpdf_LIBRARY_DIRS})

install(FILES pdf/fonts/NOTICE RENAME pdf.NOTICE
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/verbatim" COMPONENT runtime)
