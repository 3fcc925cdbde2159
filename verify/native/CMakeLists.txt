# Code for bf16 calls helpers that GCC's runtime lacks.
find_library(ASSAY_COMPILER_BUILTINS
  NAMES clang_rt.builtins clang_rt.builtins-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${ASSAY_CLANG_RUNTIME_DIR} REQUIRED)

assay_add_library(AssayNative
  Executable.cpp
  Flatten.cpp
  Oracle.cpp
  Pipeline.cpp
  Replay.cpp
  Tensors.cpp
  Thunks.cpp
  workarounds/ControlFlow.cpp
  workarounds/Floats.cpp
  workarounds/Integers.cpp
  workarounds/Workarounds.cpp
  LINKS AssayVerify MLIRExecutionEngineShared mlir_c_runner_utils ${ASSAY_COMPILER_BUILTINS})
