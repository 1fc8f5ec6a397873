# `cpack` in the build folder makes the .deb.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The nimstep maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Lessons on Nim, binary XOR and Grundy values, on your own numbers: in a
window, as a video, or as a page to hand out.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, so the linker does not know of it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
include(CPack)
