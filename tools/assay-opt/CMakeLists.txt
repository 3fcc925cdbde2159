assay_add_executable(assay-opt CheckEach.cpp Main.cpp LINKS AssayFlags)
# Plugins take Assay's own symbols from the program that loads them.
set_target_properties(assay-opt PROPERTIES ENABLE_EXPORTS ON)
