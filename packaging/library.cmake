# The library, for find_package(nimstep).
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/nimstep")
set_target_properties(nimstep_core PROPERTIES EXPORT_NAME core)

install(TARGETS nimstep_core nimstep_lessons nimstep_match nimstep_shared nimstep_input
                nimstep_trace nimstep_games nimstep_base
        EXPORT nimstep-targets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/nimstep"
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES ../core/public/nimstep/nimstep.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/nimstep")
install(EXPORT nimstep-targets NAMESPACE nimstep:: DESTINATION "${package_folder}")

write_basic_package_version_file(nimstep-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES nimstep-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/nimstep-config-version.cmake"
        DESTINATION "${package_folder}")
