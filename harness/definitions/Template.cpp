#include "harness/definitions/Template.h"

#include "harness/input/FirstError.h"
#include "interpreter/semantics/Adapters.h"
#include "interpreter/semantics/Expander.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace assay::definitions {
namespace {

using namespace mlir;

llvm::Error cannotFollowTypes() {
  return llvm::createStringError("Assay cannot convert between its types and the lowered ones");
}

/// Gives the calls of a function that the probe declares their old types back.
llvm::Error restoreDeclaration(func::FuncOp declared, ModuleOp lowered, const Model &model) {
  const WalkResult walked = lowered.walk([&](CallOpInterface call) {
    const auto callee = dyn_cast<SymbolRefAttr>(call.getCallableForCallee());
    if (!callee || callee.getLeafReference() != declared.getNameAttr())
      return WalkResult::advance();
    OpBuilder builder(call);
    const auto arguments =
        castFromLowered(builder, call.getArgOperands(), declared.getArgumentTypes(), model);
    const auto results =
        arguments
            ? castToLowered(
                  builder,
                  func::CallOp::create(builder, call.getLoc(), declared, *arguments).getResults(),
                  call->getResultTypes(), model)
            : std::nullopt;
    if (!results)
      return WalkResult::interrupt();
    call->replaceAllUsesWith(*results);
    call.erase();
    return WalkResult::advance();
  });
  if (Operation *own = lowered.lookupSymbol(declared.getNameAttr()))
    own->erase();
  lowered.push_back(declared.clone());
  return walked.wasInterrupted() ? cannotFollowTypes() : llvm::Error::success();
}

llvm::Error restoreSignature(func::FuncOp original, ModuleOp lowered, const Model &model) {
  auto found = lowered.lookupSymbol<FunctionOpInterface>(probeName);
  if (!found || found.isExternal())
    return llvm::createStringError("the lowering does not keep the function that holds it");
  OpBuilder builder(found);
  auto function =
      func::FuncOp::create(builder, found.getLoc(), probeName, original.getFunctionType());
  function.getBody().takeBody(found.getFunctionBody());
  found.erase();

  Block &entry = function.front();
  const SmallVector<Value> old(entry.getArguments());
  for (const Type type : original.getArgumentTypes())
    entry.addArgument(type, function.getLoc());
  builder.setInsertionPointToStart(&entry);
  const auto arguments =
      castToLowered(builder, entry.getArguments().drop_front(old.size()), ValueRange(old), model);
  if (!arguments)
    return cannotFollowTypes();
  for (auto [argument, value] : llvm::zip_equal(old, *arguments))
    Value(argument).replaceAllUsesWith(value);
  entry.eraseArguments(0, old.size());

  for (Block &block : function) {
    Operation &exit = block.back();
    if (!exit.hasTrait<OpTrait::ReturnLike>())
      continue;
    builder.setInsertionPoint(&exit);
    const auto results =
        castFromLowered(builder, exit.getOperands(), original.getResultTypes(), model);
    if (!results)
      return cannotFollowTypes();
    func::ReturnOp::create(builder, exit.getLoc(), *results);
    exit.erase();
  }
  return llvm::Error::success();
}

/// The number of the hole of this kind that the op calls.
std::optional<unsigned> holeCalledBy(Operation *op, StringRef kind) {
  auto call = dyn_cast<func::CallOp>(op);
  StringRef name = call ? call.getCallee() : "";
  unsigned number = 0;
  return name.consume_front(kind) && llvm::to_integer(name, number) ? std::optional(number)
                                                                    : std::nullopt;
}

/// A region may use the values around its op, so its hole must have stayed in their scope.
llvm::Error checkHoles(ModuleOp lowered, Operation *holder) {
  const WalkResult walked = lowered.walk([&](func::CallOp call) {
    const bool isMisplaced =
        holeCalledBy(call, regionHole)
            ? call->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() != holder
        : holeCalledBy(call, successorHole)
            ? call->getParentOp() != holder
            : call.getCallee().starts_with(calleeHole) && holder->isAncestor(call);
    return WalkResult(failure(isMisplaced));
  });
  return walked.wasInterrupted()
             ? llvm::createStringError("the lowering moves code into or out of a function")
             : llvm::Error::success();
}

/// Whether the environment knows the symbol by its name.
bool isDefinedElsewhere(Operation *symbol) {
  return llvm::TypeSwitch<Operation *, bool>(symbol)
      .Case([](FunctionOpInterface function) { return function.isExternal(); })
      .Case(
          [](LLVM::GlobalOp global) { return !global.getValue() && !global.getInitializerBlock(); })
      .Case([](memref::GlobalOp global) { return global.isExternal(); })
      .Case([](ml_program::GlobalOp global) {
        return isa_and_present<ml_program::ExternAttr>(global.getValueAttr());
      })
      .Default(false);
}

/// Two templates may each have a helper of one name. A digest in the name tells them apart, and
/// lets those that are the same share their state.
void nameHelpersByContents(ModuleOp probe, ModuleOp lowered) {
  SymbolTableCollection symbols;
  DenseMap<StringAttr, StringAttr> newNames;
  SmallVector<Operation *> helpers;
  for (Operation &op : lowered) {
    const StringAttr name = symbolNameOf(&op);
    if (!name || probe.lookupSymbol(name) || isDefinedElsewhere(&op))
      continue;
    std::string text;
    llvm::raw_string_ostream out(text);
    SetVector<Operation *> parts = findNamedSymbols(&op, lowered, symbols);
    parts.insert(&op);
    for (Operation *part : parts)
      part->print(out, OpPrintingFlags().useLocalScope().printGenericOpForm());
    newNames[name] = StringAttr::get(
        op.getContext(), llvm::formatv("{0}.{1:x-}", name.getValue(), llvm::xxh3_64bits(text)));
    helpers.push_back(&op);
  }
  for (Operation *helper : helpers) {
    setAttribute(helper, SymbolTable::getSymbolAttrName(), newNames.at(symbolNameOf(helper)));
    SymbolTable::setSymbolVisibility(helper, SymbolTable::Visibility::Private);
  }
  redirectSymbolUses(lowered, newNames);
}

/// Moves a region's code to just before `anchor`, and gives the operands of its exits.
SmallVector<Value> placeRegion(Region &region, ValueRange arguments, TypeRange results,
                               Operation *anchor) {
  Block &entry = region.front();
  for (auto [argument, value] : llvm::zip_equal(entry.getArguments(), arguments))
    argument.replaceAllUsesWith(value);
  entry.eraseArguments(0, entry.getNumArguments());
  const bool endsOtherwise = !entry.empty() && entry.back().hasTrait<OpTrait::IsTerminator>() &&
                             !leavesRegion(&entry.back());
  if (region.hasOneBlock() && !endsOtherwise) {
    SmallVector<Value> yielded;
    if (!entry.empty() && leavesRegion(&entry.back())) {
      yielded = entry.back().getOperands();
      entry.back().erase();
    }
    anchor->getBlock()->getOperations().splice(anchor->getIterator(), entry.getOperations());
    return yielded;
  }
  OpBuilder builder(anchor);
  auto scope = scf::ExecuteRegionOp::create(builder, anchor->getLoc(), results);
  scope.getRegion().takeBody(region);
  for (Block &block : scope.getRegion())
    if (Operation &exit = block.back(); leavesRegion(&exit)) {
      builder.setInsertionPoint(&exit);
      scf::YieldOp::create(builder, exit.getLoc(), exit.getOperands());
      exit.erase();
    }
  return scope.getResults();
}

void relocate(Operation *root, Location location) {
  root->walk([&](Operation *op) {
    op->setLoc(location);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (BlockArgument argument : block.getArguments())
          argument.setLoc(location);
  });
}

/// Each call but the last gets a copy of its region.
void fillRegionHoles(Operation *op, ArrayRef<Operation *> calls) {
  for (const auto [index, call] : llvm::enumerate(calls)) {
    const unsigned number = *holeCalledBy(call, regionHole);
    const bool isLast = llvm::none_of(calls.drop_front(index + 1), [&](Operation *later) {
      return holeCalledBy(later, regionHole) == number;
    });
    Region copy;
    IRMapping mapping;
    if (!isLast)
      op->getRegion(number).cloneInto(&copy, mapping);
    call->replaceAllUsesWith(placeRegion(isLast ? op->getRegion(number) : copy, call->getOperands(),
                                         call->getResultTypes(), call));
  }
  for (Operation *call : calls)
    call->erase();
}

/// Puts the blocks of `body` in the place of a terminator.
void placeTerminator(Region &body, ValueRange arguments, Operation *op) {
  OpBuilder builder(op->getContext());
  for (Block *block : llvm::to_vector(llvm::make_pointer_range(body))) {
    if (op->getNumSuccessors() != 0 && isa<func::ReturnOp>(block->back())) {
      block->back().erase();
      builder.setInsertionPointToEnd(block);
      ub::UnreachableOp::create(builder, op->getLoc());
    }
    for (Operation &call : *block)
      if (const std::optional<unsigned> number = holeCalledBy(&call, successorHole)) {
        block->splitBlock(call.getNextNode());
        builder.setInsertionPoint(&call);
        cf::BranchOp::create(builder, call.getLoc(), op->getSuccessor(*number), call.getOperands());
        call.erase();
        break;
      }
  }
  for (auto [argument, value] : llvm::zip_equal(body.getArguments(), arguments))
    argument.replaceAllUsesWith(value);
  Block *block = op->getBlock();
  block->getOperations().splice(op->getIterator(), body.front().getOperations());
  body.front().erase();
  block->getParent()->getBlocks().splice(std::next(block->getIterator()), body.getBlocks());
}

} // namespace

bool isBridge(Operation *op) {
  return isa<UnrealizedConversionCastOp>(op) && op->getNumOperands() == 1 &&
         op->getNumResults() == 1 && !op->hasAttr(adapterMark);
}

llvm::Error makeTemplate(ModuleOp probe, ModuleOp lowered, const Model &model) {
  lowered.getContext()->loadDialect<cf::ControlFlowDialect, scf::SCFDialect, ub::UBDialect>();
  if (!restoreHoles(probe, lowered))
    return llvm::createStringError("the lowering rewrites its regions");
  for (func::FuncOp function : probe.getOps<func::FuncOp>())
    if (llvm::Error error = function.isExternal() ? restoreDeclaration(function, lowered, model)
                                                  : restoreSignature(function, lowered, model))
      return error;
  const StringAttr subject = symbolNameOf(&probe.getBody()->back());
  Operation *holder = lowered.lookupSymbol(subject);
  if (!holder)
    return llvm::createStringError("the lowering removes it");
  if (llvm::Error error = checkHoles(lowered, holder))
    return error;
  nameHelpersByContents(probe, lowered);
  if (const std::string error = findVerifierError(lowered); !error.empty())
    return llvm::createStringError("its definition does not verify: " + error);
  // What the probe took from the user's module is there already.
  for (Operation &given : probe)
    if (Operation *own = lowered.lookupSymbol(symbolNameOf(&given)); own && own != holder)
      own->erase();
  holder->moveBefore(lowered.getBody(), lowered.getBody()->end());
  return llvm::Error::success();
}

Instantiator::~Instantiator() { replaced.dropAllDefinedValueUses(); }

void Instantiator::importSymbols(ModuleOp definition, ModuleOp into) {
  if (!imported.insert({definition, into}).second)
    return;
  const auto add = [&](Operation &symbol, ModuleOp module) {
    const auto [names, isNew] = symbolNames.try_emplace(module);
    if (isNew)
      for (Operation &present : module)
        names->second.insert(symbolNameOf(&present));
    if (names->second.insert(symbolNameOf(&symbol)).second)
      module.push_back(symbol.clone());
  };
  for (Operation &symbol : llvm::drop_end(*definition.getBody())) {
    if (!symbolNameOf(&symbol))
      continue;
    add(symbol, into);
    // A side that lacked a public symbol would seem to have dropped it.
    if (SymbolTable::getSymbolVisibility(&symbol) == SymbolTable::Visibility::Public &&
        llvm::is_contained(sides, into))
      for (const ModuleOp side : sides)
        add(symbol, side);
  }
}

void Instantiator::replace(const ProbePlan &plan, ModuleOp definition) {
  Operation *const op = plan.op;
  const auto module = op->getParentOfType<ModuleOp>();
  // The op was in a region that an outer definition never runs.
  if (!module)
    return;
  importSymbols(definition, module);
  OwningOpRef<Operation *> copy = definition.getBody()->back().clone();
  relocate(*copy, locationOfDefinition(op));
  SmallVector<Operation *> regionCalls;
  copy->walk([&](Operation *call) {
    if (holeCalledBy(call, regionHole))
      regionCalls.push_back(call);
  });

  if (symbolNameOf(op)) {
    copy->setLoc(op->getLoc());
    OpBuilder(op).insert(copy.release());
  } else if (!op->getNextNode() && op->getNumResults() == 0 &&
             op->mightHaveTrait<OpTrait::IsTerminator>()) {
    placeTerminator(copy->getRegion(0), plan.inputs(), op);
  } else {
    const SmallVector<Value> results =
        placeRegion(copy->getRegion(0), plan.inputs(),
                    plan.dropsResults ? TypeRange() : TypeRange(op->getResults()), op);
    if (!plan.dropsResults)
      op->replaceAllUsesWith(results);
  }
  fillRegionHoles(op, regionCalls);
  op->moveBefore(&replaced, replaced.end());
}

void Instantiator::deriveArgument(func::FuncOp function, unsigned number, ModuleOp definition) {
  importSymbols(definition, function->getParentOfType<ModuleOp>());
  OwningOpRef<func::FuncOp> copy = cast<func::FuncOp>(definition.getBody()->back()).clone();
  BlockArgument argument = function.getArgument(number);
  relocate(*copy, argument.getLoc());
  const SmallVector<OpOperand *> uses(llvm::make_pointer_range(argument.getUses()));
  const Type old = argument.getType();
  argument.setType(copy->getArgumentTypes().front());
  Operation *first = &function.front().front();
  Value derived = placeRegion(copy->getBody(), argument, copy->getResultTypes(), first)[0];
  if (OpBuilder builder(first); derived.getType() != old)
    derived =
        UnrealizedConversionCastOp::create(builder, argument.getLoc(), old, derived).getResult(0);
  for (OpOperand *use : uses)
    use->set(derived);
  function.setType(FunctionType::get(function.getContext(), function.front().getArgumentTypes(),
                                     function.getResultTypes()));
}

} // namespace assay::definitions
