add_custom_target(AssayPassesGenerated)
assay_tablegen(AssayPassesGenerated Passes.td Passes.h.inc "-gen-pass-decls -name Assay")

assay_add_library(AssayPasses FOLDERS . common fold globals hoist regions sink LINKS AssayDialect)
add_dependencies(AssayPasses AssayPassesGenerated)

# A counter for each branch, which the fuzzer reads. The counters need no runtime library.
if(ASSAY_COUNT_BRANCHES)
  file(CONFIGURE OUTPUT counted.list CONTENT "src:${CMAKE_CURRENT_SOURCE_DIR}/*\n")
  target_compile_options(AssayPasses PRIVATE -fprofile-instr-generate -fcoverage-mapping
    -fprofile-list=${CMAKE_CURRENT_BINARY_DIR}/counted.list)
endif()
