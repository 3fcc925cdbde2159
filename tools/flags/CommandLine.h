#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// The arguments of one subcommand. Constructing it unregisters the hundreds of options that
/// libLLVM brings. The subcommand then declares its own `llvm::cl` options as local variables,
/// with any names, and calls `parse`.
class CommandLine {
public:
  CommandLine(llvm::StringRef command, llvm::StringRef summary,
              llvm::ArrayRef<const char *> arguments);

  /// Does not return after --help, which ends with `examples`, or after a bad argument.
  /// `onBadArgument` gets to see the options that were understood.
  void parse(llvm::StringRef examples, llvm::function_ref<void()> onBadArgument = nullptr) const;

private:
  std::string programName;
  llvm::StringRef summary;
  llvm::ArrayRef<const char *> arguments;
};

} // namespace assay
