target_sources(AssayPasses PRIVATE
  DeadCode.cpp
  Edges.cpp
  Freedom.cpp
  MergeBlocks.cpp
  RedundantArguments.cpp
  Simplify.cpp
  SimplifyRegionsPass.cpp
  Twins.cpp
  UnreachableBlocks.cpp)
