# Each source file is a program, which bench/run starts.
nimstep_use(glfw)

add_custom_target(bench)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(bench_${name} "${source}")
  target_link_libraries(bench_${name} PRIVATE nimstep_export glfw)
  nimstep_compile_quickly(bench_${name} HOT)
  add_dependencies(bench bench_${name})
endforeach()
