# The fuzzer fuzz_<name>, from <source> and any definitions. Every build compiles it, so that it
# cannot rot; only one with VERBATIM_FUZZ links it.
function(verbatim_fuzzer name source)
  if(VERBATIM_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzz_${name} verbatim_plugins)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_compile_definitions(fuzz_${name} PRIVATE ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE verbatim_invariants verbatim_internals)
endfunction()

foreach(format IN ITEMS docx html markdown pdf plain xml)
  verbatim_fuzzer(${format} parser.cpp VERBATIM_FORMAT="${format}")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/parser\\.cpp$")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  verbatim_fuzzer(${name} ${source})
endforeach()
