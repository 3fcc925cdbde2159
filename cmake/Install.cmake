# What `cmake --install` and `cpack` take.

set(private_folder ${CMAKE_INSTALL_LIBDIR}/assay)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Assay)

# MLIR's libraries need not be on the loader's path. A path that is rewritten at installation would
# be padded with an empty entry, which stands for the current folder.
set_property(TARGET ${assay_programs} APPEND PROPERTY INSTALL_RPATH ${LLVM_LIBRARY_DIR})
set_property(TARGET ${assay_programs} PROPERTY BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ${assay_programs} EXPORT AssayPrograms LIBRARY DESTINATION ${private_folder})
install(TARGETS ${assay_libraries} EXPORT AssayLibraries
  ARCHIVE DESTINATION ${private_folder} OBJECTS DESTINATION ${private_folder})
add_custom_target(installable)
add_dependencies(installable ${assay_programs} ${assay_libraries})

include(${CMAKE_CURRENT_LIST_DIR}/PublicHeaders.cmake)
assay_install_headers(${assay_public_headers})

install(FILES CHANGELOG.md README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/assay)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/assay
  PATTERN build EXCLUDE)

include(CMakePackageConfigHelpers)
configure_package_config_file(cmake/AssayConfig.cmake.in package/AssayConfig.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(package/AssayConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT AssayPrograms NAMESPACE Assay:: DESTINATION ${package_folder})
install(EXPORT AssayLibraries NAMESPACE Assay:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/package/AssayConfig.cmake
  ${PROJECT_BINARY_DIR}/package/AssayConfigVersion.cmake
  cmake/Fuzzer.cpp.in cmake/Fuzzers.cmake cmake/Gates.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME assay)
set(CPACK_PACKAGE_CONTACT "The Assay project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "checks that an MLIR pass keeps what a program does")
set(CPACK_PACKAGE_DESCRIPTION "Proves that a pass keeps behaviour, or finds a counterexample.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps misses this one on some runs, since llvm-22-dev has a link to its library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm22)
# The programs need none of these. The libraries and the headers do.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "libclang-rt-22-dev, libisl-dev, libmlir-22-dev, libz3-dev, llvm-22-dev, llvm-22-tools, mlir-22-tools")
include(CPack)
