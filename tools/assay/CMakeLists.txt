assay_add_executable(assay
  CheckCommand.cpp
  CommandLine.cpp
  Flags.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  Main.cpp
  ReproCommand.cpp
  RunCommand.cpp
  LINKS AssayFuzz $<LINK_LIBRARY:WHOLE_ARCHIVE,AssayPasses>)
# Plugins take Assay's own symbols, such as the util dialect, from the program that loads them.
set_target_properties(assay PROPERTIES ENABLE_EXPORTS ON)
