nimstep_use(doctest rapidcheck)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

add_executable(core_tests)
nimstep_sources(core_tests core BY_FOLDER)
target_link_libraries(core_tests PRIVATE nimstep::core nimstep_render nimstep_storage
                                         test_main rapidcheck)
target_compile_definitions(core_tests PRIVATE NIMSTEP_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
# The sanitizers slow it some tenfold, so they are given only one of every few traces.
target_compile_definitions(core_tests PRIVATE NIMSTEP_TRACE_STRIDE=$<IF:$<BOOL:${NIMSTEP_SANITIZE}>,13,1>)
add_test(NAME core COMMAND core_tests --test-suite-exclude=slow)
if(NOT NIMSTEP_SANITIZE)
  add_test(NAME slow COMMAND core_tests --test-suite=slow)
endif()

add_executable(playback_monkey monkey/playback_monkey.cpp)
target_link_libraries(playback_monkey PRIVATE nimstep_playback)
nimstep_compile_quickly(playback_monkey)
# The sanitizers slow it some twentyfold.
add_test(NAME monkey COMMAND playback_monkey $<IF:$<BOOL:${NIMSTEP_SANITIZE}>,10000,100000>)

add_subdirectory(fuzz)

if(NIMSTEP_APP)
  add_executable(session_tests)
  nimstep_sources(session_tests session)
  target_link_libraries(session_tests PRIVATE nimstep_session test_main)
  add_test(NAME session COMMAND session_tests)
endif()

if(NIMSTEP_APP AND NOT NIMSTEP_SANITIZE)
  # The first python3 on the path may be a private one, without the system's packages. That of a
  # CMAKE_PREFIX_PATH still comes before the hint.
  find_program(NIMSTEP_PYTHON python3 HINTS /usr/bin)
  nimstep_require(NIMSTEP_PYTHON "Python 3" python3-pytest)

  foreach(suite cli install listings page window)
    add_test(NAME ${suite}
             COMMAND "${NIMSTEP_PYTHON}" -B -m pytest -q -rsfE -p no:cacheprovider ${suite}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${suite} PROPERTIES
                         ENVIRONMENT "NIMSTEP=$<TARGET_FILE:nimstep>;CXX=${CMAKE_CXX_COMPILER}")
  endforeach()
endif()

# All that runs with no window, which is what the sanitizers are given.
add_custom_target(unit_tests)
add_dependencies(unit_tests core_tests playback_monkey fuzz_deck fuzz_position fuzz_rule fuzz_steps)
if(NIMSTEP_APP)
  add_dependencies(unit_tests session_tests)
endif()
