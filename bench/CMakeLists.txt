assay_add_executable(assay-generator-stats GeneratorStats.cpp LINKS AssayGenerate AssayVerify)
