# `cpack` in a build folder makes one .deb of all that `cmake --install` installs.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME verbatim)
set(CPACK_PACKAGE_CONTACT "The Verbatim project")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Verbatim keeps documents byte for byte and answers questions about them.
This package has the program, the library, the adapters, and the headers for
writing more adapters.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # The dependencies are read from the binaries.
# But these are loaded when they are needed.
get_property(loaded_packages GLOBAL PROPERTY VERBATIM_LOADED_PACKAGES)
list(APPEND loaded_packages libarchive13)
list(JOIN loaded_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
if(VERBATIM_WITH_OCR)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "poppler-utils, tesseract-ocr-eng")
endif()

# CPack can write these itself, but then warns that each plugin has no soname.
set(control "${PROJECT_BINARY_DIR}/packaging/debian")
file(WRITE "${control}/shlibs"
  "libverbatim ${PROJECT_VERSION_MAJOR} verbatim (>= ${PROJECT_VERSION})\n")
file(WRITE "${control}/triggers" "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${control}/shlibs" "${control}/triggers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
