#include "interpreter/semantics/Lowering.h"

#include "interpreter/semantics/Types.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay {

using core::Reg;
using mlir::Operation;

core::ScalarType Lowering::typeOf(mlir::Type type) const {
  // Any register can stand in for another type: no run gets past the op that makes such a value.
  return registerTypeOf(type, model()).value_or(core::ScalarType::boolean());
}

Registers Lowering::values(mlir::ValueRange values) const {
  return llvm::map_to_vector<4>(values, [&](mlir::Value each) { return value(each); });
}

void Lowering::bind(mlir::Value value, Reg reg) {
  assert(reg.type == typeOf(value) && "a rule must give a value of the op's own type");
  registers[value] = reg;
}

void Lowering::bind(mlir::ValueRange values, llvm::ArrayRef<Reg> regs) {
  for (const auto [value, reg] : llvm::zip_equal(values, regs))
    bind(value, reg);
}

Registers Lowering::bindVariables(mlir::ValueRange values) {
  Registers variables;
  for (const mlir::Value value : values) {
    variables.push_back(variable(typeOf(value)));
    registers[value] = variables.back();
  }
  return variables;
}

void Lowering::bindConstant(Operation *op, mlir::Attribute value) {
  const mlir::Value result = op->getResult(0);
  if (const std::optional<llvm::APInt> bits = bitsOf(value, result.getType(), model()))
    return bind(result, constant(typeOf(result), *bits));
  giveUp(op, "the value of '" + op->getName().getStringRef() + "'");
}

const core::Symbol *Lowering::symbol(Operation *op, llvm::StringRef attribute,
                                     core::Symbol::Kind kind) {
  const auto reference = op->getAttrOfType<mlir::SymbolRefAttr>(attribute);
  const core::Symbol *found = moduleLowering.resolve(function.op->getParentOp(), reference);
  if (found && found->kind == kind)
    return found;
  giveUp(op, "the symbol @" + reference.getLeafReference().getValue());
  return nullptr;
}

void Lowering::giveUp(Operation *op, const llvm::Twine &what) {
  // The context keeps the text alive.
  unsupported(mlir::StringAttr::get(op->getContext(), what).getValue());
}

void Lowering::jumpTo(mlir::Block *successor, mlir::ValueRange arguments) {
  const auto [found, isNew] = blockIds.try_emplace(successor);
  if (isNew) {
    found->second = newBlock();
    bindVariables(successor->getArguments());
    pendingBlocks.push_back(successor);
  }
  assign(values(successor->getArguments()), values(arguments));
  jump(found->second);
}

// A block is lowered only after some predecessor, and so after all that dominate it. Unreachable
// blocks, whose uses MLIR does not verify, are never lowered.
void Lowering::inlineRegion(mlir::Region &region, RegionExit exit) {
  Operation *const parent = source();
  const llvm::SaveAndRestore innermostExit(regionExit, exit);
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
  unsupported("a block without a terminator");
}

const Semantics::Entry *Lowering::findEntry(Operation *op) {
  const llvm::StringRef name = op->getName().getStringRef();
  const Semantics::Entry *entry = moduleLowering.findEntry(op);
  if (!entry) {
    giveUp(op, "'" + name + "'");
    return nullptr;
  }
  if (const mlir::StringAttr flag = moduleLowering.findUnknownFlag(op)) {
    giveUp(op, "the attribute '" + flag.getValue() + "' of '" + name + "'");
    return nullptr;
  }
  return entry;
}

void Lowering::lowerOp(Operation *op) {
  setSource(op);
  const Semantics::Entry *entry = findEntry(op);
  if (!entry)
    return;
  const llvm::StringRef name = op->getName().getStringRef();
  if (!entry->lower)
    return giveUp(op, "'" + name + "' inside a function");
  for (const mlir::TypeRange types :
       {mlir::TypeRange(op->getOperands()), mlir::TypeRange(op->getResults())})
    for (const mlir::Type type : types)
      if (!registerTypeOf(type, model()))
        return giveUp(op, llvm::formatv("'{0}' on {1}", name, type));
  entry->lower(*this, op);
}

void Lowering::lowerExternal() {
  Operation *op = function.op;
  const auto type =
      mlir::cast<mlir::FunctionType>(op->getAttrOfType<mlir::TypeAttr>("function_type").getValue());
  for (const mlir::Type input : type.getInputs())
    function.parameters.push_back(variable(typeOf(input)));
  // An attribute may promise, say, that the function has no effects.
  if (!findEntry(op))
    return;
  if (!function.signature)
    return giveUp(op, llvm::formatv("an external function of type {0}", mlir::Type(type)));
  Registers results;
  for (const mlir::Type result : type.getResults())
    results.push_back(variable(typeOf(result)));
  event(function.parameters, results);
  returnValues(results);
}

void Lowering::lowerFunction() {
  if (function.isExternal)
    return lowerExternal();
  const Semantics::Entry *entry = moduleLowering.findEntry(function.op);
  if (!entry || !entry->declare)
    return giveUp(function.op, "'" + function.op->getName().getStringRef() + "' in a module");
  mlir::Region &body = function.op->getRegion(0);
  function.parameters = bindVariables(body.getArguments());
  if (!findEntry(function.op))
    return;
  inlineRegion(body, [&](Operation *terminator) {
    giveUp(terminator, "'" + terminator->getName().getStringRef() + "' in a function's body");
  });
}

} // namespace assay
