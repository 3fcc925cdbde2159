// Small buffers that stand for a program's local variables, as a front end leaves them.
#include "fuzz/generate/FlowGraphEmitter.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace assay::generate {

/// Stores to the element at a position in row-major order, or loads it.
static void access(Draft &draft, Value variable, int64_t position, bool writes) {
  Values indices;
  for (int64_t index : delinearize(position, rowMajorStrides(typeOf(variable).getShape(), 1)))
    indices.push_back(makeIndex(draft, index));
  if (writes)
    draft.create<memref::StoreOp>(pickOperand(draft, cellOf(draft, variable)), variable, indices);
  else
    offerRead(draft, draft.create<memref::LoadOp>(variable, indices), variable);
}

static void emitAccess(Draft &draft) {
  Value variable = draft.choices.among(draft.variables);
  int64_t position = draft.choices.below(typeOf(variable).getNumElements());
  access(draft, variable, position, /*writes=*/draft.choices.chance(55));
}

static void emitVariable(Draft &draft) {
  Shape shape = draft.choices.among<Shape>({{}, {}, {}, {1}, {1, 1}, {2}, {3}, {2, 2}});
  Value variable = draft.create<memref::AllocaOp>(MemRefType::get(shape, pickElementType(draft)));
  for (int64_t position : llvm::seq(likelyElements(shape)))
    if (!draft.mix.shaped.memoryMayHoldPoison || draft.choices.chance(60))
      access(draft, variable, position, /*writes=*/true);

  draft.variables.push_back(variable);
  if (canEmitFlowGraph(draft) && draft.choices.chance(50))
    emitFlowGraph(draft);
  draft.fill(draft.choices.between(2, 16));
  draft.variables.pop_back();
  for (int64_t position : llvm::seq(likelyElements(shape)))
    access(draft, variable, position, /*writes=*/false);
}

void addMemRefVariableEntries(Table &table) {
  table.add({namesOf<memref::AllocaOp, memref::LoadOp, memref::StoreOp>(),
             [](const Draft &draft) { return draft.scope && canNest(draft); }, 24, emitVariable});
  table.add({namesOf<memref::LoadOp, memref::StoreOp>(),
             [](const Draft &draft) { return !draft.variables.empty(); }, 300, emitAccess});
}

} // namespace assay::generate
