# What a wheel needs beside the extension: the command, and a way to the libraries that are loaded
# on demand.

# ---- The command ----

add_executable(verbatim_command command.c)
cmake_path(GET Python_STDLIB FILENAME python_folder) # Such as python3.11
target_compile_definitions(verbatim_command PRIVATE VERBATIM_PYTHON="${python_folder}")
set_target_properties(verbatim_command PROPERTIES OUTPUT_NAME verbatim)
install(TARGETS verbatim_command DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT runtime)
install(TARGETS verbatim_cli DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT runtime)

add_custom_target(verbatim_wheel)
add_dependencies(verbatim_wheel verbatim_command verbatim_cli)

# ---- The stand-ins, which on_demand.c explains ----

find_library(VERBATIM_ARCHIVE archive REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n)
get_property(on_demand GLOBAL PROPERTY VERBATIM_LOADED_LIBRARIES)
list(APPEND on_demand "${VERBATIM_ARCHIVE}" "${ICU_I18N_LIBRARY}")
list(REMOVE_DUPLICATES on_demand)

file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
foreach(library IN LISTS on_demand)
  cmake_path(GET library STEM name)
  add_library(verbatim-${name} MODULE "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
  target_link_libraries(verbatim-${name} PRIVATE -Wl,--no-as-needed "${library}")
  set_target_properties(verbatim-${name} PROPERTIES PREFIX "")
  install(TARGETS verbatim-${name} DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT runtime)
  add_dependencies(verbatim_wheel verbatim-${name})
endforeach()

add_library(verbatim_on_demand OBJECT on_demand.c)
set_target_properties(verbatim_on_demand PROPERTIES C_VISIBILITY_PRESET hidden)
target_link_options(verbatim_on_demand INTERFACE LINKER:--wrap=dlopen)
target_link_libraries(verbatim_on_demand INTERFACE ${CMAKE_DL_LIBS})

# verbatim_use_stand_ins(<way to their folder> <target>...)
function(verbatim_use_stand_ins way)
  foreach(target IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:verbatim_on_demand>")
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH "${way}")
  endforeach()
endfunction()

get_target_property(readers verbatim_plugins READER_TARGETS)
verbatim_use_stand_ins("$ORIGIN" verbatim_core)
verbatim_use_stand_ins("$ORIGIN/../lib" verbatim_cli)
verbatim_use_stand_ins("$ORIGIN/../../.." ${readers})
