#pragma once

#include <string>
#include <vector>

namespace assay {

/// The ops and types that took their meaning from one file or one lowering.
struct TrustedSource {
  /// The flag that gives the source, such as "--define=toy.mlir".
  std::string flag;
  std::vector<std::string> ops;
};

void visitFields(auto &visit, TrustedSource &source) {
  auto &[flag, ops] = source;
  visit(flag, ops);
}

} // namespace assay
