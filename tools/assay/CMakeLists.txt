assay_add_library(AssayFlags CommandLine.cpp Flags.cpp SemanticsPlugin.cpp
  LINKS AssayGenerate AssayHarness $<LINK_LIBRARY:WHOLE_ARCHIVE,AssayPassesCounted>)

assay_add_library(AssayMain
  AssayMain.cpp
  CheckCommand.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  OpsCommand.cpp
  ReduceCommand.cpp
  ReproCommand.cpp
  ReproducerFlags.cpp
  RunCommand.cpp
  LINKS AssayFlags AssayFuzz)

assay_add_executable(assay Main.cpp LINKS AssayMain)
# Plugins take Assay's own symbols, such as the util dialect, from the program that loads them.
set_target_properties(assay PROPERTIES ENABLE_EXPORTS ON)
