cmake_minimum_required(VERSION 3.25)
project(TextAdapter LANGUAGES C)
set(CMAKE_C_STANDARD 99)

find_package(Verbatim 1 REQUIRED)
verbatim_add_plugin(text text.c)
