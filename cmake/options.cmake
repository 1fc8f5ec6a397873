# Compiler options for every target of the project.

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion>"
                    "$<$<COMPILE_LANGUAGE:CXX>:-Wno-sign-conversion;-Wno-missing-field-initializers>")

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fpch-instantiate-templates>")
endif()

# An embedded font is one string literal.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-overlength-strings>")

# GCC 12 reports overlaps and uninitialised reads that do not exist once std::string and
# std::optional are inlined. The sanitizer build checks for the real ones.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # From its usual 128 MB, collecting garbage takes a tenth of a unit's time.
  add_compile_options(--param=ggc-min-heapsize=600000)
endif()

if(NIMSTEP_WERROR)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Werror>")
endif()

if(NIMSTEP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  # A check on every use of a pointer adds half to the build, and AddressSanitizer sees a bad one.
  add_compile_options(-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size,nonnull-attribute)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(NIMSTEP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
