#pragma once

#include "fuzz/finding/OutputFolder.h"
#include "verify/Verdict.h"

#include <map>
#include <string>
#include <vector>

namespace assay {

struct StoredFinding {
  Verdict verdict = Verdict::Wrong;
  std::string signature;
  /// In its input.
  uint64_t ops = 0;
  SavedFile file;
};

/// The findings of one run on disk: for each signature, the one with the fewest ops.
class FindingStore {
public:
  explicit FindingStore(std::string folder) : folder(std::move(folder)) {}

  /// Whether `add` would keep such a finding.
  bool wants(const std::string &signature, uint64_t ops) const;

  /// Saves `text`, and then removes the larger finding that this run saved for the signature.
  llvm::Error add(Verdict verdict, const std::string &signature, uint64_t ops,
                  llvm::StringRef text);

  size_t size() const { return bySignature.size(); }
  /// Sorted by signature.
  std::vector<StoredFinding> findings() const;

private:
  std::string folder;
  std::map<std::string, StoredFinding> bySignature;
};

} // namespace assay
