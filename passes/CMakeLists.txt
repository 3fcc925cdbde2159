add_custom_target(AssayPassesGenerated)
assay_tablegen(AssayPassesGenerated Passes.td Passes.h.inc "-gen-pass-decls -name Assay")

assay_add_library(AssayPasses Aliases.cpp OpFacts.cpp Optimize.cpp Passes.cpp LINKS AssayDialect)
add_dependencies(AssayPasses AssayPassesGenerated)

foreach(family fold globals hoist regions sink)
  add_subdirectory(${family})
endforeach()

# The same with a counter for each branch, which the fuzzer reads. It needs no runtime.
get_target_property(sources AssayPasses SOURCES)
assay_add_library(AssayPassesCounted ${sources} LINKS AssayDialect)
add_dependencies(AssayPassesCounted AssayPassesGenerated)
if(ASSAY_COUNT_BRANCHES)
  file(CONFIGURE OUTPUT counted.list CONTENT "src:${CMAKE_CURRENT_SOURCE_DIR}/*\n")
  target_compile_options(AssayPassesCounted PRIVATE -fprofile-instr-generate -fcoverage-mapping
    -fprofile-list=${CMAKE_CURRENT_BINARY_DIR}/counted.list)
endif()
