add_subdirectory(native)
add_subdirectory(unit)
add_subdirectory(plugins)
add_subdirectory(lit)
add_subdirectory(gates)

add_test(NAME Layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-layers)
add_test(NAME Manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/check --bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
