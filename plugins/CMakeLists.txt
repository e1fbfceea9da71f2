add_compile_definitions(VERBATIM_VERSION="${PROJECT_VERSION}")

# Each plugin keeps only the functions that it calls, of the code that they share.
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections)

# Builds every adapter that is switched on.
add_custom_target(verbatim_plugins)

# The static library verbatim_<id>, of all in the folder <id> but its entry points. The detector is
# apart, so that a front can have it without the libraries that the rest needs.
function(verbatim_adapter_library id)
  add_library(verbatim_${id} STATIC)
  verbatim_add_folders(verbatim_${id} ${id}
    EXCEPT ${id}/adapter.cpp ${id}/front.cpp APART ${id}/detect.cpp)
  target_link_libraries(verbatim_${id} PUBLIC verbatim_markup ${ARGN})
endfunction()

# verbatim_ship_plugin(<id> [<library>...])
#
# Builds the adapter in the folder <id> from its adapter.cpp. The rest of the folder becomes the
# static library verbatim_<id>, which tests link too. If there is a front.cpp, then that is the
# plugin, and adapter.cpp is its reader; the linker leaves out the libraries that it does not use.
function(verbatim_ship_plugin id)
  set(targets verbatim_plugin_${id})
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${id}/front.cpp")
    verbatim_add_plugin(${id} ${id}/front.cpp READER ${id}/adapter.cpp)
    list(APPEND targets verbatim_reader_${id})
    set_property(TARGET verbatim_plugins APPEND PROPERTY READER_TARGETS verbatim_reader_${id})
  else()
    verbatim_add_plugin(${id} ${id}/adapter.cpp)
  endif()
  add_dependencies(verbatim_plugins verbatim_plugin_${id})
  set_property(TARGET verbatim_plugins APPEND PROPERTY PLUGIN_TARGETS verbatim_plugin_${id})

  if(id STREQUAL "raw") # It has nothing but its adapter.cpp.
    target_link_libraries(verbatim_plugin_${id} PRIVATE ${ARGN})
  else()
    verbatim_adapter_library(${id} ${ARGN})
    foreach(target IN LISTS targets)
      target_link_libraries(${target} PRIVATE verbatim_${id})
    endforeach()
  endif()
endfunction()

add_library(verbatim_markup STATIC)
# The compiler inlines less in a large unit, and these are the hottest loops of all.
verbatim_add_folders(verbatim_markup markup APART markup/page_pass.cpp markup/page_text.cpp)
target_include_directories(verbatim_markup PUBLIC .)
target_link_libraries(verbatim_markup PUBLIC Verbatim::plugin)

# What is known of a whole web page, be it a file of its own or saved as a message.
if(VERBATIM_WITH_HTML OR VERBATIM_WITH_MAIL)
  add_library(verbatim_webpage STATIC)
  verbatim_add_folders(verbatim_webpage webpage)
  target_link_libraries(verbatim_webpage PUBLIC verbatim_markup)
endif()

find_package(EXPAT REQUIRED)

add_subdirectory(data)
verbatim_ship_plugin(raw verbatim_data) # For its test of what is a key.
verbatim_ship_plugin(xml EXPAT::EXPAT)
if(VERBATIM_WITH_HTML)
  verbatim_ship_plugin(html verbatim_webpage)
  if(VERBATIM_BUILD_TESTS) # For training the model of main content.
    add_executable(verbatim-main-probe EXCLUDE_FROM_ALL ../scripts/generate/main_content/probe.cpp)
    target_link_libraries(verbatim-main-probe PRIVATE verbatim_webpage)
  endif()
endif()
if(VERBATIM_WITH_MARKDOWN)
  verbatim_ship_plugin(markdown)
  # Its time is spread over many small functions, of which -O3 inlines more.
  target_compile_options(verbatim_markdown PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
if(VERBATIM_WITH_OFFICE OR VERBATIM_WITH_MAIL)
  include(package.cmake)
endif()
if(VERBATIM_WITH_OFFICE)
  add_subdirectory(office)
endif()
if(VERBATIM_WITH_MAIL)
  include(mail.cmake)
endif()
if(VERBATIM_WITH_PDF)
  include(pdf.cmake)
endif()
if(VERBATIM_WITH_OCR)
  include(image.cmake)
endif()
