# Without libFuzzer the targets are still compiled, so that they cannot fall behind the code.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC nimstep_storage)

foreach(name deck position rule steps)
  if(NIMSTEP_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
endforeach()
