# The window and the browser share this part of a session, which needs nothing of a system.
nimstep_module(session/common USES storage render)
nimstep_embed_each(nimstep_common ../examples/rules/*.lua)

# The browser's session. Elsewhere only the tests and the linters have a use for it.
nimstep_use(json)
nimstep_module(web EXCEPT wasm USES common LINKS nlohmann_json::nlohmann_json)
set_target_properties(nimstep_web PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
  add_subdirectory(web/wasm)
  return()
endif()

nimstep_use(glad png cairo freetype glfw imgui sdl)
find_package(Threads REQUIRED)
include(platform/systems.cmake)

nimstep_module(platform EXCEPT ${other_systems} USES text
               LINKS Threads::Threads SDL2::SDL2 ${system_libraries})
nimstep_module(gl USES scene platform)
nimstep_module(media HOT USES timeline platform)
nimstep_module(export HOT USES gl media render LINKS PNG::PNG PkgConfig::cairo Freetype::Freetype)
nimstep_module(session EXCEPT common USES export common)
nimstep_module(ui USES session LINKS imgui::imgui glfw)
nimstep_module(cli USES ui)
target_link_libraries(nimstep_gl PUBLIC glad)

nimstep_embed_each(nimstep_gl ../shaders/*.vert ../shaders/*.frag)

add_executable(nimstep main.cpp)
nimstep_compile_quickly(nimstep)
target_link_libraries(nimstep PRIVATE nimstep_cli)
target_compile_definitions(nimstep PRIVATE NIMSTEP_VERSION="${PROJECT_VERSION}")
set_target_properties(nimstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
