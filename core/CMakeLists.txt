nimstep_use(csv iconv lua utfcpp)

nimstep_module(base HOT LINKS $<BUILD_INTERFACE:utfcpp>)
nimstep_module(games HOT USES base LINKS $<BUILD_INTERFACE:lua> ${LUA_LIBRARIES})
nimstep_module(input HOT USES base LINKS Iconv::Iconv $<BUILD_INTERFACE:csv> "${CSV_LIBRARY}")
nimstep_module(trace USES base)
nimstep_module(lessons/shared USES games trace)
nimstep_module(match USES shared input)
nimstep_module(lessons BY_FOLDER EXCEPT shared USES match)
target_link_libraries(nimstep_base PUBLIC fmt::fmt)
nimstep_embed_each(nimstep_lessons lessons/*/listings/*.py lessons/*/listings/*.cpp
                   lessons/*/listings/*.js)

# What other projects link. They see the one header, and no other part of the tree.
add_library(nimstep_core STATIC public/nimstep.cpp)
add_library(nimstep::core ALIAS nimstep_core)
target_include_directories(nimstep_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/public>")
target_link_libraries(nimstep_core PRIVATE nimstep_lessons)
target_compile_features(nimstep_core PUBLIC cxx_std_20)

# They have no use for the modules that draw, and need not install the fonts.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT NIMSTEP_APP)
  return()
endif()

nimstep_use(freetype harfbuzz icu fonts json toml)

nimstep_module(text HOT USES base LINKS Freetype::Freetype PkgConfig::harfbuzz ICU::uc)
nimstep_module(scene USES trace text)
nimstep_module(practice USES lessons)
nimstep_module(checking USES lessons)
nimstep_module(deck USES practice scene)
nimstep_module(playback USES deck)
nimstep_module(timeline USES playback)
nimstep_module(storage USES playback LINKS tomlplusplus::tomlplusplus)
nimstep_module(render USES timeline checking LINKS nlohmann_json::nlohmann_json)

nimstep_embed(nimstep_text font_sans "${NIMSTEP_FONT_SANS}")
nimstep_embed(nimstep_text font_sans_bold "${NIMSTEP_FONT_SANS_BOLD}")
nimstep_embed(nimstep_text font_mono "${NIMSTEP_FONT_MONO}")
nimstep_embed(nimstep_text font_mono_bold "${NIMSTEP_FONT_MONO_BOLD}")
nimstep_embed_each(nimstep_render render/page/*.html render/page/*.css render/page/*.js)
