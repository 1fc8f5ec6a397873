# nimstep_embed(TARGET NAME FILE) compiles FILE into TARGET, as the std::string_view
# `embedded::NAME` in its namespace. The build runs this file as a script to write the source.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" bytes HEX)
  file(SIZE "${INPUT}" size)
  # One string literal compiles many times faster than a list of numbers.
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(WRITE "${OUTPUT}" "#include <string_view>
namespace nimstep::${MODULE}::embedded {
extern const std::string_view ${NAME};
constinit const std::string_view ${NAME}{\"${bytes}\", ${size}};
}\n")
  return()
endif()

function(nimstep_embed target name file)
  string(REPLACE nimstep_ "" module ${target})
  get_filename_component(input "${file}" ABSOLUTE)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" "-DNAME=${name}"
            "-DMODULE=${module}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${name}"
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES UNITY_GROUP embedded)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# nimstep_embed_each(TARGET GLOB...) embeds each file under its own name: nim.py as nim_py.
function(nimstep_embed_each target)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  foreach(file ${files})
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    nimstep_embed(${target} ${name} "${file}")
  endforeach()
endfunction()
