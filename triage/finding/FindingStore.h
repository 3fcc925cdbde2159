#pragma once

#include "harness/CaseResult.h"
#include "triage/finding/OutputFiles.h"

#include "llvm/ADT/StringMap.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace assay {

struct StoredFinding {
  Verdict verdict = Verdict::Wrong;
  std::string signature;
  /// The number of ops in the module.
  uint64_t ops = 0;
  SavedFile file;
  std::string reason = {};
  /// The IR before and after the blamed step. `after` is empty if the step gave no output.
  std::string before = {};
  std::string after = {};
  /// As in `Witness`.
  std::string elements = {};
  /// As in `CheckResult`.
  std::optional<Condition> condition = std::nullopt;
  /// The flags that `assay repro` needs for it.
  std::string replayFlags = {};
  /// How many triaged failures had the signature.
  uint64_t hits = 0;
  /// The finding as it was before its reduction. Empty if it was not reduced.
  std::string unreducedPath = {};
};

/// Leaves out what only the process that saves the finding sets.
void visitFields(auto &visit, StoredFinding &finding) {
  auto &[verdict, signature, ops, file, reason, before, after, elements, condition, replayFlags,
         hits, unreducedPath] = finding;
  visit(verdict, signature, ops, reason, before, after, elements, condition, replayFlags);
}

/// For a shell in the folder from which the campaign ran.
std::string replayCommandOf(const StoredFinding &finding);

/// The findings of one run on disk: for each signature, the one with the fewest ops.
class FindingStore {
public:
  explicit FindingStore(std::string folder) : folder(std::move(folder)) {}

  /// Whether `add` would keep a finding with this signature and size.
  bool wants(const std::string &signature, uint64_t ops) const;

  /// Saves `text`, and then removes the larger finding that this run saved for the signature.
  /// Unless `unreduced` is empty, it goes into a folder beside that of the findings.
  llvm::Error add(StoredFinding finding, llvm::StringRef text, llvm::StringRef unreduced = {});
  void countHit(llvm::StringRef signature) { ++hits[signature]; }
  /// Registers a finding that an earlier run saved. It is never replaced by a smaller one.
  void adopt(StoredFinding finding);

  bool has(const std::string &signature) const { return bySignature.contains(signature); }
  /// Whether this run has saved a finding that is not `conditional`.
  bool hasNewFailure() const;
  size_t size() const { return bySignature.size(); }
  /// Sorted by signature.
  std::vector<StoredFinding> findings() const;

private:
  std::string folder;
  std::map<std::string, StoredFinding> bySignature;
  std::set<std::string> adopted;
  llvm::StringMap<uint64_t> hits;
};

} // namespace assay
