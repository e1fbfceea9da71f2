cmake_minimum_required(VERSION 3.25)
project(BundleAdapter LANGUAGES CXX)

find_package(Verbatim 2 REQUIRED)
verbatim_add_plugin(bundle bundle.cpp tar.cpp)
