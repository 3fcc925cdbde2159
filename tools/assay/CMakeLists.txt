assay_add_library(AssayMain
  AssayMain.cpp
  CheckCommand.cpp
  CommandLine.cpp
  Flags.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  OpsCommand.cpp
  ReduceCommand.cpp
  ReproCommand.cpp
  ReproducerFlags.cpp
  RunCommand.cpp
  SemanticsPlugin.cpp
  LINKS AssayFuzz $<LINK_LIBRARY:WHOLE_ARCHIVE,AssayPasses>)

assay_add_executable(assay Main.cpp LINKS AssayMain)
# Plugins take Assay's own symbols, such as the util dialect, from the program that loads them.
set_target_properties(assay PROPERTIES ENABLE_EXPORTS ON)
