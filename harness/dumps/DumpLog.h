#pragma once

#include "harness/input/SourceFile.h"

namespace assay {

/// One op, as MLIR's pass manager prints it.
struct Dump {
  enum class Moment : uint8_t { Before, After, AfterFailure };
  enum class Scope : uint8_t {
    Whole,
    Nested,
    /// A module that may be either.
    Unsure,
    /// The same, but the log suggests that it is the outermost.
    LikelyWhole,
  };

  /// As on a command line, if the pass has such a name.
  std::string pass;
  Moment moment = Moment::After;
  Scope scope = Scope::Nested;
  bool isModule = false;
  /// The log's passes start over about here, as they would for another input.
  bool mayOpenAnotherRun = false;
};

/// What --mlir-print-ir-after-all and its kin write, among whatever else the compiler printed.
struct DumpLog {
  /// Fails if it holds no dump.
  static llvm::Expected<DumpLog> fromBytes(llvm::StringRef name, llvm::StringRef bytes,
                                           const InputLimits &limits);

  /// It has a part for each dump.
  SourceFile file;
  std::vector<Dump> dumps;
};

} // namespace assay
