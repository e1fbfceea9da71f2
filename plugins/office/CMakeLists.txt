find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libdeflate)

add_library(verbatim_package STATIC)
# The fronts use those that are apart, and must not need the libraries of the others.
verbatim_add_folders(verbatim_package ../package
  APART ../package/listing.cpp ../package/office_kind.cpp ../package/typed_package.cpp
  ../package/zip_directory.cpp)
target_link_libraries(verbatim_package PUBLIC verbatim_markup PRIVATE PkgConfig::zip)

# The code of all the formats.
add_library(verbatim_office STATIC)
verbatim_add_folders(verbatim_office . EXCEPT front.cpp reader.cpp)
target_link_libraries(verbatim_office PUBLIC verbatim_package PRIVATE ICU::uc)
# A Vocabulary gives values of `Name` that the enumeration does not list.
target_compile_options(verbatim_office PRIVATE -Wno-switch)

# One front detects them all, and one reader reads them.
set(formats docx+epub+odp+ods+odt+pptx+xlsx)
verbatim_add_plugin(${formats} front.cpp READER reader.cpp)
target_compile_definitions(verbatim_plugin_${formats} PRIVATE VERBATIM_READER="readers/${formats}.so")
target_link_libraries(verbatim_plugin_${formats} PRIVATE verbatim_office)
target_link_libraries(verbatim_reader_${formats} PRIVATE verbatim_office)
add_dependencies(verbatim_plugins verbatim_plugin_${formats})
set_property(TARGET verbatim_plugins APPEND PROPERTY PLUGIN_TARGETS verbatim_plugin_${formats})
set_property(TARGET verbatim_plugins APPEND PROPERTY READER_TARGETS verbatim_reader_${formats})
