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
  /// Whether the file's folders are named after `op` and its ancestors.
  bool fits(mlir::Operation *op) const;

  std::string path;
  /// The numbers in the file's name: how many dumps each op had had, from the outermost inwards.
  std::vector<uint64_t> counters;
};

/// Lists the dumps in an order in which the passes may have run. Fails unless all are of one run.
llvm::Expected<std::vector<TreeFile>> listDumpTree(llvm::StringRef folder);

} // namespace assay
