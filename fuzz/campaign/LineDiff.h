#pragma once

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace assay {

struct DiffLine {
  enum class Kind : uint8_t { Kept, Removed, Added };

  bool operator==(const DiffLine &) const = default;

  Kind kind;
  llvm::StringRef text;
};

/// Keeps as many lines as it can. Its time is the product of the lengths.
std::vector<DiffLine> diffLines(llvm::StringRef before, llvm::StringRef after);

} // namespace assay
