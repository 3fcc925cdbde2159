assay_add_library(AssayGenerate
  FOLDERS generate generate/shaped generate/dialects generate/aims generate/module
  LINKS AssayDialect)

# What a campaign and a fuzz target share. Each brings its own libFuzzer.
assay_add_library(AssayLoop FOLDERS loop mutate LINKS AssayGenerate AssayTriage)

assay_add_library(AssayTargets FOLDERS targets LINKS AssayLoop)

assay_find_clang_runtime(ASSAY_LIBFUZZER fuzzer_no_main)
assay_add_library(AssayFuzz FOLDERS campaign LINKS AssayLoop ${ASSAY_LIBFUZZER})
