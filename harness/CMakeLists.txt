assay_add_library(AssayHarness
  FileChecker.cpp
  Judge.cpp
  input/Bytecode.cpp
  input/CaseReader.cpp
  input/Contexts.cpp
  input/DroppedProperty.cpp
  input/FaultySyntax.cpp
  input/Files.cpp
  input/FirstError.cpp
  input/Printing.cpp
  input/Scanner.cpp
  input/SourceFile.cpp
  report/ExitStatus.cpp
  report/JsonReport.cpp
  report/TextReport.cpp
  report/Wording.cpp
  transform/Accused.cpp
  transform/Channel.cpp
  transform/CrashTrace.cpp
  transform/ErasedValues.cpp
  transform/ExternalCommand.cpp
  transform/IsolatedTransform.cpp
  transform/PassPipeline.cpp
  transform/PipelineText.cpp
  transform/ProcessGroup.cpp
  transform/Stability.cpp
  transform/Tool.cpp
  transform/ToolBatch.cpp
  transform/ToolTransform.cpp
  transform/Transform.cpp
  transform/WorkerProcess.cpp
  LINKS AssayDialect AssayVerify ${CMAKE_DL_LIBS})
set_source_files_properties(report/Wording.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_VERSION="${PROJECT_VERSION}")
