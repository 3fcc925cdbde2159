# Finds MLIR and Z3. scripts/install-packages names the Debian packages.

find_program(ASSAY_LLVM_CONFIG NAMES llvm-config-22 llvm-config REQUIRED)
execute_process(COMMAND ${ASSAY_LLVM_CONFIG} --libdir
  OUTPUT_VARIABLE llvm_libdir OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(MLIR CONFIG REQUIRED HINTS ${llvm_libdir}/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Assay needs MLIR 22, but ${MLIR_DIR} is ${LLVM_PACKAGE_VERSION}")
endif()

# libLLVM.so already loads the system's Z3, and a second copy would clash with it.
find_library(ASSAY_Z3_LIBRARY z3 REQUIRED)

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-runtime-dir
  OUTPUT_VARIABLE ASSAY_CLANG_RUNTIME_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
