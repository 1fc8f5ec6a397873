# nimstep_write_licences(FILE [PACKAGES NAME...] [FILES PATH...]) writes, as one text, the licences of
# all that is compiled into a build for another system: nimstep's, those of what `core` needs, and
# any more. Debian's packages give them.
function(nimstep_write_licences output)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PACKAGES;FILES")
  file(READ "${PROJECT_SOURCE_DIR}/LICENSE" text)
  set(packages fonts-inter fonts-jetbrains-mono libfmt-dev nlohmann-json3-dev libtomlplusplus-dev
               libutfcpp-dev libcsv-dev liblua5.4-dev libfreetype-dev libharfbuzz-dev ${arg_PACKAGES})
  list(TRANSFORM packages REPLACE ".+" "/usr/share/doc/\\0/copyright")
  file(GLOB icu "${PROJECT_BINARY_DIR}/sources/icu-*/LICENSE")
  foreach(file IN LISTS packages icu arg_FILES)
    get_filename_component(folder "${file}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    file(READ "${file}" licence)
    string(APPEND text "\n\n======== ${name} ========\n\n${licence}")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" CONTENT "@text@" @ONLY)
endfunction()
