# What the adapters of PDF files and pictures share: layout, transcripts, and the writing of pages.
include_guard()
include(layout.cmake)

add_library(verbatim_pages STATIC)
verbatim_add_folders(verbatim_pages pages)
target_link_libraries(verbatim_pages PUBLIC verbatim_page_layout)
