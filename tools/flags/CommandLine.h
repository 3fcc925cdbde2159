#pragma once

#include "tools/flags/ProjectFile.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/CommandLine.h"

#include <string>

namespace assay {

/// The project file's --tool or --passes. It applies only where the command needs a transform and
/// has none, which only the subcommand can tell.
struct ProjectTransform {
  bool exists() const { return !flags.empty(); }
  /// Sets the flag, as if the user had given it.
  llvm::Error apply() const;

  ProjectFile file;
  std::vector<std::pair<ProjectFile::Flag, llvm::cl::Option *>> flags = {};
};

/// The arguments of one subcommand. The constructor unregisters the hundreds of options that
/// libLLVM brings. The subcommand then declares its own `llvm::cl` options as local variables, with
/// any names, and calls `parse`.
class CommandLine {
public:
  CommandLine(llvm::StringRef command, llvm::StringRef summary,
              llvm::ArrayRef<const char *> arguments);

  /// Adds those flags of the project file that the subcommand has. Exits after --help, whose text
  /// ends with `examples`, and after a bad argument. In the second case it first calls
  /// `onBadArgument`, which sees the options that were understood.
  ProjectTransform parse(llvm::StringRef examples,
                         llvm::function_ref<void()> onBadArgument = nullptr) const;

private:
  std::string programName;
  llvm::StringRef summary;
  llvm::ArrayRef<const char *> arguments;
};

} // namespace assay
