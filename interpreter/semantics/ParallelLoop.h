// The iterations of a parallel loop run in order, and *ghost code* beside them finds what another
// order would change. Ghost code has registers of its own, and shows only as undefined behaviour.
//
// - A race is found with shadow arrays, which hold the iteration that read or wrote each position.
// - The order of events, such as prints, is open. An `Approximate` stands for that choice.
#pragma once

#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/SharedRoots.h"

namespace assay {

/// While it exists, `Lowering` tells it of each access and event in the loop's body.
class ParallelLoop {
public:
  /// Emits the code that goes before the loop, which is the op that is being lowered.
  ParallelLoop(Lowering &lowering, llvm::ArrayRef<InductionVariable> variables, SharedRoots memory);
  ParallelLoop(const ParallelLoop &) = delete;
  ParallelLoop &operator=(const ParallelLoop &) = delete;
  ~ParallelLoop() { lowering.parallelLoops.pop_back(); }

  /// Emits the code that goes at the end of each iteration.
  void endIteration();
  /// Adds a parallel loop of the same nest that lies inside a sequential one.
  void addInnerLoop(core::Reg index, core::Reg size) { innerLoops.emplace_back(index, size); }

  void noteAccess(core::Reg pointer, core::Reg position, Access access);
  /// For a tensor among the roots.
  void noteTensorWrite(const Shaped &tensor, Indices indices);
  void noteGlobalAccess(core::GlobalId global, Access access);
  /// `number` counts the events of the function. See `Lowering::noteEvent`.
  void noteEvent(core::Reg number, bool hidesAccesses);

  /// Follows the uses of a `shared_outs` argument and of its slices, from here on.
  void watchTensor(mlir::Value shared);
  /// Called before each op of the body is lowered.
  void noteTensorOperands(mlir::Operation *op);

private:
  struct Shadow;
  struct Rival {
    const Shadow *shadow;
    core::Reg isSameObject;
  };

  struct Shadow {
    SharedRoot root;
    /// For each kind of access that can matter: the iteration that made one at each position.
    std::map<Access, core::Reg> iterations = {};
    /// The roots with which this one may race, perhaps itself too.
    llvm::SmallVector<Rival, 2> rivals = {};
    /// Whether it is one object with any of them. If not, the ghost code is skipped.
    core::Reg hasRival = {};
  };

  /// Whether an access races with an earlier one, and whether it may.
  struct Conflict {
    core::Reg isSure;
    core::Reg isPossible;
  };

  /// Some elements of a root that is a tensor. A slice that is out of bounds holds none.
  struct TensorPart {
    Shaped view;
    core::Reg exists;
  };

  void findRivals(llvm::ArrayRef<InductionVariable> variables);
  void createArrays(Shadow &shadow);
  const Shadow *shadowOf(core::Reg storage) const;
  core::Reg currentIteration();
  Conflict record(const Shadow &shadow, core::Reg position, Access access);
  void report(const Conflict &conflict, mlir::Operation *access);
  /// If `happens`, records the access of `op` and reports a race.
  void check(const Shadow &shadow, core::Reg happens, core::Reg position, Access access,
             mlir::Operation *op);
  TensorPart sliced(const TensorPart &part, const Slice &slice);
  void notePart(const TensorPart &part, Access access, mlir::Operation *op);
  void noteTensorOperand(mlir::OpOperand &operand, const TensorPart &part);

  Lowering &lowering;
  mlir::Operation *loop;
  std::vector<Shadow> shadows;
  bool hasUntracedAccess;
  bool mayFree;
  /// No ghost code is needed, as when the body runs at most once.
  bool runsInOrder;
  /// Counts the iterations from 1.
  core::Reg counter;
  bool isCounterUsed = false;
  llvm::SmallVector<std::pair<core::Reg, core::Reg>, 0> innerLoops;
  /// The iteration of the latest event.
  core::Reg lastEvent;
  llvm::DenseMap<mlir::Value, TensorPart> tensorParts;
};

bool holdsParallelLoop(mlir::Operation *function);

InductionVariable describeInductionVariable(const Lowering &lowering, const void *variable,
                                            const LoopBounds &bounds);

/// Like `nestedLoops`, for an `scf.parallel`, an `scf.forall` or an `affine.parallel`.
void lowerParallelNest(Lowering &lowering, mlir::Operation *loop, llvm::ArrayRef<LoopBounds> bounds,
                       llvm::function_ref<void(Indices counters, NextIteration)> body);

} // namespace assay
