cmake_minimum_required(VERSION 3.20)
project(swarm LANGUAGES CXX)

find_package(glslayout REQUIRED)

add_executable(swarm main.cpp)
target_compile_features(swarm PRIVATE cxx_std_11)

# The buffer's structs are generated. The push constants are declared in main.cpp, and only checked.
glslayout_export(swarm SHADER swarm.comp OUTPUT swarm.hpp NAMES Swarm)
glslayout_export(swarm SHADER swarm.comp OUTPUT step_checks.hpp ASSERT NAMES Step=StepConstants)
