#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace assay {

/// Where a report goes, or the best result of a reduction. A file is whole at every moment. A pipe
/// or a device gets only the last result.
class ResultFile {
public:
  /// Refuses the input itself.
  static llvm::Expected<ResultFile> create(llvm::StringRef name, llvm::StringRef inputPath);

  const std::string &path() const { return name; }
  bool isStandardOutput() const { return name == "-"; }

  llvm::Error update(llvm::StringRef text);
  llvm::Error finish() const;

private:
  std::string name;
  /// What a link leads to. Empty unless it is a regular file.
  std::string target;
  std::string contents;
};

} // namespace assay
