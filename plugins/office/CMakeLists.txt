find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libdeflate)

add_library(verbatim_package STATIC)
# The fronts use those that are apart, and must not need the libraries of the others.
verbatim_add_folders(verbatim_package ../package
  APART ../package/listing.cpp ../package/office_kind.cpp ../package/typed_package.cpp
  ../package/zip_directory.cpp)
target_link_libraries(verbatim_package PUBLIC verbatim_markup PRIVATE PkgConfig::zip)

# The code of all the formats. The linker gives each reader only what it uses.
add_library(verbatim_office STATIC)
verbatim_add_folders(verbatim_office . EXCEPT front.cpp reader.cpp)
target_link_libraries(verbatim_office PUBLIC verbatim_package)
# A Vocabulary gives values of `Name` that the enumeration does not list.
target_compile_options(verbatim_office PRIVATE -Wno-switch)

foreach(format IN ITEMS Docx Xlsx Pptx Odt Ods Odp Epub)
  string(TOLOWER ${format} id)
  verbatim_add_plugin(${id} front.cpp READER reader.cpp)
  foreach(target IN ITEMS verbatim_plugin_${id} verbatim_reader_${id})
    target_compile_definitions(${target} PRIVATE VERBATIM_FORMAT=${format} VERBATIM_ID="${id}")
    target_link_libraries(${target} PRIVATE verbatim_office)
    target_link_options(${target} PRIVATE LINKER:--as-needed)
  endforeach()
  add_dependencies(verbatim_plugins verbatim_plugin_${id})
  set_property(TARGET verbatim_plugins APPEND PROPERTY PLUGIN_TARGETS verbatim_plugin_${id})
  set_property(TARGET verbatim_plugins APPEND PROPERTY READER_TARGETS verbatim_reader_${id})
endforeach()
