include(pages.cmake)

verbatim_ship_plugin(image verbatim_pages)
