#pragma once

#include "fuzz/campaign/Census.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Learns what a tool rejects from which modules it does, whatever its messages look like. A form
/// is an op's name, alone or with a flag or a kind of operand, such as "arith.addi with
/// overflowFlags".
class ToolLimits {
public:
  void learn(mlir::ModuleOp module, bool wasAccepted);
  bool expectsRejection(mlir::ModuleOp module) const;
  /// Sorted. Of an op that is rejected as such, it gives only the name.
  std::vector<std::string> rejectedForms() const;

private:
  bool rejects(llvm::StringRef form) const;

  Census accepted;
  /// The forms of a rejected module that were never accepted share the blame for it.
  Census blame;
};

} // namespace assay
