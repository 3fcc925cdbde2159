#pragma once

#include "mlir/Pass/PassManager.h"
#include "llvm/Support/Error.h"

namespace assay {

/// Or a registered pipeline.
bool isRegisteredPass(llvm::StringRef name);

/// Adds the passes that `text` names to a manager of `builtin.module`. The syntax is MLIR's, but
/// the outer `builtin.module(...)` is optional, and a pass that cannot run on a module is nested
/// on the ops in it that it can run on. MLIR's own parser allows neither.
llvm::Error addPasses(llvm::StringRef text, mlir::PassManager &manager);

/// Fails if `text`, the pipeline of `manager`, nests passes on an op that is unknown or cannot have
/// any. MLIR would run none of them and say nothing. `addPasses` includes this check.
llvm::Error checkAnchors(llvm::StringRef text, mlir::PassManager &manager);

/// A pipeline that `addPasses` accepts, with the nesting that `mlir-opt` needs spelled out.
std::string spellForOpt(llvm::StringRef text, mlir::MLIRContext &context);

/// Cuts a pipeline into stages of one pass each, which joined by commas do the same. So
/// "builtin.module(func.func(a,b))" gives "func.func(a)" and "func.func(b)".
std::vector<std::string> splitPipeline(llvm::StringRef text);

/// The stage, nested as its pass is in a pipeline that MLIR has printed. Unchanged unless that
/// holds this pass alone.
std::string nestAsIn(llvm::StringRef printed, llvm::StringRef stage);

/// Of one such stage.
std::string passNameOf(llvm::StringRef stage);

/// For each option of the stage's pass, the stage without it.
std::vector<std::string> withFewerOptions(llvm::StringRef stage);

} // namespace assay
