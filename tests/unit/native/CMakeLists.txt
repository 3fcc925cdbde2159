assay_add_unit_test(NativeTests OracleTest.cpp WorkaroundsTest.cpp LINKS AssayGenerate AssayNative)
target_compile_definitions(NativeTests PRIVATE ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
