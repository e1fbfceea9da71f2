add_custom_target(fuzzers)

# The fuzzer fuzz_<name>, from <source> and any definitions.
function(verbatim_fuzzer name source)
  add_executable(fuzz_${name} ${source})
  target_compile_definitions(fuzz_${name} PRIVATE ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE verbatim_invariants verbatim_internals)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzz_${name} verbatim_plugins)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

foreach(format IN ITEMS html markdown xml)
  verbatim_fuzzer(${format} parser.cpp VERBATIM_FORMAT="${format}")
endforeach()
foreach(name IN ITEMS detection path normalization)
  verbatim_fuzzer(${name} ${name}.cpp)
endforeach()
