assay_add_library(AssayFlags FOLDERS flags LINKS AssayApi)
assay_add_library(AssayMain FOLDERS assay LINKS AssayFlags AssayFuzz)

assay_add_executable(assay Main.cpp LINKS AssayMain)
# Plugins take Assay's own symbols, such as the util dialect, from the program that loads them.
set_target_properties(assay PROPERTIES ENABLE_EXPORTS ON EXCLUDE_FROM_ALL FALSE)

add_subdirectory(assay-opt)
add_subdirectory(fuzzers)
add_subdirectory(plugin)
