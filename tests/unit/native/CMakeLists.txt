assay_add_unit_test(NativeTests OracleTest.cpp LINKS AssayGenerate AssayNative)
target_compile_definitions(NativeTests PRIVATE ASSAY_NATIVE_MANUAL="${PROJECT_SOURCE_DIR}/docs/native.md")
