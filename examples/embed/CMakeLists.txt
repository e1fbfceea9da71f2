cmake_minimum_required(VERSION 3.25)
project(Embed LANGUAGES CXX)

find_package(Verbatim 1 REQUIRED)
add_executable(find-words find_words.cpp)
target_link_libraries(find-words PRIVATE Verbatim::core)
