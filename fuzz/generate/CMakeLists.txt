assay_add_library(AssayGenerate
  Seed.cpp
  LINKS AssayDialect)
