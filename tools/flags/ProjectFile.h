#pragma once

#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// A team's flags, in the format of LLVM's configuration files. docs/projects.md describes it.
struct ProjectFile {
  /// What a flag's value is, which decides what may go wrong if the file is a stranger's.
  enum class ValueKind : uint8_t { Plain, Path, Pipeline, Command, Library };

  struct Flag {
    std::string name;
    /// A relative path in it starts from the folder of the file.
    std::optional<std::string> value;
    ValueKind kind;
    /// It adds to the same flag on the command line, and is not replaced by it.
    bool accumulates;
    unsigned line;
  };

  /// Reads the file of --config, which is `named`, or else that of ASSAY_CONFIG, or else the
  /// nearest `assay.cfg` above the working folder. An empty name asks for none.
  static llvm::Expected<ProjectFile> find(const std::optional<std::string> &named);

  /// Fails if the flag would run code of the file's choice, and the user did not name the file.
  llvm::Error checkAllowed(const Flag &flag) const;

  std::string path;
  bool isNamed = false;
  std::vector<Flag> flags = {};
};

} // namespace assay
