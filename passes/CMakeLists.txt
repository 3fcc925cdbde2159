assay_add_library(AssayPasses Aliases.cpp OpFacts.cpp Optimize.cpp Passes.cpp LINKS AssayDialect)
assay_tablegen(AssayPasses Passes.td Passes.h.inc "-gen-pass-decls -name Assay")

foreach(family fold globals hoist regions sink)
  add_subdirectory(${family})
endforeach()
