#pragma once

#include "harness/dumps/DumpLog.h"
#include "harness/dumps/Splicing.h"
#include "harness/suite/CaseChecker.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

#include <set>

namespace assay {

/// Follows a module from dump to dump, and judges each step.
class PassHistory {
public:
  PassHistory(const CaseChecker &checker, const ResultListener &listener)
      : checker(checker), listener(listener), context(checker.contexts.newContext()) {}

  /// Fails if it does not parse.
  llvm::Error startFromInput(CaseInFile input);
  /// `file` is null for a log.
  void add(Dump dump, CaseInFile text, const TreeFile *file);
  void addUnreadable(const Heading &heading, Cause cause, std::string problem);
  /// After the last dump.
  void finish();

private:
  struct Piece {
    Dump dump;
    Heading heading;
    const TreeFile *file;
    mlir::OwningOpRef<mlir::ModuleOp> parsed;
    /// What the pass ran on. It is `parsed`, or lies in it.
    mlir::Operation *op = nullptr;
  };
  using Step = llvm::ArrayRef<const Piece *>;

  llvm::Error startFrom(CaseInFile text);
  /// Sets `piece.op`, unless it cannot be told.
  static void findOp(Piece &piece);
  /// True if it could be of several ops. Its pass then becomes a suspect, and is reported once if
  /// it may have changed anything.
  bool dropIfAmbiguous(const Piece &piece, const PassTargets &targets);
  void judgeWaiting();
  bool isWhole(const Piece &piece) const;
  void addWhole(const Piece &piece);
  void addNested(Step step);
  /// False if the step's pieces give no module to judge.
  bool splice(Step step, mlir::ModuleOp into);
  void judge(const Piece &piece, Step step, mlir::ModuleOp after);
  void reportBroken(const Piece &piece, const std::string &violation);
  void loseTrack(const Heading &heading, Cause cause, std::string reason);
  Heading withSuspects(Heading heading) const;

  const CaseChecker &checker;
  const ResultListener &listener;
  /// It has read `module` first, so that resources have the names that the dumps give them.
  std::unique_ptr<mlir::MLIRContext> context;
  /// Null before the first whole module.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// `module` descends from --input, so it is the outermost, and of the one run that counts.
  bool hasInput = false;
  /// The last dump, if it is from before a pass.
  std::optional<Heading> unfinished;
  /// `module` lacks a change that nested dumps may rest on.
  bool hasLostTrack = false;
  /// The passes whose changes `module` lacks.
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> suspects;
  /// Those of them that have been reported as ambiguous.
  llvm::StringSet<> ambiguous;
  /// Dumps of functions. Those of one pass are judged together, or the work would be quadratic.
  std::vector<Piece> waiting;
  /// They are followed by the inliner's dump, so it may have run their passes itself.
  bool mayBeInsideInliner = false;
};

} // namespace assay
