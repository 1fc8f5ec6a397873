# The engine as WebAssembly, and the one page that holds it.

add_executable(engine exports.cpp)
target_link_libraries(engine PRIVATE nimstep_web)
target_compile_options(engine PRIVATE -Wno-dollar-in-identifier-extension
                                      -Wno-variadic-macro-arguments-omitted)
# Past -O1 the link runs Binaryen, and conda-forge's is too old for this Emscripten.
target_link_options(
  engine PRIVATE -O1 -Wl,--strip-all --no-entry -sASSERTIONS=0 -sFILESYSTEM=0 -sENVIRONMENT=worker
  -sMODULARIZE -sEXPORT_NAME=startEngine -sDYNAMIC_EXECUTION=0 -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

include("${PROJECT_SOURCE_DIR}/packaging/licences.cmake")
nimstep_write_licences(licences.txt FILES "${EMSCRIPTEN_ROOT_PATH}/LICENSE")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB parts CONFIGURE_DEPENDS ../page/* "${PROJECT_SOURCE_DIR}/core/render/page/*.js"
     "${PROJECT_SOURCE_DIR}/core/render/page/*.css")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/nimstep.html"
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/assemble.py" "$<TARGET_FILE:engine>"
          "${CMAKE_CURRENT_BINARY_DIR}/licences.txt" "${PROJECT_BINARY_DIR}/nimstep.html"
  DEPENDS engine assemble.py ${parts}
  COMMENT "Writing nimstep.html"
  VERBATIM)
add_custom_target(page ALL DEPENDS "${PROJECT_BINARY_DIR}/nimstep.html")
