find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# The process in which plugins run under isolation. It only loads and relays, so it takes a few
# files of the library's and not the library: it starts at once, and its memory is the plugin's.
set(core "${PROJECT_SOURCE_DIR}/core/src")
set(borrowed "${core}/isolate/pushes.cpp" "${core}/isolate/wire.cpp"
  "${core}/plugins/entry_table.cpp" "${core}/plugins/library.cpp"
  "${core}/records/error.cpp" "${core}/records/record.cpp" "${core}/system/loading.cpp")
set_source_files_properties(${borrowed} PROPERTIES UNITY_GROUP core)
add_executable(verbatim_worker ${borrowed})
verbatim_add_folders(verbatim_worker . COLD)
target_include_directories(verbatim_worker PRIVATE . "${core}")
target_link_libraries(verbatim_worker PRIVATE
  Verbatim::plugin Boost::filesystem fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
if(VERBATIM_SANITIZE)
  target_compile_definitions(verbatim_worker PRIVATE VERBATIM_SANITIZED)
endif()
set_target_properties(verbatim_worker PROPERTIES
  OUTPUT_NAME verbatim-worker RUNTIME_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/verbatim")

# The library is of no use without what it looks for beside itself.
add_dependencies(verbatim_core verbatim_worker verbatim_plugins)
