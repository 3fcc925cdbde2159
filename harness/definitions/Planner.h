#pragma once

#include "harness/definitions/FileSource.h"
#include "harness/definitions/Probe.h"
#include "interpreter/semantics/Semantics.h"

#include <deque>
#include <map>

namespace assay::definitions {

/// The files are asked first.
struct Sources {
  std::deque<FileSource> files;
  std::deque<LoweringSource> lowerings;
};

/// The definition that an op or a type gets, or why it gets none.
struct Choice {
  ProbePlan plan = {};
  const Source *source = nullptr;
  mlir::ModuleOp definition = nullptr;
  std::string why = {};
};

/// Finds the definitions for the ops of one context. A question that a source has not answered yet
/// is put aside, so that a tool gets many in one process: ask, then `flush`, until that returns
/// false.
class Planner {
public:
  Planner(const Sources &sources, const Semantics &semantics, const Model &model)
      : sources(sources), semantics(semantics), model(model) {}

  Choice chooseForOp(mlir::Operation *op);
  /// What the first lowering that changes the type makes of it.
  Choice chooseForType(mlir::Type type, mlir::ModuleOp module);
  /// How the environment passes a value of the type.
  Choice chooseForArgument(mlir::Type type, mlir::ModuleOp module);
  /// Asks the sources the open questions, and returns whether there were any.
  bool flush();
  /// Must be called once the modules have changed.
  void forgetSymbols();

private:
  /// Each gives null if the question is open.
  const Answer *lookUp(const Source &source, const ProbePlan &plan);
  const Answer *lookUp(const Source &source, mlir::Type type, mlir::ModuleOp module);
  const Answer *lookUp(const Source &source, ProbeKey key,
                       llvm::function_ref<mlir::OwningOpRef<mlir::ModuleOp>()> build);

  bool needsLowering(mlir::Operation *op) const;
  /// Returns false if a question is open.
  bool absorbProducers(const Source &lowering, mlir::Operation *op, ProbePlan &plan,
                       unsigned depth);

  struct Question {
    Probe probe;
    std::optional<Answer> *answer;
  };

  const Sources &sources;
  const Semantics &semantics;
  const Model &model;
  std::optional<mlir::SymbolTableCollection> symbols{std::in_place};
  std::map<std::pair<const Source *, ProbeKey>, std::optional<Answer>> answers;
  llvm::MapVector<const Source *, std::vector<Question>> questions;
};

} // namespace assay::definitions
