# A plugin takes Assay's own code from the program that loads it.
function(assay_add_test_plugin name)
  add_library(${name} MODULE ${ARGN})
  assay_configure_target(${name})
  set_target_properties(${name} PROPERTIES PREFIX "")
endfunction()

assay_add_test_plugin(BadPasses BadPasses.cpp)
assay_add_test_plugin(ToyDialect ToyDialect.cpp)
assay_add_test_plugin(libToy ${PROJECT_SOURCE_DIR}/examples/toy/Toy.cpp)
assay_add_test_plugin(FutureSemantics FutureSemantics.cpp)
assay_add_test_plugin(HalvesPlugin halves/Halves.cpp halves/Plugin.cpp)
assay_add_executable(assay-with-halves halves/Halves.cpp halves/Main.cpp LINKS AssayMain)
assay_add_test_plugin(WrongPasses)
assay_add_folders(WrongPasses wrong)
add_dependencies(WrongPasses AssayPassesGenerated)

add_test(NAME WrongPassesAreCaught
  COMMAND ${PROJECT_SOURCE_DIR}/bench/catch-wrong-passes --build ${PROJECT_BINARY_DIR} --count 50000)
