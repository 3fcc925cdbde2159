#include "interpreter/semantics/SharedRoots.h"

#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/MapVector.h"

namespace assay {
namespace {

using mlir::Operation;

bool isNamed(Operation *op, std::initializer_list<llvm::StringRef> names) {
  return op && llvm::is_contained(names, op->getName().getStringRef());
}

/// The result is a view of some of the elements of the first operand.
bool isViewWithin(Operation *op) {
  return isNamed(op, {"memref.subview", "memref.cast", "memref.transpose", "memref.expand_shape",
                      "memref.collapse_shape"});
}

bool isAnyView(Operation *op) {
  return isViewWithin(op) ||
         isNamed(op, {"memref.reinterpret_cast", "memref.extract_strided_metadata",
                      "memref.reshape", "memref.view", "vector.type_cast"});
}

bool makesNewBuffer(Operation *op) {
  return isNamed(
      op, {"memref.alloc", "memref.alloca", "bufferization.clone", "bufferization.to_buffer"});
}

bool isMemory(mlir::Type type, const Model &model) {
  // An access through a pointer of LLVM has no semantics in a parallel loop.
  return refersToMemory(type, model) && !mlir::isa<mlir::FunctionType>(type) &&
         !hasBytePointer(type, model);
}

struct MemoryUse {
  bool reads = false;
  bool writes = false;
};

/// What an op does to the memory of an operand. An op that is not listed may do anything.
MemoryUse memoryUseOf(mlir::OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (auto structured = mlir::dyn_cast<mlir::linalg::LinalgOp>(op)) {
    mlir::Block &body = op->getRegion(0).front();
    const unsigned number = operand.getOperandNumber();
    return {number < body.getNumArguments() && !body.getArgument(number).use_empty(),
            structured.isDpsInit(&operand)};
  }
  if (isNamed(op, {"memref.copy"}))
    return {operand.getOperandNumber() == 0, operand.getOperandNumber() == 1};
  if (isNamed(op,
              {"memref.load", "affine.load", "affine.vector_load", "vector.load",
               "vector.maskedload", "vector.expandload", "vector.gather", "vector.transfer_read",
               "bufferization.to_tensor", "bufferization.clone", "util.global.load.indirect"}))
    return {.reads = true};
  if (isNamed(op, {"memref.store", "affine.store", "affine.vector_store", "vector.store",
                   "vector.maskedstore", "vector.compressstore", "vector.scatter",
                   "vector.transfer_write", "util.global.store.indirect"}))
    return {.writes = true};
  const bool passesOn =
      isAnyView(op) || op->hasTrait<mlir::OpTrait::IsTerminator>() ||
      isNamed(op, {"memref.dim", "memref.rank", "arith.select", "scf.for", "scf.while",
                   "affine.for", "func.call", "func.call_indirect", "util.call"});
  return {!passesOn, !passesOn};
}

/// Visits the ops in the regions of `root`, and those of the functions that they may call.
void walkWithCallees(ModuleLowering &module, Operation *root,
                     llvm::function_ref<void(Operation *, bool isInCallee)> visitOp,
                     llvm::function_ref<void(Operation *, const core::Symbol &)> visitSymbol) {
  llvm::SetVector<Operation *> callees;
  const auto walk = [&](Operation *parent, bool isInCallee) {
    Operation *table = parent->getParentOfType<mlir::ModuleOp>();
    for (mlir::Region &region : parent->getRegions())
      region.walk([&](Operation *op) {
        visitOp(op, isInCallee);
        forEachNamedSymbol(op, std::bind_front(&ModuleLowering::resolve, &module, table),
                           [&](const core::Symbol &symbol) {
                             visitSymbol(op, symbol);
                             if (symbol.kind == core::Symbol::Kind::Function)
                               callees.insert(symbol.op);
                           });
        if (isNamed(op, {"func.call_indirect"}))
          for (const core::FunctionId callee : module.indirectCallees(op->getOperand(0).getType()))
            callees.insert(module.program().functions[callee].op);
      });
  };
  walk(root, false);
  for (size_t done = 0; done < callees.size();)
    walk(callees[done++], true);
}

class SharedRootsFinder {
public:
  SharedRootsFinder(Lowering &lowering, Operation *loop) : lowering(lowering), loop(loop) {}

  SharedRoots find(llvm::ArrayRef<std::optional<Subscript>> dims) &&;

private:
  void noteOperand(mlir::OpOperand &operand, bool isInCallee);
  /// Adds the roots for a global, and for the memory that it refers to.
  void addGlobal(const core::Symbol &symbol, MemoryUse byName, bool hasPointers);
  void noteRoot(mlir::Value value, MemoryUse use, const Footprint &footprint);
  void addSharedTensor(mlir::Value shared);
  std::optional<core::ScalarType> elementOfBuffer(mlir::Type type) const {
    const auto buffer =
        mlir::dyn_cast_if_present<mlir::MemRefType>(heldTypeOf(type, lowering.model()));
    return buffer ? scalarTypeOf(buffer.getElementType(), lowering.model()) : std::nullopt;
  }

  Lowering &lowering;
  Operation *loop;
  SharedRoots found;
  MemoryUse untraced;
};

void addUse(SharedRoot &root, MemoryUse use, const Footprint &footprint) {
  if (use.reads)
    root.reads.push_back(footprint);
  if (use.writes)
    root.writes.push_back(footprint);
}

void SharedRootsFinder::noteRoot(mlir::Value value, MemoryUse use, const Footprint &footprint) {
  const core::Reg storage = lowering.value(value);
  auto root = llvm::find_if(
      found.roots, [&](const SharedRoot &each) { return each.storage->slot == storage.slot; });
  if (root == found.roots.end())
    root = found.roots.insert(
        root, {.storage = storage, .value = value, .element = elementOfBuffer(value.getType())});
  // The subscripts of two views of a buffer say nothing about each other.
  addUse(*root, use, root->value == value ? footprint : Footprint());
}

void SharedRootsFinder::noteOperand(mlir::OpOperand &operand, bool isInCallee) {
  const MemoryUse use = memoryUseOf(operand);
  const auto isShared = [&](mlir::Value value) {
    return !isInCallee && !loop->getRegion(0).isAncestor(value.getParentRegion());
  };
  mlir::Value value = operand.get();
  Operation *access = operand.getOwner();
  bool staysWithin = true;
  // Unreachable code may hold a view of itself.
  llvm::SmallPtrSet<Operation *, 4> seen;
  while (!isShared(value) && isAnyView(value.getDefiningOp()) &&
         seen.insert(value.getDefiningOp()).second) {
    access = value.getDefiningOp();
    staysWithin &= isViewWithin(access);
    value = access->getOperand(0);
  }
  if (makesNewBuffer(value.getDefiningOp()) && !isShared(value))
    return;
  const bool frees =
      isNamed(operand.getOwner(), {"memref.dealloc", "memref.realloc", "bufferization.dealloc"});
  found.mayFree |= frees;
  if (!isShared(value)) {
    untraced = {untraced.reads || use.reads, untraced.writes || use.writes};
  } else if (lowering.isBound(value) && isMemory(value.getType(), lowering.model())) {
    const bool hasFootprint = staysWithin && (use.reads || use.writes) && !frees;
    noteRoot(value, use, hasFootprint ? footprintIn(loop, access) : Footprint());
  }
}

void SharedRootsFinder::addGlobal(const core::Symbol &symbol, MemoryUse byName, bool hasPointers) {
  const core::Global &global = lowering.module().program().globals[symbol.id];
  const bool isBuffer = global.storage != core::Storage::Variable;
  if (!isBuffer && found.hasUntracedAccess && isMemory(symbol.type, lowering.model()))
    addUse(found.roots.emplace_back(SharedRoot{.storage = lowering.Builder::loadGlobal(symbol.id),
                                               .element = elementOfBuffer(symbol.type)}),
           untraced, {});
  if (global.storage == core::Storage::Constant)
    return;
  SharedRoot &root = found.roots.emplace_back(SharedRoot{.global = symbol.id});
  addUse(root, byName, {});
  if (isBuffer)
    root.element = global.type.element();
  if (isBuffer ? found.hasUntracedAccess : hasPointers) {
    root.storage = lowering.addressOf(symbol.id);
    addUse(root, untraced, {});
  }
}

void SharedRootsFinder::addSharedTensor(mlir::Value shared) {
  SharedRoot &root = found.roots.emplace_back(SharedRoot{.storage = lowering.value(shared)});
  for (mlir::OpOperand &use : shared.getUses()) {
    Operation *op = use.getOwner();
    const bool writes =
        isNamed(op, {"tensor.parallel_insert_slice"}) && use.getOperandNumber() == 1;
    const bool takesPart = writes || isNamed(op, {"tensor.extract_slice", "vector.transfer_read"});
    if (!isNamed(op, {"tensor.dim", "tensor.rank"}))
      addUse(root, {!writes, writes}, takesPart ? footprintIn(loop, op) : Footprint());
  }
}

SharedRoots SharedRootsFinder::find(llvm::ArrayRef<std::optional<Subscript>> dims) && {
  if (auto structured = mlir::dyn_cast<mlir::linalg::LinalgOp>(loop))
    for (const auto [operand, map] :
         llvm::zip_equal(loop->getOpOperands(), structured.getIndexingMapsArray()))
      if (isMemory(operand.get().getType(), lowering.model()))
        noteRoot(operand.get(), memoryUseOf(operand), footprintOf(map, dims));

  llvm::MapVector<const core::Symbol *, MemoryUse> globals;
  bool hasPointers = false;
  walkWithCallees(
      lowering.module(), loop,
      [&](Operation *op, bool isInCallee) {
        for (mlir::OpOperand &operand : op->getOpOperands())
          if (isMemory(operand.get().getType(), lowering.model())) {
            hasPointers |= !mlir::isa<mlir::MemRefType>(operand.get().getType());
            noteOperand(operand, isInCallee);
          }
      },
      [&](Operation *user, const core::Symbol &symbol) {
        if (symbol.kind != core::Symbol::Kind::Global)
          return;
        MemoryUse &use = globals[&symbol];
        use.reads |= user->getNumResults() > 0 && !isNamed(user, {"memref.get_global"});
        use.writes |= user->getNumResults() == 0;
      });

  found.hasUntracedAccess = untraced.reads || untraced.writes;
  for (SharedRoot &root : found.roots)
    addUse(root, untraced, {});
  for (const auto &[symbol, use] : globals)
    addGlobal(*symbol, use, hasPointers);
  if (auto forall = mlir::dyn_cast<mlir::scf::ForallOp>(loop))
    for (const mlir::Value shared : forall.getRegionIterArgs())
      addSharedTensor(shared);
  return std::move(found);
}

/// The allocation, the argument or the other value that a memref is a view of.
mlir::Value underlyingBuffer(mlir::Value value) {
  while (value && isAnyView(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

/// Whether the static numbers of the type leave two indices that may mean one element.
bool mayOverlapByType(mlir::MemRefType type, bool trustsDynamicNumbers) {
  const std::optional<core::ConcreteLayout> layout = core::staticLayoutOf(type);
  if (type.getLayout().isIdentity() || !layout)
    return false;
  llvm::SmallVector<std::pair<uint64_t, uint64_t>> dims;
  for (const auto [size, stride] : llvm::zip_equal(type.getShape(), layout->strides)) {
    if (size == 0 || size == 1)
      continue;
    if (!trustsDynamicNumbers && mlir::ShapedType::isDynamicShape({size, stride}))
      return true;
    if (mlir::ShapedType::isStatic(stride))
      dims.emplace_back(std::abs(stride), mlir::ShapedType::isStatic(size) ? size : 2);
  }
  llvm::sort(dims);
  uint64_t covered = 0;
  for (const auto &[stride, size] : dims) {
    if (stride <= covered)
      return true;
    covered = llvm::SaturatingMultiplyAdd(stride, size - 1, covered);
  }
  return false;
}

/// Whether the op may make a memref in which two indices mean one element.
bool mayMakeOverlappingView(Operation *op) {
  if (auto subview = mlir::dyn_cast<mlir::memref::SubViewOp>(op))
    return llvm::any_of(subview.getStaticStrides(), [](int64_t stride) {
      return stride == 0 || mlir::ShapedType::isDynamic(stride);
    });
  const auto overlaps = [](mlir::Type type, bool trustsDynamicNumbers) {
    const auto buffer = mlir::dyn_cast<mlir::MemRefType>(type);
    return buffer && mayOverlapByType(buffer, trustsDynamicNumbers);
  };
  const bool setsStrides = isNamed(op, {"memref.reinterpret_cast"});
  for (mlir::Region &region : op->getRegions())
    if (llvm::any_of(region.getArgumentTypes(),
                     [&](mlir::Type type) { return overlaps(type, true); }))
      return true;
  return llvm::any_of(op->getResultTypes(),
                      [&](mlir::Type type) { return overlaps(type, !setsStrides); });
}

struct OverlappingViews {
  explicit OverlappingViews(ModuleLowering &module) {
    for (const core::Function &function : module.program().functions)
      function.op->walk([&](Operation *op) { mayExist |= mayMakeOverlappingView(op); });
  }

  bool mayExist = false;
};

} // namespace

SharedRoots SharedRoots::of(Lowering &lowering, Operation *loop,
                            llvm::ArrayRef<std::optional<Subscript>> dims) {
  return SharedRootsFinder(lowering, loop).find(dims);
}

bool mayAlias(const SharedRoot &lhs, const SharedRoot &rhs, const Model &model) {
  const auto isPointer = [](const SharedRoot &root) { return root.storage && !root.isTensor(); };
  if (!isPointer(lhs) || !isPointer(rhs) || lhs.element.has_value() != rhs.element.has_value() ||
      (lhs.global && rhs.global))
    return false;
  // Only the environment makes overlays, and this assumption keeps them out of one call.
  if (lhs.element != rhs.element && model.assumes(Assumption::DistinctArguments))
    return false;
  const mlir::Value first = underlyingBuffer(lhs.value);
  const mlir::Value second = underlyingBuffer(rhs.value);
  const auto isNew = [](mlir::Value value) { return makesNewBuffer(value.getDefiningOp()); };
  const auto isOld = [](mlir::Value value) {
    const auto argument = mlir::dyn_cast<mlir::BlockArgument>(value);
    return argument ? argument.getOwner()->isEntryBlock() &&
                          isNamed(argument.getOwner()->getParentOp(), {"func.func", "util.func"})
                    : isNamed(value.getDefiningOp(), {"memref.get_global"});
  };
  if (!first || !second || first == second)
    return true;
  return !(isNew(first) && (isNew(second) || isOld(second))) && !(isOld(first) && isNew(second));
}

bool mayRaceWithItself(Lowering &lowering, const SharedRoot &root,
                       llvm::ArrayRef<InductionVariable> variables) {
  constexpr size_t mostPairs = 1 << 16;
  if (root.writes.size() * (root.reads.size() + root.writes.size()) > mostPairs)
    return true;
  for (const Footprint &write : root.writes)
    for (const Footprint &other : llvm::concat<const Footprint>(root.writes, root.reads))
      if (!areDisjoint(write, other, variables, lowering.model().indexWidth))
        return true;
  const auto type = root.value ? mlir::dyn_cast<mlir::MemRefType>(root.value.getType()) : nullptr;
  return root.isWritten() && type && mayOverlapByType(type, /*trustsDynamicNumbers=*/false) &&
         lowering.module().fact<OverlappingViews>().mayExist;
}

bool onlyComputes(Lowering &lowering, core::FunctionId function) {
  ModuleLowering &module = lowering.module();
  bool hasEffect = module.program().functions[function].isExternal;
  walkWithCallees(
      module, module.program().functions[function].op,
      [&](Operation *op, bool) {
        hasEffect = hasEffect || !lowering.hasSemantics(op) || !module.findEntry(op)->isBuiltin ||
                    isNamed(op, {"vector.print", "gpu.printf"}) ||
                    llvm::any_of(op->getOperandTypes(), [&](mlir::Type type) {
                      return isMemory(type, module.model()) || hasBytePointer(type, module.model());
                    });
      },
      [&](Operation *, const core::Symbol &symbol) {
        hasEffect |= symbol.kind != core::Symbol::Kind::Function ||
                     module.program().functions[symbol.id].isExternal;
      });
  return !hasEffect;
}

} // namespace assay
