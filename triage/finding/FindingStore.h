#pragma once

#include "triage/finding/OutputFolder.h"
#include "verify/Verdict.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace assay {

struct StoredFinding {
  Verdict verdict = Verdict::Wrong;
  std::string signature;
  /// In its input.
  uint64_t ops = 0;
  SavedFile file;
  std::string reason = {};
  /// The IR around the guilty step. The second is empty if that gave none.
  std::string before = {};
  std::string after = {};
  /// As in `Witness`.
  std::string elements = {};
};

/// The findings of one run on disk: for each signature, the one with the fewest ops.
class FindingStore {
public:
  explicit FindingStore(std::string folder) : folder(std::move(folder)) {}

  /// Whether `add` would keep such a finding.
  bool wants(const std::string &signature, uint64_t ops) const;

  /// Saves `text`, and then removes the larger finding that this run saved for the signature.
  llvm::Error add(StoredFinding finding, llvm::StringRef text);
  /// Takes over one that is on disk. It stays, however small a later one is.
  void adopt(StoredFinding finding);

  bool has(const std::string &signature) const { return bySignature.contains(signature); }
  bool hasNew() const { return bySignature.size() > adopted.size(); }
  size_t size() const { return bySignature.size(); }
  /// Sorted by signature.
  std::vector<StoredFinding> findings() const;

private:
  std::string folder;
  std::map<std::string, StoredFinding> bySignature;
  std::set<std::string> adopted;
};

} // namespace assay
