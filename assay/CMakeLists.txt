# Plugins may use any of the passes' utilities.
assay_add_library(AssayApi Assay.cpp
  LINKS AssayGenerate AssayHarness $<LINK_LIBRARY:WHOLE_ARCHIVE,AssayPassesCounted>)
