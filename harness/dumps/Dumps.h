// Finds the IR dumps that MLIR's pass manager has written to a log or to a folder.
#pragma once

#include "harness/input/SourceFile.h"

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace assay {

/// What is known about one IR dump, in which MLIR's pass manager has printed one op.
struct Dump {
  enum class Moment : uint8_t { Before, After, AfterFailure };
  /// Whether the dump shows the outermost module or an op inside it.
  enum class Scope : uint8_t {
    Whole,
    Nested,
    /// A module that may be the outermost or a nested one.
    Unsure,
    /// As `Unsure`, but the log suggests the outermost.
    LikelyWhole,
  };

  /// The pass's command-line name if it has one, and otherwise its class name.
  std::string pass;
  Moment moment = Moment::After;
  Scope scope = Scope::Nested;
  bool isModule = false;
  /// The log's sequence of passes starts over near here, as it would for another input.
  bool mayOpenAnotherRun = false;
};

/// The dumps that --mlir-print-ir-after-all and similar flags write, among whatever else the
/// compiler printed.
struct DumpLog {
  /// Fails if the log holds no dump.
  static llvm::Expected<DumpLog> fromBytes(llvm::StringRef name, llvm::StringRef bytes,
                                           const InputLimits &limits);

  /// Has one part for each of `dumps`.
  SourceFile file;
  std::vector<Dump> dumps;
};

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
