// The ops of `memref` that make, free, read and write buffers.

#include "interpreter/core/Arrangement.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace assay {

namespace memref = mlir::memref;
using core::InitialValue;
using core::Reg;
using core::Storage;
using mlir::Operation;

/// MLIR does not check that it is a power of two.
static llvm::Align alignmentOf(std::optional<uint64_t> bytes) {
  return bytes.value_or(0) == 0 ? llvm::Align() : llvm::Align(*bytes & -*bytes);
}

static void declareMemRefGlobal(ModuleLowering &module, Operation *op) {
  auto global = mlir::cast<memref::GlobalOp>(op);
  GlobalDeclaration declaration{
      .type = global.getType(), .isMutable = !global.getConstant(), .value = {}, .isBuffer = true};
  declaration.alignment = alignmentOf(global.getAlignment());
  if (global.isExternal())
    declaration.initial = InitialValue::Extern;
  else if (global.isUninitialized())
    declaration.initial = InitialValue::Poison;
  else
    declaration.value = global.getInitialValueAttr();
  module.declareGlobal(op, declaration);
}

static void lowerGetGlobal(Lowering &lowering, Operation *op) {
  const core::Symbol *global = lowering.symbol(op, "name", core::Symbol::Kind::Global);
  if (!global)
    return;
  const mlir::MemRefType type = mlir::cast<memref::GetGlobalOp>(op).getType();
  Shaped::ofBuffer(lowering, type, lowering.addressOf(global->id),
                   Positions(lowering).constants(type.getShape()))
      .bindTo(op->getResult(0));
}

template <typename AllocOp>
static OpRule allocationRule(Storage storage) {
  return [=](Lowering &lowering, Operation *op) {
    auto alloc = mlir::cast<AllocOp>(op);
    const mlir::MemRefType type = alloc.getType();
    if (!alloc.getSymbolOperands().empty() || !core::canArrange(type))
      return lowering.lowerOpaque(op, quotedName(op) + " with this layout");
    Shaped::allocate(lowering, type, storage, sizesFor(lowering, type, alloc.getDynamicSizes()),
                     alignmentOf(alloc.getAlignment()))
        .bindTo(alloc);
  };
}

static void lowerDealloc(Lowering &lowering, Operation *op) {
  const Shaped buffer(lowering, op->getOperand(0));
  lowering.deallocate(buffer.storage, buffer.element);
}

static void lowerMemRefLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<memref::LoadOp>(op);
  lowering.bind(load.getResult(),
                Shaped(lowering, load.getMemref()).load(positionsOf(lowering, load.getIndices())));
}

static void lowerMemRefStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<memref::StoreOp>(op);
  Shaped(lowering, store.getMemref())
      .store(positionsOf(lowering, store.getIndices()), lowering.value(store.getValue()));
}

/// As for `memcpy`, an element may be copied onto itself but onto no other that is copied.
static void forbidOverlap(Lowering &lowering, const Shaped &source, const Shaped &target) {
  const Reg isRead = lowering.filledArray(lowering.boolean(false));
  forEachIndex(lowering, source.sizes(), [&](Indices indices) {
    lowering.setElement(isRead, source.positionOf(indices), lowering.boolean(true));
  });
  forEachIndex(lowering, source.sizes(), [&](Indices indices) {
    const Reg position = target.positionOf(indices);
    const Reg moves = lowering.notEqual(position, source.positionOf(indices));
    lowering.undefinedIf(lowering.both(moves, lowering.getElement(isRead, position)),
                         "the source and the target of a copy overlap");
  });
}

static void lowerCopy(Lowering &lowering, Operation *op) {
  const Shaped source(lowering, op->getOperand(0));
  const Shaped target(lowering, op->getOperand(1));
  target.copyFrom(source);
  runIf(lowering, lowering.equal(source.storage, target.storage),
        [&] { forbidOverlap(lowering, source, target); });
}

void addMemRefSemantics(Semantics &semantics) {
  semantics.addDeclaration(
      "memref.global",
      {"sym_name", "sym_visibility", "type", "initial_value", "constant", "alignment"},
      declareMemRefGlobal);
  semantics.addShaped("memref.get_global", {"name"}, lowerGetGlobal);
  semantics.addShaped("memref.alloc", {"alignment"},
                      allocationRule<memref::AllocOp>(Storage::Heap));
  semantics.addShaped("memref.alloca", {"alignment"},
                      allocationRule<memref::AllocaOp>(Storage::Stack));
  semantics.addForAnyType("memref.alloca_scope", {}, [](Lowering &lowering, Operation *op) {
    lowering.bind(op->getResults(), lowering.runRegion(op->getRegion(0), {}));
  });
  semantics.addForAnyType("memref.alloca_scope.return", {}, &Lowering::exitRegion);
  semantics.addShaped("memref.dealloc", {}, lowerDealloc);
  semantics.addShaped("memref.load", {"nontemporal"}, lowerMemRefLoad);
  semantics.addShaped("memref.store", {"nontemporal"}, lowerMemRefStore);
  semantics.addBulk("memref.copy", {}, lowerCopy);
  semantics.addShaped("memref.dim", {}, lowerDim);
  semantics.addShaped("memref.rank", {}, lowerRank);
}

} // namespace assay
