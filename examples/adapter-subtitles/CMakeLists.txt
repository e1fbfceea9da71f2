cmake_minimum_required(VERSION 3.25)
project(SubtitlesAdapter LANGUAGES CXX)

find_package(Verbatim 1 REQUIRED)
verbatim_add_plugin(subtitles subtitles.cpp subrip.cpp)
