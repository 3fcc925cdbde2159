#pragma once

#include "harness/report/ExitStatus.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"

#include <filesystem>
#include <set>

namespace assay {

/// A function or a case that is known not to pass. It has no line number, so edits around it leave
/// it true.
struct BaselineEntry {
  auto operator<=>(const BaselineEntry &) const = default;
  /// Such as "wrong: @f in a.mlir, under cse".
  std::string describe() const;

  /// From the baseline's folder. Empty for a dump.
  std::string file;
  std::string function;
  std::string pipeline;
  Verdict verdict = Verdict::Unknown;
  std::string digest;
};

llvm::json::Value toJSON(const BaselineEntry &entry);

/// Lets a gate fail only on what is new. docs/gating.md has the format.
class Baseline {
public:
  struct Options {
    std::string path = {};
    /// Of the cases that have none of their own.
    std::string pipeline = {};
    Requirement requirement = Requirement::Bounded;
    /// Every case counts as known, and the file need not exist.
    bool isUpdating = false;
    /// Dumps are files of one run, so their paths do not count.
    bool isOfDumps = false;
  };

  static llvm::Expected<Baseline> read(Options options);

  /// Marks the result as known if entries cover it. An entry serves once.
  void excuse(CaseResult &result);
  /// The entries that have not served, though their file was checked or is gone.
  std::vector<BaselineEntry> stale() const;
  /// The file without those, and with all that did not pass.
  std::string updated() const;

private:
  /// How a file was checked.
  struct Visit {
    llvm::StringSet<> pipelines;
    /// False if it, or one of its RUN lines, could not be read.
    bool isComplete = true;
  };

  explicit Baseline(Options given);

  std::string keyOf(llvm::StringRef file) const;
  bool isStale(const BaselineEntry &entry) const;

  Options options;
  /// The baseline's own, from which the entries' files count.
  std::filesystem::path folder;
  std::multiset<BaselineEntry> unused;
  std::multiset<BaselineEntry> seen;
  llvm::StringMap<Visit> visits;
};

} // namespace assay
