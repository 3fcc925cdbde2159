assay_add_library(AssayFlags CommandLine.cpp Flags.cpp SemanticsPlugin.cpp
  LINKS AssayApi)

assay_add_library(AssayMain
  AssayMain.cpp
  CheckCommand.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  OpsCommand.cpp
  ReduceCommand.cpp
  Reporter.cpp
  ReproCommand.cpp
  ReproducerFlags.cpp
  RunCommand.cpp
  LINKS AssayFlags AssayFuzz)

assay_add_executable(assay Main.cpp LINKS AssayMain)
# Plugins take Assay's own symbols, such as the util dialect, from the program that loads them.
set_target_properties(assay PROPERTIES ENABLE_EXPORTS ON EXCLUDE_FROM_ALL FALSE)
