# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)

add_custom_command(OUTPUT petri.1 DEPENDS petri petri-bot scripts/cmake/man_page.py VERBATIM
                   COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/cmake/man_page.py petri.1
                           $<TARGET_FILE_DIR:petri> ${CMAKE_CROSSCOMPILING_EMULATOR})
add_custom_target(man_page ALL DEPENDS petri.1)

install(TARGETS petri petri-bot petri-serve)
install(DIRECTORY maps DESTINATION ${CMAKE_INSTALL_DATADIR}/petri)
# A user's bot may include these or begin as a copy of them, and `petri submission` then needs them.
install(DIRECTORY shared bot DESTINATION share/petri/source FILES_MATCHING PATTERN *.h PATTERN *.cpp PATTERN *.json)
install(DIRECTORY scripts/amalgamation DESTINATION share/petri/source/scripts PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/petri USE_SOURCE_PERMISSIONS)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/petri)
install(FILES ${PROJECT_BINARY_DIR}/petri.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/petri.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME petri-bot.1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME petri)
set(CPACK_PACKAGE_CONTACT "The Petri project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++-11 | g++, python3, nodejs, esbuild")
include(CPack)
