// An op without semantics is a series of calls to the outside, which must match between the sides.
//
// It may run its regions, and the functions that it names, in any order and as often as it likes.
// Running each at most once covers that, because all the state that they can change is first
// shared with the outside, which then overwrites it before a run and compares it afterwards.

#include "interpreter/semantics/Loops.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::BoundaryType;
using mlir::Operation;

namespace {

/// Values on their way to the outside.
struct Arguments {
  llvm::SmallVector<BoundaryType, 4> types;
  Registers registers;
};

class OpaqueOp {
public:
  OpaqueOp(Lowering &lowering, Operation *op, Operation *function, llvm::StringRef what)
      : lowering(lowering), op(op), function(function), what(what),
        references(References::of(lowering.module(), function->getParentOp(), op)) {}

  void lower();

private:
  bool findCaptures();
  llvm::SmallVector<mlir::Type> suppliedTypes() const;
  bool makesMemRef() const;
  bool canCross() const;
  Arguments argumentsOf(mlir::TypeRange types, Registers registers) const;
  Arguments reachableState();
  /// The outside sees the arguments, and supplies values of these types.
  Registers exchange(const llvm::Twine &phase, const Arguments &arguments, mlir::TypeRange results,
                     bool mayBePoison = true);
  /// Emits `body` for when the outside says so.
  void perhaps(const llvm::Twine &phase, llvm::function_ref<void()> body);
  void runRegionsAndFunctions();
  void leaveBlock();

  Lowering &lowering;
  Operation *op;
  Operation *function;
  llvm::StringRef what;
  References references;
  /// The memrefs and pointers that its regions use from above.
  llvm::SetVector<mlir::Value> captures;
};

} // namespace

/// Returns false if one is not defined yet, as a graph region allows.
bool OpaqueOp::findCaptures() {
  bool areDefined = true;
  for (mlir::Region &region : op->getRegions())
    region.walk([&](Operation *user) {
      for (mlir::Value value : user->getOperands()) {
        if (region.isAncestor(value.getParentRegion()))
          continue;
        areDefined &= lowering.isBound(value);
        if (refersToMemory(value.getType(), lowering.model()))
          captures.insert(value);
      }
    });
  return areDefined;
}

llvm::SmallVector<mlir::Type> OpaqueOp::suppliedTypes() const {
  llvm::SmallVector<mlir::Type> types(op->getResultTypes());
  for (mlir::Region &region : op->getRegions())
    llvm::append_range(types, region.getArgumentTypes());
  for (mlir::Block *successor : op->getSuccessors())
    llvm::append_range(types, successor->getArgumentTypes());
  for (const core::Symbol *callee : references.functions)
    llvm::append_range(types, typeOfFunction(callee->op).getInputs());
  if (op->getParentOp() == function && !op->getNextNode())
    llvm::append_range(types, typeOfFunction(function).getResults());
  return types;
}

/// A memref of its making may view any buffer that it can reach, at any type and with any strides.
bool OpaqueOp::makesMemRef() const {
  return llvm::any_of(suppliedTypes(), [&](mlir::Type type) {
    return mlir::isa<mlir::MemRefType>(type) && isShapedWithSemantics(type, lowering.model());
  });
}

bool OpaqueOp::canCross() const {
  llvm::SmallVector<mlir::Type> types = suppliedTypes();
  llvm::append_range(types, op->getOperandTypes());
  for (const mlir::Value capture : captures)
    types.push_back(capture.getType());
  for (const core::Symbol *callee : references.functions)
    llvm::append_range(types, typeOfFunction(callee->op).getResults());
  return llvm::all_of(
      types, [&](mlir::Type type) { return boundaryTypeOf(type, lowering.model()).has_value(); });
}

Arguments OpaqueOp::argumentsOf(mlir::TypeRange types, Registers registers) const {
  const auto cross = [&](mlir::Type type) { return *boundaryTypeOf(type, lowering.model()); };
  return {llvm::map_to_vector<4>(types, cross), std::move(registers)};
}

Arguments OpaqueOp::reachableState() {
  llvm::SmallVector<mlir::Value> values(op->getOperands());
  llvm::append_range(values, captures);
  Arguments state = argumentsOf(mlir::ValueRange(values), lowering.values(values));
  const core::Program &program = lowering.module().program();
  for (const core::Symbol *symbol : references.globals)
    for (const core::GlobalId id : program.globalsOf(*symbol)) {
      state.types.push_back({.scalar = program.globals[id].type, .isPointer = true});
      state.registers.push_back(lowering.addressOf(id));
    }
  return state;
}

Registers OpaqueOp::exchange(const llvm::Twine &phase, const Arguments &arguments,
                             mlir::TypeRange results, bool mayBePoison) {
  core::Signature signature{arguments.types, argumentsOf(results, {}).types};
  for (BoundaryType &type : signature.results)
    type.mayBePoison = mayBePoison;
  // Both sides share one context, in which equal attributes and types are one object.
  const mlir::Type type =
      mlir::FunctionType::get(op->getContext(), op->getOperandTypes(), op->getResultTypes());
  const std::string name =
      llvm::formatv("{0} {1} {2} {3} {4} {5} {6} {7} {8}", op->getName().getStringRef(),
                    op->getRawDictionaryAttrs().getAsOpaquePointer(),
                    op->getPropertiesAsAttribute().getAsOpaquePointer(), type.getAsOpaquePointer(),
                    op->getNumRegions(), op->getNumSuccessors(), references.digest, phase,
                    mlir::TupleType::get(op->getContext(), results).getAsOpaquePointer());
  const Registers supplied = lowering.variables(results);
  lowering.setSource(op);
  lowering.opaqueEvent(name, std::move(signature), what, arguments.registers, supplied);
  return supplied;
}

void OpaqueOp::perhaps(const llvm::Twine &phase, llvm::function_ref<void()> body) {
  const mlir::Type flag = mlir::IntegerType::get(op->getContext(), 1);
  runIf(lowering, exchange("may " + phase, {}, flag, /*mayBePoison=*/false).front(), body);
}

void OpaqueOp::runRegionsAndFunctions() {
  for (mlir::Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    const std::string phase = "run region " + std::to_string(region.getRegionNumber());
    perhaps(phase, [&] {
      lowering.bind(region.getArguments(), exchange(phase, {}, region.getArgumentTypes()));
      lowering.inlineOpaqueRegion(region);
    });
  }
  for (const core::Symbol *callee : references.functions)
    perhaps("call " + callee->name, [&] {
      const mlir::FunctionType type = typeOfFunction(callee->op);
      const Registers results = lowering.variables(type.getResults());
      const Registers arguments = exchange("call", {}, type.getInputs());
      lowering.inOpaqueRun([&] { lowering.call(callee->id, arguments, results); });
      exchange("return", argumentsOf(type.getResults(), results), {});
    });
}

void OpaqueOp::leaveBlock() {
  for (const auto [number, successor] : llvm::enumerate(op->getSuccessors())) {
    const std::string phase = "take successor " + std::to_string(number);
    const auto take = [&] {
      lowering.jumpWith(successor, exchange(phase, {}, successor->getArgumentTypes()));
    };
    if (number + 1 == op->getNumSuccessors())
      return take();
    perhaps(phase, take);
  }
  if (op->getParentOp() == function)
    lowering.returnFromFunction(exchange("leave", {}, typeOfFunction(function).getResults()));
}

void OpaqueOp::lower() {
  const bool hidesAliasing = makesMemRef();
  lowering.module().program().hasOpenAliasing |= hidesAliasing;
  if (hidesAliasing || op->hasTrait<mlir::OpTrait::SymbolTable>() ||
      references.reachesUnshareable || !findCaptures() || !canCross())
    return lowering.giveUp(op, what);
  const bool runsCode = op->getNumRegions() > 0 || !references.functions.empty();
  Registers results = exchange("start", reachableState(),
                               runsCode ? mlir::TypeRange() : mlir::TypeRange(op->getResults()));
  if (runsCode) {
    runRegionsAndFunctions();
    results = exchange("end", {}, op->getResultTypes());
  }
  lowering.bind(op->getResults(), results);
  if (!op->getNextNode())
    leaveBlock();
}

void Lowering::observe(Operation *op, mlir::ValueRange observed, const llvm::Twine &occasion) {
  core::Signature signature;
  for (const mlir::Value value : observed) {
    const std::optional<BoundaryType> type = boundaryTypeOf(value.getType(), model());
    if (!type)
      return giveUp(op, occasion);
    signature.arguments.push_back(*type);
  }
  const llvm::StringRef what = keepText(op->getContext(), occasion);
  opaqueEvent(what.str(), std::move(signature), what, values(observed), {});
}

void Lowering::lowerOpaque(Operation *op, const llvm::Twine &what) {
  OpaqueOp(*this, op, function.op, keepText(op->getContext(), what)).lower();
}

} // namespace assay
