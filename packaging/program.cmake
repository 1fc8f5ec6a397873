# The program, and what a desktop and a shell want beside it.

# The man page and the completions come from the same tables as --help.
add_executable(write_manuals write_manuals.cpp man_page.cpp completions.cpp key_table.cpp)
target_link_libraries(write_manuals PRIVATE nimstep_cli)
nimstep_compile_quickly(write_manuals)
add_custom_command(OUTPUT nimstep.1 nimstep.bash _nimstep nimstep.fish keys.md
                   COMMAND write_manuals ${PROJECT_VERSION} DEPENDS write_manuals VERBATIM)
add_custom_target(manuals ALL DEPENDS nimstep.1)
add_custom_target(keys DEPENDS manuals VERBATIM
                  COMMAND "${CMAKE_COMMAND}" -DTABLE=keys.md "-DMANUAL=${PROJECT_SOURCE_DIR}/docs/using.md"
                          -P "${CMAKE_CURRENT_LIST_DIR}/update_keys.cmake")

set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")

install(TARGETS nimstep)
install(FILES "${made}/nimstep.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/nimstep.bash" DESTINATION "${share}/bash-completion/completions"
        RENAME nimstep)
install(FILES "${made}/_nimstep" DESTINATION "${share}/zsh/vendor-completions")
install(FILES "${made}/nimstep.fish" DESTINATION "${share}/fish/vendor_completions.d")
install(FILES nimstep.desktop DESTINATION "${share}/applications")
install(FILES nimstep.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(DIRECTORY ../docs ../examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES ../README.md ../CONTRIBUTING.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES ../bench/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/bench")
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

# The licences of what is compiled into the program, as its packages give them.
set(licences "${CMAKE_INSTALL_DOCDIR}/third_party")
install(FILES ../third_party/README.md DESTINATION "${licences}")
foreach(package libimgui-dev libstb-dev python3-glad fonts-inter fonts-jetbrains-mono
                libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libutfcpp-dev)
  get_filename_component(licence "/usr/share/doc/${package}/copyright" REALPATH)
  if(EXISTS "${licence}")
    install(FILES "${licence}" DESTINATION "${licences}" RENAME "${package}.txt")
  else()
    install(CODE "message(WARNING \"Found no licence of ${package}; add it before you distribute.\")")
  endif()
endforeach()
