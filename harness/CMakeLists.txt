assay_add_library(AssayHarness FOLDERS . definitions dumps input report suite transform
  LINKS AssayDialect AssayVerify ${CMAKE_DL_LIBS})
target_compile_definitions(AssayHarness PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")
