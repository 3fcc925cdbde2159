assay_add_library(AssayPasses
  ConstantFoldPass.cpp
  Passes.cpp
  fold/ConstantPool.cpp
  fold/Fold.cpp
  fold/FoldOrder.cpp
  fold/NarrowIndex.cpp
  fold/WrongHooks.cpp
  LINKS AssayDialect)
assay_tablegen(AssayPasses Passes.td Passes.h.inc "-gen-pass-decls -name Assay")
