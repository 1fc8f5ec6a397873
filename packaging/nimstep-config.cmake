include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Iconv)
include("${CMAKE_CURRENT_LIST_DIR}/nimstep-targets.cmake")
