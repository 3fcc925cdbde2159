#include "interpreter/semantics/Lowering.h"

#include "interpreter/semantics/Externals.h"
#include "interpreter/semantics/ParallelLoop.h"
#include "interpreter/semantics/Promises.h"
#include "interpreter/semantics/RealArithmetic.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/SmallFloats.h"
#include "interpreter/semantics/TensorsOfBuffers.h"
#include "interpreter/semantics/Types.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Print.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay {

using core::Reg;
using mlir::Operation;

core::ScalarType Lowering::typeOf(mlir::Value value) const {
  return registerTypesOf(value.getType(), model()).front();
}

Registers Lowering::values(mlir::ValueRange values) const {
  Registers registers;
  for (const mlir::Value value : values) {
    const auto [first, size] = bindings.at(value);
    registers.append(bound.begin() + first, bound.begin() + first + size);
  }
  return registers;
}

void Lowering::bind(mlir::Value value, Reg reg) { bind(mlir::ValueRange(value), reg); }

void Lowering::bind(mlir::ValueRange values, llvm::ArrayRef<Reg> regs) {
  for (const mlir::Value value : values) {
    const RegisterTypes types = registerTypesOf(value.getType(), model());
    bindings[value] = {static_cast<uint32_t>(bound.size()), static_cast<uint32_t>(types.size())};
    for (const core::ScalarType type : types) {
      require(!regs.empty() && regs.front().type == type,
              "a rule must give a value of the op's own type");
      if (const auto argument = mlir::dyn_cast<mlir::BlockArgument>(value))
        function.blockArguments.emplace_back(regs.front().slot, argument);
      bound.push_back(regs.consume_front());
    }
  }
  require(regs.empty(), "every register belongs to a value");
}

Registers Lowering::variables(mlir::TypeRange types) {
  Registers registers;
  for (const mlir::Type type : types)
    for (const core::ScalarType part : registerTypesOf(type, model()))
      registers.push_back(variable(part));
  return registers;
}

Registers Lowering::bindVariables(mlir::ValueRange values) {
  Registers registers = variables(values);
  bind(values, registers);
  return registers;
}

void Lowering::bindConstant(Operation *op, mlir::Attribute value) {
  const mlir::Value result = op->getResult(0);
  const mlir::Type type = result.getType();
  if (const std::optional<llvm::APInt> bits = bitsOf(value, type, model()))
    return bind(result, constant(typeOf(result), *bits));
  // A constant that names a symbol gives its users access to that symbol.
  if (namesSymbol(value))
    return lowerOpaque(op, "the value of " + quotedName(op));
  if (isOpaqueType(type, model())) {
    moduleLowering.noteOpaque(op->getContext(), llvm::formatv("{0}", type));
    return bind(result,
                token(typeOf(result), reinterpret_cast<uintptr_t>(value.getAsOpaquePointer())));
  }
  const RegisterTypes types = registerTypesOf(type, model());
  const mlir::ShapedType held = heldTypeOf(type, model());
  value = held && types.size() == 1 ? heldConstantOf(value, type, model()) : nullptr;
  if (!value)
    return lowerOpaque(op, "the value of " + quotedName(op));
  const core::TableId id = moduleLowering.addTable(value, held);
  const core::Table &table = moduleLowering.program().tables[id];
  if (!table.isSplat)
    return bind(result, constantArray(id));
  const Reg element = constant(table.element, table.at(0));
  const Registers sizes =
      keepsStructure ? Positions(*this).constants(held.getShape()) : Registers();
  bind(result, Shaped::filled(*this, element, sizes).storage);
}

Reg Lowering::uninitialized(core::ScalarType element) {
  const std::optional<llvm::APInt> garbage = garbageFor(moduleLowering, element);
  if (!garbage)
    return poison(element);
  // A run that makes no choice takes zero, which is just what a dropped fill would have written.
  const auto bits = core::ScalarType::integer(element.width());
  const Reg chosen = chooseIf(boolean(true), integer(bits, 0));
  return reinterpret(apply(core::Primitive::Xor, chosen, constant(bits, *garbage)), element);
}

const core::Symbol *Lowering::symbol(Operation *op, llvm::StringRef attribute,
                                     core::Symbol::Kind kind) {
  const auto reference = op->getAttrOfType<mlir::SymbolRefAttr>(attribute);
  const core::Symbol *found = moduleLowering.resolve(function.op->getParentOp(), reference);
  if (found && found->kind == kind)
    return found;
  lowerOpaque(op, "the symbol @" + reference.getLeafReference().getValue());
  return nullptr;
}

void Lowering::giveUp(Operation *op, const llvm::Twine &what) {
  unsupported(keepText(op->getContext(), what));
}

void Lowering::jumpWith(mlir::Block *successor, llvm::ArrayRef<Reg> arguments) {
  const auto [found, isNew] = blockIds.try_emplace(successor);
  if (isNew) {
    found->second = newBlock();
    bindVariables(successor->getArguments());
    pendingBlocks.push_back(successor);
  }
  assign(values(successor->getArguments()), arguments);
  jump(found->second);
}

void Lowering::returnFromFunction(llvm::ArrayRef<Reg> results) {
  closeScope(functionScope);
  if (inlinedCalls.empty()) {
    const mlir::TypeRange types =
        function.name.empty() ? mlir::TypeRange() : typeOfFunction(function.op).getResults();
    const Registers kept =
        applyValuePromises(*this, function.op, ValuePlace::Result, types, results);
    const bool crosses =
        function.signature && !function.isExternal && hasBytePointer(types, model());
    return returnValues(crosses ? toEnvironment(*this, types, kept) : kept);
  }
  assign(inlinedCalls.back().results, results);
  jump(inlinedCalls.back().done);
}

void Lowering::exitRegion(Operation *terminator) {
  closeScope(context.scope);
  context.exit(terminator);
}

void Lowering::inlineRegion(mlir::Region &region, RegionExit exit) { lowerRegion(region, {exit}); }

Registers Lowering::runRegion(mlir::Region &region, llvm::ArrayRef<Reg> arguments) {
  bind(region.getArguments(), arguments);
  const Registers results = variables(region.front().back().getOperandTypes());
  const core::BlockId done = newBlock();
  inlineRegion(region, [&](Operation *terminator) {
    assign(results, values(terminator->getOperands()));
    jump(done);
  });
  startBlock(done);
  return results;
}

void Lowering::inlineOpaqueRegion(mlir::Region &region) {
  const core::BlockId done = newBlock();
  const auto exit = [&](Operation *terminator) {
    lowerOpaque(terminator, quotedName(terminator) + " in this place");
  };
  inOpaqueRun([&] { lowerRegion(region, {.exit = exit, .end = done}); });
  startBlock(done);
}

// A block is lowered only after some predecessor, and so after all that dominate it. Unreachable
// blocks, whose uses MLIR does not verify, are never lowered.
void Lowering::lowerRegion(mlir::Region &region, RegionContext inner) {
  Operation *const parent = source();
  inner.scope = openScope(region);
  const llvm::SaveAndRestore innermost(context, inner);
  const size_t outerPending = pendingBlocks.size();
  lowerBlock(region.front());
  while (pendingBlocks.size() > outerPending) {
    mlir::Block *block = pendingBlocks.pop_back_val();
    startBlock(blockIds.at(block));
    lowerBlock(*block);
  }
  setSource(parent);
}

void Lowering::lowerBlock(mlir::Block &block) {
  for (Operation &op : block) {
    lowerOp(&op);
    if (isTerminated())
      return;
  }
  if (block.empty())
    return context.end ? jump(*context.end) : unsupported("a block without a terminator");
  Operation *const last = &block.back();
  if (!context.end)
    return giveUp(last, quotedName(last) + " as a terminator");
  // With no terminator to yield it, the last op's result may be the region's result.
  closeScope(context.scope);
  if (last->getNumResults() > 0)
    observe(last, last->getResults(), "the end of a region without a terminator");
  if (!isTerminated())
    jump(*context.end);
}

std::string Lowering::whyUnknown(Operation *op) {
  if (!moduleLowering.findEntry(op))
    return quotedName(op);
  if (const mlir::StringAttr flag = moduleLowering.findUnknownFlag(op))
    return ("the attribute '" + flag.getValue() + "' of " + quotedName(op)).str();
  return {};
}

/// Above this many elements, a few ops are already too much for the prover to unroll.
constexpr uint64_t largeShape = 256;
/// Above this many elements, not even a concrete run gets through one op.
constexpr uint64_t hugeShape = uint64_t{1} << 27;

/// A dynamic size counts as one.
static uint64_t countStaticElements(mlir::Type type) {
  uint64_t count = 1;
  for (const int64_t size : mlir::cast<mlir::ShapedType>(type).getShape())
    count = llvm::SaturatingMultiply<uint64_t>(count, std::max<int64_t>(size, 1));
  return count;
}

std::string Lowering::whyOpaque(Operation *op) {
  if (std::string unknown = whyUnknown(op); !unknown.empty())
    return unknown;
  const Semantics::Entry &entry = *moduleLowering.findEntry(op);
  if (!entry.lower)
    return quotedName(op) + " inside a function";
  if (entry.types == Semantics::Types::Any)
    return {};
  if (classifySmallFloatUse(op, entry) == SmallFloatUse::Unknown)
    return quotedName(op) + " on floats of at most eight bits";
  if (entry.types == Semantics::Types::Shaped && packsLanes(op))
    return quotedName(op) + " on elements that a vector packs and a memref does not";
  for (const mlir::TypeRange types :
       {mlir::TypeRange(op->getOperands()), mlir::TypeRange(op->getResults())})
    for (const mlir::Type type : types) {
      if (registerTypeOf(type, model()))
        continue;
      // A shape of TOSA is always a constant, which the rule reads.
      if (type.getAbstractType().getName() == "tosa.shape")
        continue;
      const bool isCovered =
          entry.types == Semantics::Types::Compound
              ? !isOpaqueType(type, model())
              : entry.types == Semantics::Types::Shaped && isShapedWithSemantics(type, model());
      const uint64_t visited =
          isCovered && entry.visitsElements && mlir::isa<mlir::ShapedType>(type)
              ? countStaticElements(type)
              : 0;
      const auto inWords = [&] { return llvm::formatv("{0} on {1}", quotedName(op), type).str(); };
      moduleLowering.program().hasLargeOps |= visited > largeShape;
      if (!isCovered || (visited > largeShape && model().abstractsLargeOps))
        return inWords();
      if (visited > hugeShape && function.hugeOp.empty())
        function.hugeOp = inWords();
    }
  return {};
}

void Lowering::lowerOp(Operation *op) {
  setSource(op);
  if (isInOpaqueRun() &&
      !llvm::all_of(op->getOperands(), [&](mlir::Value operand) { return isBound(operand); }))
    return giveUp(op, "a graph region");
  for (ParallelLoop *loop : parallelLoops)
    loop->noteTensorOperands(op);
  checkTensorsOfBuffers(*this, op);
  // The functions of the runner look through such a cast, and any other user is opaque.
  if (model().linksRunner && op->getNumResults() == 1 &&
      rankedSourceOf(op->getResult(0)) != op->getResult(0))
    return bind(op->getResult(0), token(typeOf(op->getResult(0)), 0));
  if (const std::string reason = whyOpaque(op); !reason.empty())
    return lowerOpaque(op, reason);
  const llvm::SaveAndRestore outerArithmetic(isRealArithmetic,
                                             !keepsStructure && computesOnReals(op, model()));
  const Semantics::Entry &entry = *moduleLowering.findEntry(op);
  if (entry.scalar && classifySmallFloatUse(op, entry) == SmallFloatUse::Computes)
    return lowerByScalarRule(*this, op, onSmallFloats(entry.scalar));
  entry.lower(*this, op);
  if (entry.isBuiltin)
    return;
  moduleLowering.noteUserRule();
  setSource(op);
  require(isTerminated() ||
              llvm::all_of(op->getResults(), [&](mlir::Value result) { return isBound(result); }),
          "a rule binds every result");
}

void Lowering::lowerExternal() {
  Operation *op = function.op;
  const mlir::FunctionType type = typeOfFunction(op);
  function.parameters = variables(type.getInputs());
  if (const std::string unknown = whyUnknown(op); !unknown.empty())
    return giveUp(op, unknown);
  if (!function.signature)
    return giveUp(op, llvm::formatv("an external function of type {0}", mlir::Type(type)));
  if (!passesOnlyBytes(moduleLowering, op))
    return giveUp(op, "a pointer to typed memory that is passed to @" + function.name);
  const Registers results =
      variables(crossingTypesOf(type.getResults(), model(), /*areSupplied=*/true));
  const Registers arguments = toEnvironment(
      *this, type.getInputs(),
      applyValuePromises(*this, op, ValuePlace::Argument, type.getInputs(), function.parameters));
  if (const std::string why = whyExternalIsOpaque(moduleLowering, function); !why.empty())
    opaqueEvent(why, *function.signature, keepText(op->getContext(), why), arguments, results);
  else
    event(arguments, results);
  returnFromFunction(fromEnvironment(*this, type.getResults(), results));
}

void Lowering::lowerFunction() {
  if (function.isExternal)
    return lowerExternal();
  const Semantics::Entry *entry = moduleLowering.findEntry(function.op);
  if (!entry || !entry->declare)
    return giveUp(function.op, quotedName(function.op) + " in a module");
  const mlir::ValueRange arguments = function.op->getRegion(0).getArguments();
  function.parameters = bindVariables(arguments);
  if (function.signature && hasBytePointer(arguments, model())) {
    function.parameters = variables(crossingTypesOf(arguments, model(), /*areSupplied=*/true));
    bind(arguments, fromEnvironment(*this, arguments, function.parameters));
  }
  if (moduleLowering.hasForeignLayout(function))
    return giveUp(function.op, "the width of 'index' in this module's data layout");
  if (const core::Function *original = moduleLowering.originalOf(function);
      original && original->isExternal)
    return giveUp(function.op, "the body that the pass gives to the external @" + function.name);
  if (const std::string unknown = whyUnknown(function.op); !unknown.empty())
    return giveUp(function.op, unknown);
  if (holdsParallelLoop(function.op)) {
    eventCount = variable(core::positionType);
    assign(*eventCount, integer(core::positionType, 0));
  }
  if (hasValueAttributes(function.op, ValuePlace::Argument))
    bind(arguments, applyValuePromises(*this, function.op, ValuePlace::Argument, arguments,
                                       values(arguments)));
  std::optional<MemoryPromises> watched;
  if (function.allowedAccesses || !function.noAliasArguments.empty())
    watched.emplace(*this, function);
  const llvm::SaveAndRestore whileWatched(promises, watched ? &*watched : nullptr);
  lowerBodyOf(function.op);
}

void Lowering::lowerBodyOf(Operation *op) {
  mlir::Region &body = op->getRegion(0);
  findAllocationScopes(op);
  functionScope = openScope(body);
  inlineRegion(body, [&](Operation *terminator) {
    giveUp(terminator, quotedName(terminator) + " in a function's body");
  });
}

void Lowering::findAllocationScopes(Operation *root) {
  root->walk([&](Operation *allocation) {
    // Match by name, since an opaque op's buffer ends with its scope too.
    if (!allocation->getName().getStringRef().ends_with(".alloca"))
      return;
    Operation *op = allocation;
    while (!isInFunctionBody(op) &&
           !op->getParentOp()->hasTrait<mlir::OpTrait::AutomaticAllocationScope>())
      op = op->getParentOp();
    Operation *&opaqueAllocation = allocationScopes[op->getParentRegion()];
    if (!hasSemantics(allocation))
      opaqueAllocation = allocation;
  });
}

static std::string describeScopeEdge(Operation *allocation, llvm::StringRef edge) {
  return ("the " + edge + " of the scope of an opaque " + quotedName(allocation)).str();
}

std::optional<Lowering::Scope> Lowering::openScope(mlir::Region &region) {
  const auto found = allocationScopes.find(&region);
  if (found == allocationScopes.end())
    return std::nullopt;
  const Scope scope{enterScope(), found->second};
  allocationScopes.erase(found);
  if (scope.opaqueAllocation)
    observe(scope.opaqueAllocation, {}, describeScopeEdge(scope.opaqueAllocation, "start"));
  return scope;
}

void Lowering::closeScope(const std::optional<Scope> &scope) {
  if (!scope)
    return;
  leaveScope(scope->token);
  if (scope->opaqueAllocation)
    observe(scope->opaqueAllocation, {}, describeScopeEdge(scope->opaqueAllocation, "end"));
}

} // namespace assay
