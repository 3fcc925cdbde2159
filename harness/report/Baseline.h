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
  /// Of the input's function or case.
  std::string digest;
  /// Tells this failure from any other of the function. An entry from version 1 of the format has
  /// none, and so covers them all.
  std::optional<std::string> failure = std::nullopt;
  Cause cause = Cause::None;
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
    /// Every case that ran counts as known, and the file need not exist.
    bool isUpdating = false;
    /// So do the others, in an update.
    bool recordsDidNotRun = false;
    /// Dumps are files of one run, so their paths do not count.
    bool isOfDumps = false;
    /// Says where a transform died, by the reason of a `crash` and its last output.
    std::string (*describeCrashSite)(llvm::StringRef reason, llvm::StringRef output) = nullptr;
  };

  static llvm::Expected<Baseline> read(Options options);

  /// Marks the result as known if entries cover it. An entry serves once.
  void excuse(CaseResult &result);
  /// The entries that have not served, though their file was checked or is gone.
  std::vector<BaselineEntry> stale() const;
  /// The entries that have served, though they do not say which failure they are for. Each has
  /// the cause of what it excused.
  const std::vector<BaselineEntry> &unspecific() const { return servedBlindly; }
  /// The file without the stale entries, and with all that did not pass.
  std::string updated() const;

private:
  /// How a file was checked.
  struct Visit {
    llvm::StringSet<> pipelines;
    /// False if it, or one of its RUN lines, could not be read.
    bool isComplete = true;
    /// Those under which a case did not run.
    llvm::StringSet<> unfinishedPipelines;
  };

  explicit Baseline(Options given);

  std::string keyOf(llvm::StringRef file) const;
  std::string failureOf(const CaseResult &result, const Shortfall &shortfall) const;
  /// The unused entries for the same function and verdict, whatever their failure.
  llvm::iterator_range<std::multiset<BaselineEntry>::const_iterator>
  entriesLike(BaselineEntry entry) const;
  /// Uses up an entry that covers `found`, and notes what an update writes. False if there is none.
  bool take(const BaselineEntry &found);
  bool mayRecord(Cause cause) const;
  bool isStale(const BaselineEntry &entry) const;

  Options options;
  /// The baseline's own, from which the entries' files count.
  std::filesystem::path folder;
  std::multiset<BaselineEntry> unused;
  std::multiset<BaselineEntry> seen;
  std::vector<BaselineEntry> servedBlindly;
  llvm::StringMap<Visit> visits;
};

} // namespace assay
