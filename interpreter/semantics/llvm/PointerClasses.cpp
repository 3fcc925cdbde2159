#include "interpreter/semantics/llvm/PointerClasses.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Promises.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/TypeLayout.h"

#include "llvm/ADT/TypeSwitch.h"

#include "interpreter/semantics/llvm/StackSlots.h"
#include <numeric>

namespace assay::llvm_dialect {

using core::ScalarType;
using mlir::Operation;

PointerClasses::Nodes PointerClasses::nodesOf(const void *owner, mlir::TypeRange types) const {
  Nodes nodes;
  for (const mlir::Type leaf : leavesOf(types, model))
    if (isBytePointer(leaf, model))
      nodes.emplace_back(owner, nodes.size());
  return nodes;
}

PointerClasses::Nodes PointerClasses::nodesOf(mlir::ValueRange values) const {
  Nodes nodes;
  for (const mlir::Value value : values)
    nodes.append(nodesOf(value.getAsOpaquePointer(), value.getType()));
  return nodes;
}

PointerClasses::Nodes PointerClasses::parametersOf(Operation *function) const {
  mlir::Region &body = function->getRegion(0);
  return body.empty() ? nodesOf(&body, typeOfFunction(function).getInputs())
                      : nodesOf(body.getArguments());
}

PointerClasses::Nodes PointerClasses::resultsOf(Operation *function) const {
  return nodesOf(function, typeOfFunction(function).getResults());
}

void PointerClasses::unify(llvm::ArrayRef<Node> lhs, llvm::ArrayRef<Node> rhs) {
  for (const auto [left, right] : llvm::zip(lhs, rhs))
    classes.unionSets(left, right);
}

void PointerClasses::unifyWithRest(llvm::ArrayRef<Node> nodes) {
  for (const Node &node : nodes)
    classes.unionSets(node, {nullptr, 0});
}

void PointerClasses::pin(llvm::ArrayRef<Node> nodes, ScalarType element) {
  for (const Node &node : nodes)
    uses[node].pins.push_back(element);
}

void PointerClasses::noteStride(mlir::Value pointer, int64_t bytes) {
  int64_t &common = uses[{pointer.getAsOpaquePointer(), 0}].commonStride;
  common = std::gcd(common, bytes & -static_cast<uint64_t>(bytes) & INT32_MAX);
}

void PointerClasses::noteAccess(Operation *op, mlir::Value pointer, mlir::Type type) {
  if (isOpaqueType(type, model))
    return;
  for (const TypeLayout::Run &run : TypeLayout(op).runsOf(type)) {
    noteStride(pointer, run.offset);
    if (const std::optional<ScalarType> scalar = scalarTypeOf(run.scalar, model))
      uses[{pointer.getAsOpaquePointer(), 0}].accesses.push_back(*scalar);
  }
}

bool PointerClasses::visitSlotAccess(ModuleLowering &module, Operation *op) {
  const std::optional<StackSlots::Access> access = module.fact<StackSlots>().accessBy(op);
  if (!access)
    return false;
  Nodes slots;
  for (const StackSlots::Slot &slot : access->slots)
    if (isBytePointer(slot.type, model))
      slots.emplace_back(access->local, slot.offset);
  unify(nodesOf(access->value), slots);
  return true;
}

bool PointerClasses::visitMemoryOp(Operation *op) {
  const auto access = [&](unsigned pointer, mlir::Value value) {
    noteAccess(op, op->getOperand(pointer), value.getType());
    return true;
  };
  const auto noteLength = [&] {
    const auto stated = op->getAttrOfType<mlir::IntegerAttr>("len");
    if (const std::optional<int64_t> bytes =
            stated ? stated.getValue().trySExtValue() : constantOf(op->getOperands().back()))
      noteStride(op->getOperand(0), *bytes);
    return true;
  };
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<LLVM::LoadOp, LLVM::MaskedLoadOp, LLVM::masked_expandload, LLVM::AtomicRMWOp>(
          [&](auto) { return access(0, op->getResult(0)); })
      .Case<LLVM::StoreOp, LLVM::MaskedStoreOp, LLVM::masked_compressstore>(
          [&](auto) { return access(1, op->getOperand(0)); })
      .Case<LLVM::masked_gather, LLVM::masked_scatter>([&](auto each) {
        if (auto address = each.getPtrs().template getDefiningOp<LLVM::GEPOp>())
          noteAccess(op, address.getBase(),
                     op->getNumResults() == 1 ? op->getResultTypes()[0] : op->getOperandTypes()[0]);
        return true;
      })
      .Case<LLVM::MemcpyOp, LLVM::MemcpyInlineOp, LLVM::MemmoveOp>([&](auto) {
        unify(nodesOf(op->getOperand(0)), nodesOf(op->getOperand(1)));
        return noteLength();
      })
      .Case<LLVM::MemsetOp, LLVM::MemsetInlineOp>([&](auto) { return noteLength(); })
      .Case([&](LLVM::GEPOp address) {
        unify(nodesOf(address.getBase()), nodesOf(address.getResult()));
        if (const auto steps = TypeLayout(op).stepsOf(address))
          for (const TypeLayout::Step &step : *steps)
            noteStride(address.getBase(), step.bytes);
        return true;
      })
      .Case([&](LLVM::IntToPtrOp cast) {
        if (const std::optional<AlignedPointer> aligned = AlignedPointer::of(cast))
          unify(nodesOf(aligned->allocated), nodesOf(cast.getResult()));
        return true;
      })
      .Case<LLVM::AllocaOp, LLVM::PtrToIntOp, LLVM::PoisonOp, LLVM::UndefOp, LLVM::ZeroOp,
            LLVM::DbgDeclareOp, LLVM::DbgValueOp, LLVM::LifetimeStartOp, LLVM::LifetimeEndOp,
            LLVM::Prefetch, LLVM::StackSaveOp, LLVM::StackRestoreOp>([](auto) { return true; })
      .Default(false);
}

bool PointerClasses::visitFlow(Operation *op) {
  const auto countBefore = [&](auto member) {
    return nodesOf(nullptr,
                   leavesBefore(member.getContainer().getType(), member.getPosition(), model))
        .size();
  };
  const Nodes results = nodesOf(op->getResults());
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case([&](LLVM::ExtractValueOp extract) {
        if (const Nodes all = nodesOf(extract.getContainer()); !all.empty())
          unify(results, llvm::ArrayRef(all).drop_front(countBefore(extract)));
        return true;
      })
      .Case([&](LLVM::InsertValueOp insert) {
        Nodes all = nodesOf(insert.getContainer());
        if (!all.empty())
          llvm::copy(nodesOf(insert.getValue()), all.begin() + countBefore(insert));
        unify(results, all);
        return true;
      })
      .Case([&](LLVM::ICmpOp compare) {
        unify(nodesOf(compare.getLhs()), nodesOf(compare.getRhs()));
        return true;
      })
      .Case([&](LLVM::SelectOp select) {
        unify(results, nodesOf(select.getTrueValue()));
        unify(results, nodesOf(select.getFalseValue()));
        return true;
      })
      .Case([&](mlir::BranchOpInterface branch) {
        for (const auto [number, successor] : llvm::enumerate(op->getSuccessors()))
          unify(nodesOf(branch.getSuccessorOperands(number).getForwardedOperands()),
                nodesOf(successor->getArguments()));
        return true;
      })
      .Case([&](mlir::UnrealizedConversionCastOp) {
        const Nodes operands = nodesOf(op->getOperands());
        unify(operands, results);
        for (const mlir::Value value :
             llvm::concat<mlir::Value>(op->getOperands(), op->getResults()))
          if (const auto held =
                  mlir::dyn_cast_if_present<mlir::MemRefType>(heldTypeOf(value.getType(), model)))
            pin(operands.empty() ? results : operands, *scalarTypeOf(held.getElementType(), model));
        return true;
      })
      .Default(false);
}

bool PointerClasses::visitCall(ModuleLowering &module, Operation *op, Operation *function) {
  if (op->getParentOp() == function && !op->getNextNode() && function->hasAttr("function_type")) {
    unify(nodesOf(op->getOperands()), resultsOf(function));
    return true;
  }
  const bool isAddress = mlir::isa<LLVM::AddressOfOp>(op);
  const auto name = op->getAttrOfType<mlir::SymbolRefAttr>(isAddress ? "global_name" : "callee");
  const core::Symbol *symbol = name ? module.resolve(function->getParentOp(), name) : nullptr;
  if (symbol && isAddress && symbol->kind == core::Symbol::Kind::Global) {
    pin(nodesOf(op->getResults()), module.program().globals[symbol->id].type.element());
    return true;
  }
  if (symbol && isAddress && symbol->kind == core::Symbol::Kind::Function) {
    pin(nodesOf(op->getResults()), ScalarType::reference());
    unifyWithRest(parametersOf(symbol->op));
    unifyWithRest(resultsOf(symbol->op));
    return true;
  }
  if (mlir::isa<LLVM::CallOp>(op) && !name) {
    unifyWithRest(nodesOf(op->getOperands().drop_front()));
    unifyWithRest(nodesOf(op->getResults()));
    return true;
  }
  if (!symbol || isAddress || symbol->kind != core::Symbol::Kind::Function)
    return false;
  if (isStridedCopy(module, op)) {
    unify(nodesOf(spilledDescriptorOf(op, 1)), nodesOf(spilledDescriptorOf(op, 2)));
  } else if (!isRuntimeFunction(module, *symbol)) {
    unify(nodesOf(op->getOperands()), parametersOf(symbol->op));
    unify(nodesOf(op->getResults()), resultsOf(symbol->op));
  }
  return true;
}

PointerClasses::PointerClasses(ModuleLowering &module) : model(module.model()) {
  for (const core::Function &function : module.program().functions) {
    if (function.op->hasAttr("function_type") &&
        (function.isExternal || !module.fact<NamedSymbols>().ops.contains(function.op))) {
      pin(parametersOf(function.op), byteType);
      pin(resultsOf(function.op), byteType);
    }
    function.op->walk([&](Operation *op) {
      if (op == function.op || visitSlotAccess(module, op) || visitMemoryOp(op) || visitFlow(op) ||
          visitCall(module, op, function.op))
        return;
      unifyWithRest(nodesOf(op->getOperands()));
      unifyWithRest(nodesOf(op->getResults()));
      for (mlir::Region &region : op->getRegions())
        unifyWithRest(nodesOf(region.getArguments()));
      forEachNamedSymbol(
          op, std::bind_front(&ModuleLowering::resolve, &module, function.op->getParentOp()),
          [&](const core::Symbol &symbol) {
            if (symbol.kind == core::Symbol::Kind::Function) {
              unifyWithRest(parametersOf(symbol.op));
              unifyWithRest(resultsOf(symbol.op));
            }
          });
    });
  }
  for (const auto &[node, own] : std::exchange(uses, decltype(uses)())) {
    Uses &all = uses[classes.getOrInsertLeaderValue(node)];
    for (const auto &[from, to] : {std::pair(&own.pins, &all.pins), {&own.accesses, &all.accesses}})
      for (const ScalarType type : *from)
        if (!llvm::is_contained(*to, type))
          to->push_back(type);
    all.commonStride = std::gcd(all.commonStride, own.commonStride);
  }
}

PointerClasses::Uses PointerClasses::usesOf(Node node) const {
  return uses.lookup(classes.contains(node) ? classes.getLeaderValue(node) : node);
}

bool PointerClasses::holdsOnlyFunctions(mlir::Value pointer) const {
  return llvm::ArrayRef(usesOf({pointer.getAsOpaquePointer(), 0}).pins) ==
         llvm::ArrayRef(ScalarType::reference());
}

std::optional<ScalarType> PointerClasses::granuleOf(Node node) const {
  const Uses all = usesOf(node);
  if (llvm::is_contained(all.pins, ScalarType::reference()))
    return std::nullopt;
  if (!all.pins.empty())
    return all.pins.size() == 1 ? std::optional(all.pins.front()) : std::nullopt;
  return all.accesses.size() == 1 && all.commonStride % bytesOf(all.accesses.front()) == 0
             ? all.accesses.front()
             : byteType;
}

bool PointerClasses::passesOnlyBytes(Operation *function) const {
  return llvm::all_of(llvm::concat<const Node>(parametersOf(function), resultsOf(function)),
                      [&](Node node) { return granuleOf(node) == byteType; });
}

void giveUpOnPointers(Lowering &lowering, const llvm::Twine &how) {
  lowering.module().program().hasOpenAliasing = true;
  lowering.giveUp(lowering.source(), quotedName(lowering.source()) + how);
}

} // namespace assay::llvm_dialect

bool assay::passesOnlyBytes(ModuleLowering &module, mlir::Operation *function) {
  const mlir::FunctionType type = typeOfFunction(function);
  return (!hasBytePointer(type.getInputs(), module.model()) &&
          !hasBytePointer(type.getResults(), module.model())) ||
         module.fact<llvm_dialect::PointerClasses>().passesOnlyBytes(function);
}
