target_sources(AssayHarness PRIVATE
  Accused.cpp
  Channel.cpp
  CrashTrace.cpp
  ErasedValues.cpp
  ExternalCommand.cpp
  IsolatedTransform.cpp
  OptArgument.cpp
  PassPipeline.cpp
  PipelineText.cpp
  ProcessGroup.cpp
  Stability.cpp
  Tool.cpp
  ToolBatch.cpp
  ToolTransform.cpp
  Transform.cpp
  WorkerProcess.cpp)
