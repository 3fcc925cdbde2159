assay_add_executable(assay-opt Main.cpp LINKS AssayDialect AssayPasses)
