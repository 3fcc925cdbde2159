target_sources(AssayPasses PRIVATE
  ConstantFoldPass.cpp
  ConstantPool.cpp
  Expansion.cpp
  Fold.cpp
  FoldOrder.cpp
  Hook.cpp
  NarrowIndex.cpp
  Rollback.cpp
  WrongHooks.cpp)
