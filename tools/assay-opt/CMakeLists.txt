assay_add_executable(assay-opt Main.cpp LINKS $<LINK_LIBRARY:WHOLE_ARCHIVE,AssayPasses>)
# Plugins take Assay's own symbols from the program that loads them.
set_target_properties(assay-opt PROPERTIES ENABLE_EXPORTS ON)
