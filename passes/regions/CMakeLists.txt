target_sources(AssayPasses PRIVATE
  Captures.cpp
  DeadCode.cpp
  Edges.cpp
  Freedom.cpp
  Isolate.cpp
  LoneValues.cpp
  MergeBlocks.cpp
  Outline.cpp
  OutlineRegionsPass.cpp
  RedundantArguments.cpp
  Simplify.cpp
  SimplifyRegionsPass.cpp
  Twins.cpp
  UnreachableBlocks.cpp)
