find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
# These four are loaded when they are needed, and so not linked.
pkg_check_modules(archive REQUIRED libarchive>=3.4)
pkg_check_modules(brotli REQUIRED libbrotlidec)
pkg_check_modules(md REQUIRED libmd)
pkg_check_modules(zstd REQUIRED libzstd)
pkg_check_modules(edlib REQUIRED IMPORTED_TARGET edlib-1)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)

# All that a plugin needs: plugin.h and plugin.hpp.
add_library(verbatim_plugin INTERFACE)
add_library(Verbatim::plugin ALIAS verbatim_plugin)
target_include_directories(verbatim_plugin INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

# The code of libverbatim. Tests, fuzzers and benchmarks link this to reach what the library hides.
add_library(verbatim_internals OBJECT)
verbatim_add_folders(verbatim_internals src/records src/system src/source src/batch
  EXCEPT src/source/sha256_openssl.cpp src/source/sha256_sodium.cpp)
# The compiler inlines less in a large unit, and every run goes through the builder.
verbatim_add_folders(verbatim_internals src/text src/encoding src/archive
  APART src/text/text_builder.cpp)
verbatim_add_folders(verbatim_internals src/plugins src/isolate src/registry src/ocr)
verbatim_add_folders(verbatim_internals
  src/rendition src/document src/structure src/observe src/markdown src/chunk)
verbatim_add_folders(verbatim_internals src/store src/ingest COLD)
verbatim_add_folders(verbatim_internals src/cache src/search)
verbatim_add_folders(verbatim_internals src/quote src/citation src/resolve)
verbatim_add_folders(verbatim_internals src/figure src/claim)
verbatim_add_folders(verbatim_internals src/answer src/audit COLD)
verbatim_add_folders(verbatim_internals src/diff src/view src/check COLD)
target_include_directories(verbatim_internals PUBLIC include src
  PRIVATE ${archive_INCLUDE_DIRS} ${brotli_INCLUDE_DIRS} ${md_INCLUDE_DIRS} ${zstd_INCLUDE_DIRS})
target_compile_definitions(verbatim_internals PRIVATE VERBATIM_VERSION="${PROJECT_VERSION}")
# The linker drops SQLite, except from the tests that call it themselves.
target_link_libraries(verbatim_internals PUBLIC
  PkgConfig::sqlite Boost::filesystem fmt::fmt ICU::uc nlohmann_json::nlohmann_json Threads::Threads
  ZLIB::ZLIB PkgConfig::edlib PkgConfig::re2 PkgConfig::sodium PkgConfig::uriparser
  ${CMAKE_DL_LIBS})
verbatim_load_on_demand(verbatim_internals brotlidec ${brotli_LIBRARY_DIRS} PACKAGE libbrotli1)
verbatim_load_on_demand(verbatim_internals md ${md_LIBRARY_DIRS})
verbatim_load_on_demand(verbatim_internals sqlite3 ${sqlite_LIBRARY_DIRS})
verbatim_load_on_demand(verbatim_internals stemmer)
verbatim_load_on_demand(verbatim_internals zstd ${zstd_LIBRARY_DIRS})

if(VERBATIM_OPENSSL)
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  target_sources(verbatim_internals PRIVATE src/source/sha256_openssl.cpp)
  target_link_libraries(verbatim_internals PUBLIC OpenSSL::Crypto)
else()
  target_sources(verbatim_internals PRIVATE src/source/sha256_sodium.cpp)
endif()

include(EmbedPages.cmake)

add_library(verbatim_core SHARED)
add_library(Verbatim::core ALIAS verbatim_core)
target_link_libraries(verbatim_core PRIVATE "$<BUILD_INTERFACE:verbatim_internals>")
target_include_directories(verbatim_core PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(verbatim_core PUBLIC cxx_std_20)
target_link_options(verbatim_core PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(verbatim_core PROPERTIES
  OUTPUT_NAME verbatim VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
