nimstep_use(fontconfig glad egl gio wayland pixbuf png cairo freetype glfw imgui sdl)
find_package(Threads REQUIRED)

nimstep_module(platform USES text
               LINKS Threads::Threads Fontconfig::Fontconfig PkgConfig::egl PkgConfig::gio PkgConfig::wayland
                     PkgConfig::pixbuf SDL2::SDL2)
nimstep_module(gl USES scene platform)
nimstep_module(media HOT USES timeline platform)
nimstep_module(export HOT USES gl media render LINKS PNG::PNG PkgConfig::cairo Freetype::Freetype)
nimstep_module(session USES export storage)
nimstep_module(ui USES session LINKS imgui::imgui glfw)
nimstep_module(cli USES ui)
target_link_libraries(nimstep_gl PUBLIC glad)

nimstep_embed_each(nimstep_gl ../shaders/*.vert ../shaders/*.frag)
nimstep_embed_each(nimstep_ui ../examples/rules/*.lua)

add_executable(nimstep main.cpp)
nimstep_compile_quickly(nimstep)
target_link_libraries(nimstep PRIVATE nimstep_cli)
target_compile_definitions(nimstep PRIVATE NIMSTEP_VERSION="${PROJECT_VERSION}")
set_target_properties(nimstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
