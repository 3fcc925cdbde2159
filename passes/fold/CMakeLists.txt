target_sources(AssayPasses PRIVATE
  ConstantFoldPass.cpp
  ConstantPool.cpp
  Fold.cpp
  FoldOrder.cpp
  Hook.cpp
  NarrowIndex.cpp
  WrongHooks.cpp)
