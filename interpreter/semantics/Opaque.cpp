// Lowers an op without semantics to a series of calls to the environment, which must match between
// the two sides. It is treated as an uninterpreted function with effects.
//
// Such an op may run its regions, and the functions that it names, in any order and as often as it
// likes. Running each at most once covers that, because all the state that they can change is first
// shared with the environment, which overwrites it before a run and compares it afterwards.

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "interpreter/semantics/PureOps.h"
#include "interpreter/semantics/Threads.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::BoundaryType;
using core::Symbol;
using mlir::Operation;

namespace {

/// What an opaque op can reach through the symbols that it names.
struct ReachableSymbols {
  /// Identifies the text of the named symbols that have no semantics.
  std::string digest;
  /// The defined functions that the op may call.
  llvm::SetVector<const core::Symbol *> functions;
  /// The globals that the op, its regions or those functions may write, or reach by address.
  llvm::SetVector<const core::Symbol *> globals;
  /// The op reaches what cannot be shared with the environment: a module, a global that holds a
  /// reference, or an immutable global that may get its value from the op.
  bool reachesUnshareable = false;
};

void forEachNamed(ModuleLowering &module, Operation *table, Operation *user,
                  llvm::function_ref<void(const Symbol &)> visit) {
  forEachNamedSymbol(user, std::bind_front(&ModuleLowering::resolve, &module, table), visit);
}

bool awaitsValue(const core::Global &global) {
  return !global.isMutable && !global.hasInitialValue && global.storage == core::Storage::Variable;
}

/// The initializers, and the symbols that they may reach.
struct StartUpCode {
  explicit StartUpCode(ModuleLowering &module) {
    for (const core::FunctionId initializer : module.program().initializers)
      ops.insert(module.program().functions[initializer].op);
    for (size_t done = 0; done < ops.size();) {
      Operation *const root = ops[done++];
      root->walk([&](Operation *user) {
        forEachNamed(module, root->getParentOp(), user,
                     [&](const Symbol &symbol) { ops.insert(symbol.op); });
      });
    }
  }

  llvm::SetVector<Operation *> ops;
};

class ReferenceFinder {
public:
  ReferenceFinder(ModuleLowering &module, Operation *function)
      : module(module), function(function) {}

  ReachableSymbols find(Operation *op) && {
    Operation *const table = function->getParentOp();
    // First what the op names itself, and what those symbols name that have no semantics.
    forEachNamed(module, table, op, [&](const Symbol &symbol) { named.insert(&symbol); });
    for (size_t done = 0; done < named.size();)
      noteNamed(*named[done++]);
    // Then what code with semantics reaches when the op runs it.
    for (mlir::Region &region : op->getRegions())
      region.walk([&](Operation *user) { noteUsesOf(table, user); });
    for (size_t done = 0; done < reached.size();) {
      Operation *const root = reached[done++]->op;
      root->walk([&](Operation *user) { noteUsesOf(root->getParentOp(), user); });
    }
    return std::move(found);
  }

private:
  void noteNamed(const Symbol &symbol) {
    if (symbol.kind == Symbol::Kind::Global)
      return noteGlobal(symbol);
    if (symbol.kind == Symbol::Kind::Function &&
        !module.program().functions[symbol.id].isExternal) {
      // To an opaque op, the function's discardable attributes may be more than annotations.
      found.digest += llvm::formatv("{0}", symbol.op->getRawDictionaryAttrs().getAsOpaquePointer());
      found.functions.insert(&symbol);
      reached.insert(&symbol);
      return;
    }
    found.digest += module.digestOf(symbol);
    if (symbol.kind == Symbol::Kind::Module)
      found.reachesUnshareable = true;
    symbol.op->walk([&](Operation *user) {
      forEachNamed(module, symbol.op->getParentOp(), user,
                   [&](const Symbol &next) { named.insert(&next); });
    });
  }

  void noteUsesOf(Operation *table, Operation *user) {
    forEachNamed(module, table, user, [&](const Symbol &symbol) {
      if (symbol.kind != Symbol::Kind::Global) {
        reached.insert(&symbol);
        return;
      }
      const core::Global &global = module.program().globals[symbol.id];
      const bool isKnown = module.findEntry(user) != nullptr;
      const bool onlyReads =
          isKnown && user->getNumResults() == 1 && user->getResult(0).getType() == symbol.type;
      // The environment never overwrites an immutable global, so one run would not stand for many.
      found.reachesUnshareable |= isKnown && !onlyReads && !global.isMutable;
      if (global.isMutable || global.holdsReference || !onlyReads)
        noteGlobal(symbol);
      // The op may run its regions and functions later, by when the global has its value.
      else if (awaitsValue(global) &&
               (!found.functions.empty() || module.fact<StartUpCode>().ops.contains(function)))
        found.globals.insert(&symbol);
    });
  }

  void noteGlobal(const Symbol &symbol) {
    const core::Global &global = module.program().globals[symbol.id];
    if (global.holdsReference || awaitsValue(global))
      found.reachesUnshareable = true;
    found.globals.insert(&symbol);
  }

  ModuleLowering &module;
  /// The function or the initializer that holds the op.
  Operation *function;
  ReachableSymbols found;
  llvm::SetVector<const Symbol *> named;
  llvm::SetVector<const Symbol *> reached;
};

/// The arguments of one call to the environment.
struct Arguments {
  llvm::SmallVector<BoundaryType, 4> types;
  Registers registers;
};

class OpaqueOp {
public:
  OpaqueOp(Lowering &lowering, Operation *op, Operation *function, llvm::StringRef what)
      : lowering(lowering), op(op), function(function), what(what),
        references(ReferenceFinder(lowering.module(), function).find(op)) {}

  void lower();

private:
  bool findCaptures();
  llvm::SmallVector<mlir::Type> suppliedTypes() const;
  bool makesMemRef() const;
  bool canCross() const;
  bool isPlain() const;
  Arguments argumentsOf(mlir::TypeRange types, Registers registers) const;
  Arguments reachableState();
  /// Emits an event in which the environment sees the arguments, and supplies values of these
  /// types.
  Registers exchange(const llvm::Twine &phase, const Arguments &arguments, mlir::TypeRange results,
                     bool mayBePoison = true);
  /// Emits `body` under a condition that the environment decides.
  void optionally(const llvm::Twine &phase, llvm::function_ref<void()> body);
  void runRegionsAndFunctions();
  void leaveBlock();

  Lowering &lowering;
  Operation *op;
  Operation *function;
  llvm::StringRef what;
  ReachableSymbols references;
  /// The memrefs and pointers that the op's regions use from above.
  llvm::SetVector<mlir::Value> captures;
};

} // namespace

/// Returns false if a captured value is not defined yet, as a graph region allows.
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

/// A memref that an opaque op makes may view any reachable buffer, at any type and with any
/// strides.
bool OpaqueOp::makesMemRef() const {
  return llvm::any_of(suppliedTypes(), [&](mlir::Type type) {
    return mlir::isa<mlir::MemRefType>(type) ? heldTypeOf(type, lowering.model()) != nullptr
                                             : hasBytePointer(type, lowering.model());
  });
}

bool OpaqueOp::canCross() const {
  llvm::SmallVector<mlir::Type> types = suppliedTypes();
  llvm::append_range(types, op->getOperandTypes());
  for (const mlir::Value capture : captures)
    types.push_back(capture.getType());
  for (const core::Symbol *callee : references.functions)
    llvm::append_range(types, typeOfFunction(callee->op).getResults());
  lowering.module().program().hasOpenAliasing |= hasBytePointer(types, lowering.model());
  return boundaryTypesOf(types, lowering.model()).has_value();
}

/// Whether the op only reads and writes its operands, and gives numbers. Others may keep a buffer
/// in a result, free it, end the program, or state a fact that a pass then relies on.
bool OpaqueOp::isPlain() const {
  constexpr llvm::StringLiteral tellingWords =
      "abort asm assert assum barrier dealloc destroy error exit fail fatal fence free halt kill "
      "panic raise release stop terminate throw trap unreachable";
  const auto isInName = [&](llvm::StringRef word) {
    return op->getName().stripDialect().contains_insensitive(word);
  };
  const auto isCondition = [](mlir::Type type) { return type.isInteger(1); };
  const auto isScalarPointer = [](mlir::Type type) { return pointeeOf(type) != nullptr; };
  const bool takesMemRef = llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::MemRefType>);
  return op->getNumRegions() == 0 && op->getNextNode() && !namesSymbol(op) &&
         !mlir::hasEffect<mlir::MemoryEffects::Free>(op) &&
         llvm::none_of(llvm::split(tellingWords, ' '), isInName) &&
         (op->getNumResults() != 0 || llvm::none_of(op->getOperandTypes(), isCondition)) &&
         llvm::none_of(op->getOperandTypes(), isScalarPointer) &&
         llvm::none_of(op->getResultTypes(), isScalarPointer) &&
         (!takesMemRef || (llvm::all_of(op->getResultTypes(), isPlainData) &&
                           llvm::none_of(op->getOperandTypes(), [&](mlir::Type type) {
                             return isOpaqueType(type, lowering.model());
                           })));
}

Arguments OpaqueOp::argumentsOf(mlir::TypeRange types, Registers registers) const {
  return {*boundaryTypesOf(types, lowering.model()), std::move(registers)};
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
  core::Signature signature{arguments.types, {}};
  signature.results.append(argumentsOf(results, {}).types);
  for (BoundaryType &type : signature.results)
    type.mayBePoison = mayBePoison;
  // Both sides share one context, in which equal attributes and types are one object.
  const mlir::Type type =
      mlir::FunctionType::get(op->getContext(), op->getOperandTypes(), op->getResultTypes());
  const std::string name = llvm::formatv(
      "{0} {1} {2} {3} {4} {5} {6} {7} {8} {9}", op->getName().getStringRef(),
      op->getRawDictionaryAttrs().getAsOpaquePointer(),
      op->getPropertiesAsAttribute().getAsOpaquePointer(), type.getAsOpaquePointer(),
      op->getNumRegions(), op->getNumSuccessors(), references.digest, phase,
      mlir::TupleType::get(op->getContext(), results).getAsOpaquePointer(), runsOnOneLane(op));
  const Registers supplied = lowering.variables(results);
  lowering.setSource(op);
  lowering.opaqueEvent(name, std::move(signature), what, arguments.registers, supplied);
  return supplied;
}

void OpaqueOp::optionally(const llvm::Twine &phase, llvm::function_ref<void()> body) {
  const mlir::Type flag = mlir::IntegerType::get(op->getContext(), 1);
  runIf(lowering, exchange("may " + phase, {}, flag, /*mayBePoison=*/false).front(), body);
}

void OpaqueOp::runRegionsAndFunctions() {
  for (mlir::Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    const std::string phase = "run region " + std::to_string(region.getRegionNumber());
    optionally(phase, [&] {
      lowering.bind(region.getArguments(), exchange(phase, {}, region.getArgumentTypes()));
      lowering.inlineOpaqueRegion(region);
    });
  }
  for (const core::Symbol *callee : references.functions)
    optionally("call " + callee->name, [&] {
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
    optionally(phase, take);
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
  if (!lowering.model().isOnlyRun() && !lowering.model().isAbstracted() && isPlain()) {
    lowering.module().program().opaqueEvents.back().isPlainOpaqueOp = true;
    lowering.module().noteOpaque(op->getContext(), what);
  }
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
  const llvm::StringRef text = keepText(op->getContext(), what);
  if (isUninterpretedFunction(*this, op))
    return lowerAsFunction(*this, op, text);
  OpaqueOp(*this, op, function.op, text).lower();
}

} // namespace assay
