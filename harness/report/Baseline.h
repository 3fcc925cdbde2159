#pragma once

#include "harness/CaseResult.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"

#include <filesystem>
#include <set>

namespace assay {

/// A function or a case that is known not to pass. An entry has no line number, so it survives
/// edits elsewhere in the file.
struct BaselineEntry {
  bool operator<(const BaselineEntry &other) const;
  /// Such as "wrong: @f in a.mlir, under cse".
  std::string describe() const;

  /// Relative to the baseline's folder. Empty for a dump.
  std::string file;
  std::string function;
  std::string pipeline;
  Diagnosis diagnosis = {};
  /// A digest of the function or the case in the input.
  std::string digest;
  /// Distinguishes this failure from other failures of the function. An entry from version 1 of the
  /// format has none, and so matches them all.
  std::optional<std::string> failure = std::nullopt;
  Cause cause = Cause::None;
};

llvm::json::Value toJSON(const BaselineEntry &entry);

/// A stored list of known failures, which lets a CI gate fail only on new ones. Each result of a
/// run is matched against the entries. Afterwards the baseline tells which entries are stale, and
/// gives the updated file. docs/gating.md has the format.
class Baseline {
public:
  struct Options {
    std::string path = {};
    /// The pipeline of the cases that have none of their own.
    std::string pipeline = {};
    Requirement requirement = Requirement::Bounded;
    /// --update-baseline: every case that ran counts as known, and the file need not exist.
    bool isUpdating = false;
    /// --record-did-not-run: in an update, cases that did not run count as known too.
    bool recordsDidNotRun = false;
    /// The cases are dumps, whose paths change from run to run and so are not recorded.
    bool isOfDumps = false;
    /// Describes where a transform died, given how it ended and its last output.
    std::string (*describeCrashSite)(std::optional<WaitStatus> death,
                                     llvm::StringRef output) = nullptr;
  };

  static llvm::Expected<Baseline> read(Options options);

  /// Marks `result` as known if entries cover all that keeps it from passing. Each entry matches
  /// once.
  void match(CaseResult &result);
  /// The entries that matched nothing, though their file was checked or is gone.
  std::vector<BaselineEntry> stale() const;
  /// The version 1 entries that matched, though they name no failure. Each is given the cause of
  /// the result that it matched.
  const std::vector<BaselineEntry> &unspecific() const { return unspecificMatches; }
  /// The new text of the file: without the stale entries, and with all that did not pass.
  std::string updated() const;

private:
  /// What this run has checked of one file.
  struct CheckedFile {
    llvm::StringSet<> pipelines;
    /// False if the file, or one of its RUN lines, could not be read.
    bool isComplete = true;
    /// The pipelines under which a case did not run.
    llvm::StringSet<> unfinishedPipelines;
  };

  explicit Baseline(Options given);

  std::string keyOf(llvm::StringRef file) const;
  std::string failureOf(const CaseResult &result, const UnprovedPart &part) const;
  /// The unused entries for the same function and verdict, whatever their failure. Here `wrong` and
  /// `conditional` count as one verdict.
  llvm::SmallVector<std::multiset<BaselineEntry>::const_iterator>
  entriesLike(const BaselineEntry &entry) const;
  /// Consumes an entry that matches `found`, and records what an update should write. Returns false
  /// if no entry matches.
  bool consumeEntry(const BaselineEntry &found);
  bool mayRecord(Cause cause) const;
  bool isStale(const BaselineEntry &entry) const;

  Options options;
  /// The baseline's folder, to which the entries' files are relative.
  std::filesystem::path folder;
  std::multiset<BaselineEntry> unmatched;
  /// The entries that an update writes for this run's results.
  std::multiset<BaselineEntry> recorded;
  std::vector<BaselineEntry> unspecificMatches;
  llvm::StringMap<CheckedFile> checkedFiles;
};

} // namespace assay
