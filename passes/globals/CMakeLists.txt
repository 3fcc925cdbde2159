target_sources(AssayPasses PRIVATE
  FoldGlobals.cpp
  FoldGlobalsPass.cpp
  GlobalKind.cpp
  GlobalTable.cpp
  Legality.cpp
  References.cpp
  Rewrites.cpp
  Timeline.cpp)
