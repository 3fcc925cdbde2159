#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// A file that --mlir-print-ir-tree-dir has written.
struct TreeFile {
  bool isOfOutermostOp() const { return counters.size() == 1; }
  /// Whether its folders are those of `op` and the ops around it.
  bool fits(mlir::Operation *op) const;

  std::string path;
  /// How many dumps each op around it had had, from the outermost to its own.
  std::vector<uint64_t> counters;
};

/// In an order in which the passes may have run. Fails unless they are those of one run.
llvm::Expected<std::vector<TreeFile>> listDumpTree(llvm::StringRef folder);

} // namespace assay
