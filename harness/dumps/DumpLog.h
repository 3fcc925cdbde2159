#pragma once

#include "harness/input/SourceFile.h"

namespace assay {

/// One op, as MLIR's pass manager prints it.
struct Dump {
  enum class Moment : uint8_t { Before, After, AfterFailure };
  enum class Scope : uint8_t {
    Whole,
    Nested,
    /// A module, in a log that prints nested ones just as it does the outermost.
    Unsure,
    /// The same, if the log shows no other module.
    OnlyModule,
  };

  /// As on a command line, if the pass has such a name.
  std::string pass;
  Moment moment = Moment::After;
  Scope scope = Scope::Nested;
  bool isModule = false;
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
