#include "fuzz/triage/Change.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"

#include <deque>

namespace assay {
namespace {

using mlir::Operation;
using mlir::Value;

llvm::SmallVector<Operation *> opsIn(mlir::ModuleOp module) {
  llvm::SmallVector<Operation *> ops;
  module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

std::string roleOf(Operation *op) {
  if (op->hasTrait<mlir::OpTrait::ConstantLike>())
    return "a constant";
  if (mlir::isa<mlir::FunctionOpInterface>(op))
    return "a function";
  if (mlir::isa<mlir::ModuleOp>(op->getParentOp()))
    return op->getNumRegions() == 0 ? "a global" : "a function";
  if (op->hasTrait<mlir::OpTrait::IsTerminator>())
    return "a terminator";
  if (mlir::isa<mlir::CallOpInterface>(op))
    return "a call";
  if (op->getNumRegions() != 0)
    return "an op with regions";
  const bool namesSymbol =
      op->getAttrDictionary()
          .walk([](mlir::SymbolRefAttr) { return mlir::WalkResult::interrupt(); })
          .wasInterrupted();
  if (op->isRegistered() && (namesSymbol || !mlir::isMemoryEffectFree(op)))
    return op->getNumResults() == 0 ? "a store" : "a load";
  return op->getName().getStringRef().str();
}

class Comparison {
public:
  Comparison(mlir::ModuleOp before, mlir::ModuleOp after);
  std::set<std::string> list() const;

private:
  template <typename KeyOf>
  void pairBy(KeyOf keyOf);
  bool corresponds(Value before, Value after) const;

  llvm::SmallVector<Operation *> olds;
  llvm::SmallVector<Operation *> news;
  llvm::DenseMap<Operation *, Operation *> counterparts;
  llvm::DenseSet<Operation *> paired;
};

template <typename KeyOf>
void Comparison::pairBy(KeyOf keyOf) {
  llvm::DenseMap<decltype(keyOf(nullptr)), llvm::SmallVector<Operation *, 1>> waiting;
  for (Operation *op : llvm::reverse(news))
    if (!paired.contains(op))
      waiting[keyOf(op)].push_back(op);
  for (Operation *op : olds)
    if (auto &candidates = waiting[keyOf(op)]; !candidates.empty() && !counterparts.contains(op))
      paired.insert(counterparts[op] = candidates.pop_back_val());
}

Comparison::Comparison(mlir::ModuleOp before, mlir::ModuleOp after)
    : olds(opsIn(before)), news(opsIn(after)), counterparts{{before, after}} {
  pairBy([](Operation *op) { return std::pair(op->getName(), op->getLoc()); });
  pairBy([](Operation *op) { return std::pair(op->getName(), op->getAttrDictionary()); });
  pairBy([](Operation *op) { return op->getName(); });
}

bool Comparison::corresponds(Value before, Value after) const {
  if (const auto result = mlir::dyn_cast<mlir::OpResult>(before)) {
    const auto other = mlir::dyn_cast_if_present<mlir::OpResult>(after);
    return other && counterparts.lookup(result.getOwner()) == other.getOwner() &&
           result.getResultNumber() == other.getResultNumber();
  }
  const auto argument = mlir::cast<mlir::BlockArgument>(before);
  const auto other = mlir::dyn_cast_if_present<mlir::BlockArgument>(after);
  return other &&
         (argument.getLoc() == other.getLoc() || argument.getArgNumber() == other.getArgNumber());
}

std::set<std::string> Comparison::list() const {
  std::set<std::string> changes;
  for (Operation *op : olds) {
    Operation *other = counterparts.lookup(op);
    const std::string role = roleOf(op);
    if (!other) {
      if (counterparts.contains(op->getParentOp()))
        changes.insert("erases " + role);
      continue;
    }
    if (op->getAttrDictionary() != other->getAttrDictionary() ||
        op->getResultTypes() != other->getResultTypes())
      changes.insert("changes " + role);
    if (counterparts.lookup(op->getParentOp()) != other->getParentOp())
      changes.insert("moves " + role);
    if (op->getNumOperands() != other->getNumOperands())
      changes.insert("resizes " + role);
    else if (op->getOperands() != other->getOperands())
      for (const auto [before, after] : llvm::zip(op->getOperands(), other->getOperands()))
        if (!corresponds(before, after))
          changes.insert("rewires " + role + " from " +
                         (before.getDefiningOp() ? roleOf(before.getDefiningOp()) : "an argument"));
  }
  for (Operation *op : news)
    if (!paired.contains(op))
      changes.insert("adds " + roleOf(op));
  return changes;
}

} // namespace

std::set<std::string> listChanges(mlir::ModuleOp before, mlir::ModuleOp after) {
  return Comparison(before, after).list();
}

std::string summarizeChange(mlir::ModuleOp before, mlir::ModuleOp after) {
  return llvm::join(listChanges(before, after), ", ");
}

} // namespace assay
