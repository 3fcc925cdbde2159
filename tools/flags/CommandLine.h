#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// The arguments of one subcommand. The constructor unregisters the hundreds of options that
/// libLLVM brings. The subcommand then declares its own `llvm::cl` options as local variables, with
/// any names, and calls `parse`.
class CommandLine {
public:
  CommandLine(llvm::StringRef command, llvm::StringRef summary,
              llvm::ArrayRef<const char *> arguments);

  /// Exits after --help, whose text ends with `examples`, and after a bad argument. In the second
  /// case it first calls `onBadArgument`, which sees the options that were understood.
  void parse(llvm::StringRef examples, llvm::function_ref<void()> onBadArgument = nullptr) const;

private:
  std::string programName;
  llvm::StringRef summary;
  llvm::ArrayRef<const char *> arguments;
};

} // namespace assay
