# How the sources become targets, and why the build is quick: a module is compiled as one unit, the
# standard headers are parsed once, and only what bench/ shows to be hot is optimised hard.

# GCC will not use headers that were precompiled for another level of optimisation.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(level hot quick)
  add_library(nimstep_${level}_headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
  target_link_libraries(nimstep_${level}_headers PRIVATE fmt::fmt)
  target_precompile_headers(nimstep_${level}_headers PRIVATE
                            "${CMAKE_CURRENT_LIST_DIR}/common_headers.hpp")
endforeach()
target_compile_options(nimstep_quick_headers PRIVATE "$<$<CONFIG:Release>:-O1>")

# nimstep_sources(TARGET FOLDER [HOT] [BY_FOLDER] [EXCEPT SUBFOLDER...]) gives TARGET the sources in
# FOLDER and below it, as one unit or as one for each folder.
function(nimstep_sources target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "HOT;BY_FOLDER" "" "EXCEPT")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
       "${folder}/*.cpp")
  foreach(other listings ${arg_EXCEPT})
    list(FILTER sources EXCLUDE REGEX "/${other}/")
  endforeach()
  foreach(source ${sources})
    set(group ${folder})
    if(arg_BY_FOLDER)
      get_filename_component(group "${source}" DIRECTORY)
    endif()
    string(MAKE_C_IDENTIFIER "${group}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NIMSTEP_UNITY} UNITY_BUILD_MODE GROUP)
  nimstep_compile_quickly(${target} ${ARGN})
endfunction()

function(nimstep_compile_quickly target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  if(arg_HOT)
    target_precompile_headers(${target} REUSE_FROM nimstep_hot_headers)
  else()
    target_precompile_headers(${target} REUSE_FROM nimstep_quick_headers)
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O1>")
  endif()
endfunction()

# nimstep_module(FOLDER ... [USES MODULE...] [LINKS TARGET...]) makes FOLDER a library, named for
# its last part. tests/install/test_layers.py holds its includes to the modules that it uses.
function(nimstep_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
  get_filename_component(name ${folder} NAME)
  add_library(nimstep_${name} STATIC)
  nimstep_sources(nimstep_${name} ${folder} ${arg_UNPARSED_ARGUMENTS})
  list(TRANSFORM arg_USES PREPEND nimstep_)
  target_link_libraries(nimstep_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
endfunction()
