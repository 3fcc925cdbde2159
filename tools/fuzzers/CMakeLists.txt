find_library(ASSAY_FUZZING_ENGINE NAMES clang_rt.fuzzer clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${ASSAY_CLANG_RUNTIME_DIR} REQUIRED DOC "The library or the flag that brings `main`")
assay_add_library(AssayFuzzers Fuzzers.cpp LINKS AssayFlags AssayTargets ${ASSAY_FUZZING_ENGINE})

set(passes assay-constant-fold assay-fold-globals assay-hoist-const-exprs assay-outline-regions
  assay-simplify-regions assay-sink-defining-ops)
foreach(pass IN LISTS passes ITEMS assay-optimize)
  assay_add_fuzzer(${pass}-fuzzer PASSES ${pass})
endforeach()
list(JOIN passes , all_passes)
assay_add_fuzzer(assay-random-order-fuzzer RANDOM_ORDER ${all_passes})
assay_add_fuzzer(assay-pipeline-fuzzer PASSES cse)
assay_add_fuzzer(assay-util-syntax-fuzzer SYNTAX util)
assay_add_fuzzer(assay-prover-fuzzer PROVER "")

get_directory_property(targets BUILDSYSTEM_TARGETS)
list(FILTER targets INCLUDE REGEX "-fuzzer$")
foreach(target IN LISTS targets)
  assay_configure_target(${target})
endforeach()
add_custom_target(fuzzers)
add_dependencies(fuzzers ${targets})
