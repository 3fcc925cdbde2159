target_sources(AssayPasses PRIVATE
  BlockTree.cpp
  Legality.cpp
  Schedule.cpp
  Sink.cpp
  SinkDefiningOpsPass.cpp)
