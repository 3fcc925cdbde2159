// The atomic updates of `memref`. With one thread, each is a load and a store.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay {

using core::Reg;
using mlir::Operation;

template <typename AtomicOp>
static void updateAtomically(Lowering &lowering, AtomicOp op, llvm::function_ref<Reg(Reg)> update) {
  // The order of the updates is open there, and they do not race.
  if (!lowering.parallelLoops.empty() && !lowering.model().isOnlyRun())
    return lowering.lowerOpaque(op, quotedName(op) + " in a parallel loop");
  const llvm::SaveAndRestore unwatched(lowering.parallelLoops, {});
  const Shaped buffer(lowering, op.getMemref());
  const Registers indices = positionsOf(lowering, op.getIndices());
  const Reg old = buffer.load(indices);
  buffer.set(indices, update(old));
  lowering.bind(op.getResult(), old);
}

static void lowerAtomicUpdate(Lowering &lowering, Operation *op) {
  auto atomic = mlir::cast<mlir::memref::AtomicRMWOp>(op);
  const std::optional<Combiner> combiner = combinerNamed(stringifyEnum(atomic.getKind()));
  const Reg operand = lowering.value(atomic.getValue());
  updateAtomically(lowering, atomic, [&](Reg old) {
    return combiner ? combine(lowering, *combiner, old, operand) : operand;
  });
}

static void lowerGenericAtomicUpdate(Lowering &lowering, Operation *op) {
  // The op's description says that it returns the new value, and its lowering returns the old one.
  if (!op->use_empty() && !lowering.model().isOnlyRun())
    return lowering.lowerOpaque(op, "the result of " + quotedName(op));
  updateAtomically(lowering, mlir::cast<mlir::memref::GenericAtomicRMWOp>(op),
                   [&](Reg old) { return lowering.runRegion(op->getRegion(0), old).front(); });
}

void addAtomicSemantics(Semantics &semantics) {
  semantics.addShaped("memref.atomic_rmw", {"kind"}, lowerAtomicUpdate);
  semantics.addShaped("memref.generic_atomic_rmw", {}, lowerGenericAtomicUpdate);
  semantics.add("memref.atomic_yield", {}, &Lowering::exitRegion);
}

} // namespace assay
