# What was written against release 1.0.0, compiled with today's headers. test_released.py runs it.
verbatim_test_plugin(cards adapter.cpp)

add_executable(released_program program.cpp)
target_link_libraries(released_program PRIVATE Verbatim::core)
set_target_properties(released_program PROPERTIES
  OUTPUT_NAME program RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
