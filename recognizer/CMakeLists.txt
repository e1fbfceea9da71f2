# The process that reads one page by OCR. It alone links Tesseract and the decoders of pictures.
find_package(PkgConfig REQUIRED)
pkg_check_modules(tesseract REQUIRED tesseract>=5 lept)

add_executable(verbatim_ocr)
verbatim_add_folders(verbatim_ocr . COLD)
target_include_directories(verbatim_ocr PRIVATE . "${PROJECT_SOURCE_DIR}/core/src")
target_include_directories(verbatim_ocr SYSTEM PRIVATE ${tesseract_INCLUDE_DIRS})
# Tesseract's pkg-config file also names what only a static link needs.
find_library(VERBATIM_TESSERACT tesseract HINTS ${tesseract_LIBRARY_DIRS} REQUIRED)
find_library(VERBATIM_LEPTONICA NAMES lept leptonica HINTS ${tesseract_LIBRARY_DIRS} REQUIRED)
target_link_libraries(verbatim_ocr PRIVATE
  verbatim_pages ${VERBATIM_TESSERACT} ${VERBATIM_LEPTONICA})
# What Tesseract itself needs is the system's, also where the build has a prefix of conda with its
# own libcurl. A RUNPATH, unlike an RPATH, does not reach those libraries.
target_link_options(verbatim_ocr PRIVATE LINKER:--allow-shlib-undefined LINKER:--enable-new-dtags)
if(VERBATIM_SANITIZE)
  target_compile_definitions(verbatim_ocr PRIVATE VERBATIM_SANITIZED)
endif()
set_target_properties(verbatim_ocr PROPERTIES
  OUTPUT_NAME verbatim-ocr RUNTIME_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/verbatim")
add_dependencies(verbatim_plugins verbatim_ocr)
