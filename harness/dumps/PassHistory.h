#pragma once

#include "harness/dumps/DumpLog.h"
#include "harness/dumps/Splicing.h"
#include "harness/suite/CaseChecker.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

#include <set>

namespace assay {

/// Reconstructs the whole module after each pass from a sequence of dumps, and validates each step
/// against the one before. The dump of a nested op is spliced into the last whole module. If a dump
/// cannot be read or placed, its pass is reported as `unknown`, and named along with the pass of
/// the next whole module.
class PassHistory {
public:
  PassHistory(const CaseChecker &checker, const ResultListener &listener)
      : checker(checker), listener(listener), context(checker.contexts.newContext()) {}

  /// Fails if the input does not parse.
  llvm::Error startFromInput(CaseInFile input);
  /// `file` is null if the dump comes from a log.
  void add(Dump dump, CaseInFile text, const TreeFile *file);
  void addUnreadable(const Heading &heading, Cause cause, std::string problem);
  /// Call after the last dump.
  void finish();

private:
  struct Piece {
    Dump dump;
    Heading heading;
    const TreeFile *file;
    mlir::OwningOpRef<mlir::ModuleOp> parsed;
    /// The op that the pass ran on: `parsed`, or an op inside it.
    mlir::Operation *op = nullptr;
  };
  /// The dumps of one pass on sibling ops, which are validated together.
  using Step = llvm::ArrayRef<const Piece *>;

  llvm::Error startFrom(CaseInFile text);
  /// Sets `snapshot.op`, unless the dump does not tell which op it is.
  static void findOp(Piece &piece);
  /// Returns true if the dump could be of several ops. Its pass is then added to `missedPasses`,
  /// and reported once if it may have changed anything.
  bool dropIfAmbiguous(const Piece &piece, const PassTargets &targets);
  void judgeWaiting();
  bool isWhole(const Piece &piece) const;
  void addWhole(const Piece &piece);
  void addNested(Step step);
  /// Puts the step's ops into a copy of the module. On failure, reports why and returns false.
  bool splice(Step step, mlir::ModuleOp into);
  void judge(const Piece &piece, Step step, mlir::ModuleOp after);
  void reportBroken(const Piece &piece, const std::string &violation);
  void loseTrack(const Heading &heading, Cause cause, std::string reason);
  /// Prefixes the missed passes, as in "cse or inline", since any of them may have made a change.
  Heading withSuspects(Heading heading) const;

  const CaseChecker &checker;
  const ResultListener &listener;
  /// Has read `module` before any later dump, so resources keep the names that the dumps give them.
  std::unique_ptr<mlir::MLIRContext> context;
  /// The IR after the last step. Null before the first whole module.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// `module` descends from --input, so it is the outermost module, and no other run is mixed in.
  bool hasInput = false;
  /// The last dump, if it was printed before a pass.
  std::optional<Heading> unfinished;
  /// `module` lacks a change that later nested dumps may depend on.
  bool hasLostTrack = false;
  /// The passes whose changes `module` lacks.
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> suspects;
  /// The missed passes that have been reported as ambiguous.
  llvm::StringSet<> ambiguous;
  /// Dumps of functions that await validation. Validating each alone would take quadratic time.
  std::vector<Piece> waiting;
  /// The inliner's dump follows the pending ones, so the inliner may have run their passes itself.
  bool mayBeInsideInliner = false;
};

} // namespace assay
