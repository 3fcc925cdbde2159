// The methods of `Lowering` that tell the enclosing parallel loops, and the function's promises, of
// accesses, events and calls.

#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/ParallelLoop.h"
#include "interpreter/semantics/Promises.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay {

using core::Reg;
using llvm::ArrayRef;
using mlir::Operation;

void Lowering::noteAccess(Reg pointer, Reg position, Access access) {
  for (ParallelLoop *loop : parallelLoops)
    loop->noteAccess(pointer, position, access);
  if (promises)
    promises->noteAccess(pointer, position, access);
}

Reg Lowering::addressOf(core::GlobalId global) {
  const Reg pointer = Builder::addressOf(global);
  if (promises)
    promises->noteAddress(pointer);
  return pointer;
}

void Lowering::noteWholeAccess(Reg pointer, Access access) {
  if (!parallelLoops.empty() || promises)
    noteAccess(pointer, integer(core::positionType, 0), access);
}

Reg Lowering::load(Reg pointer, core::ScalarType type) {
  const Reg value = Builder::load(pointer, type);
  noteWholeAccess(pointer, Access::Read);
  return value;
}

void Lowering::store(Reg pointer, Reg value) {
  Builder::store(pointer, value);
  noteWholeAccess(pointer, Access::Write);
}

void Lowering::deallocate(Reg pointer, core::ScalarType element) {
  Builder::deallocate(pointer, element);
  noteWholeAccess(pointer, Access::Free);
}

Reg Lowering::loadGlobal(core::GlobalId global) {
  const Reg value = Builder::loadGlobal(global);
  for (ParallelLoop *loop : parallelLoops)
    loop->noteGlobalAccess(global, Access::Read);
  if (promises)
    promises->noteGlobalAccess(global, Access::Read);
  return value;
}

void Lowering::storeGlobal(core::GlobalId global, Reg value) {
  Builder::storeGlobal(global, value);
  for (ParallelLoop *loop : parallelLoops)
    loop->noteGlobalAccess(global, Access::Write);
  if (promises)
    promises->noteGlobalAccess(global, Access::Write);
}

Reg Lowering::countEvent() {
  const GhostCode ghost(*this);
  assign(*eventCount, apply(core::Primitive::Add, *eventCount, integer(eventCount->type, 1)));
  return *eventCount;
}

void Lowering::noteEvent(bool hidesAccesses) {
  if (!eventCount)
    return;
  const Reg number = countEvent();
  for (ParallelLoop *loop : parallelLoops)
    loop->noteEvent(number, hidesAccesses);
}

// Other iterations may run before the one that fails.
void Lowering::trap(llvm::StringRef message) {
  noteEvent(/*hidesAccesses=*/true);
  Builder::trap(message);
}

void Lowering::print(llvm::StringRef format, ArrayRef<Reg> values) {
  noteEvent(/*hidesAccesses=*/false);
  Builder::print(format, values);
}

void Lowering::opaqueEvent(std::string name, core::Signature signature, llvm::StringRef what,
                           ArrayRef<Reg> arguments, ArrayRef<Reg> results) {
  noteEvent(/*hidesAccesses=*/true);
  if (promises)
    promises->noteHiddenAccesses();
  Builder::opaqueEvent(std::move(name), std::move(signature), what, arguments, results);
}

void Lowering::call(core::FunctionId callee, ArrayRef<Reg> arguments, ArrayRef<Reg> results) {
  if (!inlineOrNoteCall(callee, arguments, results))
    Builder::call(callee, arguments, results);
}

void Lowering::callCandidate(core::FunctionId callee, ArrayRef<Reg> arguments,
                             ArrayRef<Reg> results) {
  if (!inlineOrNoteCall(callee, arguments, results))
    Builder::callCandidate(callee, arguments, results);
}

bool Lowering::canInline(const core::Function &callee) {
  // Calls that call twice would otherwise make the code grow exponentially.
  constexpr unsigned mostInlinedCalls = 64;
  Operation *op = callee.op;
  // The rules for a function's attributes apply where it is entered.
  const bool hasAttributes = op->getAttr("arg_attrs") || op->getAttr("res_attrs") ||
                             !op->getDiscardableAttrs().empty() || !whyUnknown(op).empty();
  return !callee.isExternal && !hasAttributes && !isInOpaqueRun() && op != function.op &&
         op->getParentOp() == function.op->getParentOp() && inlinedCallCount < mostInlinedCalls &&
         llvm::none_of(inlinedCalls, [&](const InlinedCall &each) { return each.callee == op; });
}

bool Lowering::inlineOrNoteCall(core::FunctionId id, ArrayRef<Reg> arguments,
                                ArrayRef<Reg> results) {
  if (promises && !onlyComputes(*this, id))
    promises->noteHiddenAccesses();
  if (!eventCount)
    return false;
  const auto [known, isNew] = calleesThatOnlyCompute.try_emplace(id);
  if (isNew)
    known->second = onlyComputes(*this, id);
  if (known->second)
    return false;
  const core::Function &callee = moduleLowering.program().functions[id];
  if (parallelLoops.empty() || !canInline(callee)) {
    noteEvent(/*hidesAccesses=*/true);
    return false;
  }

  ++inlinedCallCount;
  const core::BlockId done = newBlock();
  inlinedCalls.push_back({callee.op, results, done});
  const llvm::SaveAndRestore outerScope(functionScope);
  bind(callee.op->getRegion(0).getArguments(), arguments);
  lowerBodyOf(callee.op);
  inlinedCalls.pop_back();
  callee.op->walk([&](mlir::Block *block) { blockIds.erase(block); });
  startBlock(done);
  return true;
}

} // namespace assay
