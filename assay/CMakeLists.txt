# Whole, since plugins may use any of its utilities. An export would not rename it in this form.
assay_add_library(AssayApi Assay.cpp CheckEachPass.cpp
  LINKS AssayGenerate AssayHarness $<LINK_LIBRARY:WHOLE_ARCHIVE,Assay::Passes>)
