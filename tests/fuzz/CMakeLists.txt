# With libFuzzer the targets search for inputs. Without it, each is a test on seeded ones.
add_library(fuzz_entry STATIC entry.cpp $<$<NOT:$<BOOL:${NIMSTEP_FUZZ}>>:seeded.cpp>)
target_link_libraries(fuzz_entry PUBLIC nimstep_storage)
nimstep_compile_quickly(fuzz_entry)

file(GLOB deck_samples ../../examples/*.toml ../stored/*/recording.toml)
foreach(name deck position rule steps)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
  nimstep_compile_quickly(fuzz_${name})
  if(NIMSTEP_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} $<IF:$<STREQUAL:${name},deck>,2000,20000>
                                       "${CMAKE_CURRENT_SOURCE_DIR}/words.dict" ${${name}_samples})
  endif()
endforeach()
