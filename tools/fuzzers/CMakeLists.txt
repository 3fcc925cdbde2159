# The library that brings `main`. OSS-Fuzz sets this to a flag.
assay_find_clang_runtime(ASSAY_FUZZING_ENGINE fuzzer)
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
