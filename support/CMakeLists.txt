assay_add_library(AssaySupport AtomicFile.cpp ProcessClock.cpp ProcessTree.cpp)
