// From a module to LLVM IR or to machine code.
#pragma once

#include "tests/native/Executable.h"
#include "tests/native/Pipeline.h"

namespace assay::native {

/// Compiles start-up and `entries`. `program` is the core IR of `module`, and only names its
/// symbols. Adds the workarounds that were needed to `needed`.
llvm::Expected<std::unique_ptr<Executable>> compile(mlir::ModuleOp module,
                                                    const core::Program &program,
                                                    llvm::ArrayRef<core::FunctionId> entries,
                                                    const Pipeline &pipeline, Build build,
                                                    WorkaroundNames &needed);

/// The text of the module's LLVM IR, without optimization.
llvm::Expected<std::string> translateToLLVM(mlir::ModuleOp module, const core::Program &program,
                                            const Pipeline &pipeline);

} // namespace assay::native
