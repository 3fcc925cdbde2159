# Code for bf16 calls helpers that GCC's runtime lacks. MLIR's runtime has them but rounds
# twice, so it is linked after these.
find_library(ASSAY_COMPILER_BUILTINS
  NAMES clang_rt.builtins clang_rt.builtins-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${ASSAY_CLANG_RUNTIME_DIR} REQUIRED)

assay_add_library(AssayNative
  Executable.cpp
  Flatten.cpp
  Memory.cpp
  Oracle.cpp
  Outside.cpp
  Pipeline.cpp
  Replay.cpp
  Tensors.cpp
  Thunks.cpp
  workarounds/Buffers.cpp
  workarounds/ControlFlow.cpp
  workarounds/Floats.cpp
  workarounds/Integers.cpp
  workarounds/Math.cpp
  workarounds/Parts.cpp
  workarounds/VectorAccess.cpp
  workarounds/Vectors.cpp
  workarounds/Workarounds.cpp
  LINKS AssayVerify MLIRExecutionEngineShared ${ASSAY_COMPILER_BUILTINS} mlir_c_runner_utils)
