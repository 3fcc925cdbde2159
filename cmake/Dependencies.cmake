# Finds MLIR, Z3 and isl. scripts/install-packages names the Debian packages.

find_program(ASSAY_LLVM_CONFIG NAMES llvm-config-22 llvm-config REQUIRED)
execute_process(COMMAND ${ASSAY_LLVM_CONFIG} --libdir
  OUTPUT_VARIABLE llvm_libdir OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(MLIR CONFIG REQUIRED HINTS ${llvm_libdir}/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Assay needs MLIR 22, but ${MLIR_DIR} is ${LLVM_PACKAGE_VERSION}")
endif()

# libLLVM.so already loads the system's Z3, and a second copy would clash with it.
find_library(ASSAY_Z3_LIBRARY z3 REQUIRED)
# An LLVM that is built with Polly exports a whole isl of its own, which the loader then prefers.
find_library(ASSAY_ISL_LIBRARY isl REQUIRED)

# assay_find_clang_runtime(VARIABLE NAME)
# Finds a library of compiler-rt, in either of its layouts. `clang -print-runtime-dir` does not
# serve: it names the folder for the target if that exists, even if only Flang's runtime is in it.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-resource-dir
  OUTPUT_VARIABLE clang_resources OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(GLOB ASSAY_CLANG_RUNTIME_DIRS
  ${clang_resources}/lib/${CMAKE_SYSTEM_PROCESSOR}-* ${clang_resources}/lib/linux)
function(assay_find_clang_runtime variable name)
  find_library(${variable} NAMES clang_rt.${name} clang_rt.${name}-${CMAKE_SYSTEM_PROCESSOR}
    PATHS ${ASSAY_CLANG_RUNTIME_DIRS} NO_DEFAULT_PATH REQUIRED)
endfunction()
