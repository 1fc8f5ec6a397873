# The program's icon and manifest, and the zip.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(sides 16 32 48 256)
list(TRANSFORM sides APPEND .png OUTPUT_VARIABLE pictures)
foreach(side ${sides})
  add_custom_command(OUTPUT ${side}.png DEPENDS ../nimstep.svg VERBATIM
                     COMMAND "${RSVG_CONVERT}" -w ${side} -o ${side}.png
                             "${CMAKE_CURRENT_SOURCE_DIR}/../nimstep.svg")
endforeach()
add_custom_command(OUTPUT nimstep.ico DEPENDS ${pictures} VERBATIM
                   COMMAND "${ICOTOOL}" --create -o nimstep.ico ${pictures})

enable_language(RC)
add_library(nimstep_resources OBJECT nimstep.rc nimstep.ico)
target_include_directories(nimstep_resources PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nimstep PRIVATE nimstep_resources)
# As much as a thread has on Linux.
target_link_options(nimstep PRIVATE -Wl,--stack,8388608)

include(../licences.cmake)
file(GLOB more "${PROJECT_BINARY_DIR}/sources/pixman-*/COPYING")
nimstep_write_licences(
  licences.txt FILES ${more}
  PACKAGES libimgui-dev python3-glad libglfw3-dev libsdl2-dev zlib1g libpng-dev libcairo2-dev
           mingw-w64-common)

install(TARGETS nimstep DESTINATION .)
install(DIRECTORY ../../docs ../../examples DESTINATION .)
install(FILES ../../README.md "${CMAKE_CURRENT_BINARY_DIR}/licences.txt" DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/build-web/nimstep.html" DESTINATION . OPTIONAL)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME nimstep-${PROJECT_VERSION}-windows)
include(CPack)
