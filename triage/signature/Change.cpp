#include "triage/signature/Change.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/IntegerSet.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace assay {
namespace {

using mlir::Operation;
using Kind = Change::Kind;

llvm::SmallVector<Operation *> opsIn(mlir::ModuleOp module) {
  llvm::SmallVector<Operation *> ops;
  module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

OpRole roleOf(Operation *op) {
  if (!op)
    return OpRole::Argument;
  if (op->hasTrait<mlir::OpTrait::ConstantLike>())
    return OpRole::Constant;
  if (mlir::isa_and_present<mlir::ModuleOp>(op->getParentOp()))
    return op->getNumRegions() == 0 ? OpRole::Global : OpRole::Function;
  if (op->hasTrait<mlir::OpTrait::IsTerminator>())
    return OpRole::Terminator;
  if (mlir::isa<mlir::CallOpInterface>(op) || prints(op))
    return OpRole::Call;
  if (op->getNumRegions() != 0)
    return OpRole::WithRegions;
  const bool usesSymbol = namesSymbol(op->getAttrDictionary());
  if (!op->isRegistered() || (!usesSymbol && mlir::isMemoryEffectFree(op)))
    return OpRole::Computation;
  if (op->getNumResults() == 0)
    return OpRole::Store;
  // An op that declares no effects at all need not read anything.
  return usesSymbol || llvm::isa<mlir::MemoryEffectOpInterface>(op) ? OpRole::Load
                                                                    : OpRole::Computation;
}

/// A change that still points into the IR. `op` is null for a block argument, and for the kinds
/// that concern no single op.
struct OpChange {
  Kind kind;
  Operation *op = nullptr;
  OpRole role = roleOf(op);
};

/// Pairs the ops of two modules, and lists how they differ.
class Comparison {
public:
  Comparison(mlir::ModuleOp before, mlir::ModuleOp after);
  /// The changes, in the order of the input's ops.
  std::vector<OpChange> list() const;

private:
  template <typename KeyOf>
  void pairBy(KeyOf keyOf);
  bool corresponds(mlir::Value before, mlir::Value after) const;
  bool hasMoved(Operation *op) const;
  void compareOps(Operation *op, Operation *other, std::vector<OpChange> &changes) const;

  llvm::SmallVector<Operation *> opsBefore;
  llvm::SmallVector<Operation *> opsAfter;
  llvm::DenseMap<Operation *, Operation *> counterparts;
  llvm::DenseSet<Operation *> paired;
};

template <typename KeyOf>
void Comparison::pairBy(KeyOf keyOf) {
  llvm::DenseMap<decltype(keyOf(nullptr)), llvm::SmallVector<Operation *, 1>> waiting;
  for (Operation *op : llvm::reverse(opsAfter))
    if (!paired.contains(op))
      waiting[keyOf(op)].push_back(op);
  for (Operation *op : opsBefore)
    if (auto &candidates = waiting[keyOf(op)]; !candidates.empty() && !counterparts.contains(op))
      paired.insert(counterparts[op] = candidates.pop_back_val());
}

Comparison::Comparison(mlir::ModuleOp before, mlir::ModuleOp after)
    : opsBefore(opsIn(before)), opsAfter(opsIn(after)), counterparts{{before, after}} {
  pairBy([](Operation *op) { return std::pair(op->getName(), op->getLoc()); });
  pairBy([](Operation *op) { return std::pair(op->getName(), op->getAttrDictionary()); });
  pairBy([](Operation *op) { return op->getName(); });
}

bool Comparison::corresponds(mlir::Value before, mlir::Value after) const {
  if (const auto result = mlir::dyn_cast<mlir::OpResult>(before)) {
    const auto other = mlir::dyn_cast_if_present<mlir::OpResult>(after);
    return other && counterparts.lookup(result.getOwner()) == other.getOwner() &&
           result.getResultNumber() == other.getResultNumber();
  }
  const auto argument = mlir::cast<mlir::BlockArgument>(before);
  const auto other = mlir::dyn_cast_if_present<mlir::BlockArgument>(after);
  if (!other)
    return false;
  const bool isInSamePlace =
      counterparts.lookup(argument.getOwner()->getParentOp()) == other.getOwner()->getParentOp() &&
      argument.getOwner()->isEntryBlock() == other.getOwner()->isEntryBlock() &&
      argument.getArgNumber() == other.getArgNumber();
  return isInSamePlace || argument.getLoc() == other.getLoc();
}

// When two ops have swapped places, the one with a result counts as moved, or else the first.
bool Comparison::hasMoved(Operation *op) const {
  Operation *other = counterparts.lookup(op);
  Operation *end = counterparts.lookup(&op->getBlock()->back());
  if (counterparts.lookup(op->getParentOp()) != other->getParentOp() ||
      (end && end->getBlock() != other->getBlock()))
    return true;
  constexpr unsigned furthest = 16;
  // For an op with effects, the computations in between do not count towards `furthest`.
  const auto counts = [&](Operation *each) {
    return roleOf(op) >= OpRole::Computation || roleOf(each) < OpRole::Computation;
  };
  const auto hasPassed = [&](bool downwards) {
    Operation *each = op;
    for (unsigned step = 0;
         step < furthest && (each = downwards ? each->getNextNode() : each->getPrevNode());
         step += counts(each)) {
      Operation *passed = counterparts.lookup(each);
      const bool isMover = downwards ? op->getNumResults() != 0 || each->getNumResults() == 0
                                     : op->getNumResults() != 0 && each->getNumResults() == 0;
      if (isMover && passed && roleOf(each) != OpRole::Constant &&
          passed->getBlock() == other->getBlock() && passed->isBeforeInBlock(other) == downwards)
        return true;
    }
    return false;
  };
  return hasPassed(/*downwards=*/true) || hasPassed(/*downwards=*/false);
}

void Comparison::compareOps(Operation *op, Operation *other, std::vector<OpChange> &changes) const {
  const auto add = [&](Kind kind, Operation *subject) { changes.push_back({kind, subject}); };
  if (!other)
    return add(op->use_empty() ? Kind::Erases : Kind::Replaces, op);
  for (auto [before, after] : llvm::zip(op->getRegions(), other->getRegions())) {
    const auto countArguments = [](mlir::Region &region) {
      return llvm::sum_of(llvm::map_range(region, std::mem_fn(&mlir::Block::getNumArguments)));
    };
    if (after.getBlocks().size() < before.getBlocks().size())
      changes.push_back({Kind::LostBlock});
    else if (countArguments(after) < countArguments(before))
      changes.push_back({Kind::LostArgument});
  }
  if (roleOf(op) > OpRole::Function && roleOf(op) <= OpRole::Constant && hasMoved(op))
    add(Kind::Moves, op);
  // Symbols are skipped: a global that became immutable says less than the store that was erased.
  if (roleOf(op) > OpRole::Function &&
      (op->getAttrDictionary() != other->getAttrDictionary() ||
       !llvm::equal(op->getResultTypes(), other->getResultTypes()) ||
       op->getNumOperands() != other->getNumOperands()))
    return add(Kind::Alters, op);

  const auto isUsed = [&](mlir::Value before) {
    return llvm::any_of(other->getOperands(),
                        [&](mlir::Value after) { return corresponds(before, after); });
  };
  for (const auto [before, after] : llvm::zip(op->getOperands(), other->getOperands()))
    if (!corresponds(before, after))
      llvm::all_of(op->getOperands(), isUsed) ? add(Kind::ReordersOperands, op)
                                              : add(Kind::Replaces, before.getDefiningOp());
}

std::vector<OpChange> Comparison::list() const {
  std::vector<OpChange> changes;
  for (Operation *op : opsBefore) {
    Operation *other = counterparts.lookup(op);
    if (!other && roleOf(op) == OpRole::Global)
      changes.push_back({Kind::LostGlobal});
    else if (other || counterparts.contains(op->getParentOp()))
      compareOps(op, other, changes);
  }
  for (Operation *op : opsAfter)
    if (llvm::is_contained(op->getOperands(), mlir::Value()))
      changes.push_back({Kind::NullOperand, op});
    else if (!paired.contains(op))
      changes.push_back({roleOf(op) == OpRole::Function ? Kind::NewFunction : Kind::Adds, op});
  return changes;
}

constexpr std::array<llvm::StringLiteral, 4> divisionNames = {
    "a quotient", "a quotient by a symbol", "mod", "mod by a symbol"};

std::bitset<4> divisionsIn(mlir::ModuleOp module) {
  using enum mlir::AffineExprKind;
  std::bitset<4> divisions;
  const auto note = [&](mlir::AffineExpr expression) {
    const mlir::AffineExprKind kind = expression.getKind();
    if (kind != Mod && kind != FloorDiv && kind != CeilDiv)
      return;
    const bool isBySymbol =
        mlir::cast<mlir::AffineBinaryOpExpr>(expression).getRHS().getKind() != Constant;
    divisions.set(2 * (kind == Mod) + isBySymbol);
  };
  module.walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](mlir::AffineMapAttr map) { map.getValue().walkExprs(note); },
                                 [&](mlir::IntegerSetAttr set) { set.getValue().walkExprs(note); });
  });
  return divisions;
}

bool editsAnOp(Kind kind) { return kind >= Kind::Erases && kind != Kind::Adds; }

Change detach(const OpChange &found, ChangeDetail detail) {
  Change change{found.kind, found.role};
  const bool isFine = detail == ChangeDetail::Fine && editsAnOp(found.kind) &&
                      found.kind != Kind::Moves &&
                      llvm::is_contained({OpRole::WithRegions, OpRole::Computation}, found.role);
  if (isFine || found.role == OpRole::Computation)
    change.op = found.op->getName().getStringRef();
  if (!isFine)
    return change;
  std::set<std::string> sources;
  change.hasOnlyConstantOperands = found.op->getNumOperands() != 0;
  for (const mlir::Value operand : found.op->getOperands()) {
    Operation *source = operand.getDefiningOp();
    change.hasOnlyConstantOperands &= roleOf(source) == OpRole::Constant;
    if (roleOf(source) == OpRole::Computation)
      sources.emplace(source->getName().getStringRef());
  }
  change.sources.assign(sources.begin(), sources.end());
  return change;
}

} // namespace

std::string Change::describe() const {
  constexpr std::array phrases = {"leaves a null operand in ",
                                  "moves code to a new function",
                                  "erases a global",
                                  "merges or erases blocks",
                                  "drops block arguments",
                                  "erases ",
                                  "replaces ",
                                  "moves ",
                                  "changes ",
                                  "reorders the operands of ",
                                  "adds "};
  constexpr std::array roleNames = {"a global",    "a function",         "a store", "a call",
                                    "a load",      "an op with regions", "",        "a constant",
                                    "an argument", "a terminator"};
  std::string text = phrases[llvm::to_underlying(kind)];
  if (kind == Kind::NullOperand || kind >= Kind::Erases)
    text += op.empty() ? roleNames[llvm::to_underlying(role)] : op;
  if (hasOnlyConstantOperands)
    text += " of constants";
  else if (!sources.empty())
    text += " of " + llvm::join(sources, " and ");
  llvm::SmallVector<llvm::StringRef> names;
  for (const auto [bit, name] : llvm::enumerate(divisionNames))
    if (divisions[bit])
      names.push_back(name);
  return names.empty() ? text : text + " (" + llvm::join(names, ", ") + ")";
}

bool Change::namesAnOp() const {
  const auto hasDialect = [](llvm::StringRef name) { return name.contains('.'); };
  return hasDialect(op) || llvm::any_of(sources, hasDialect);
}

std::optional<ChangeFamily> Change::family() const {
  if (kind == Kind::LostBlock)
    return ChangeFamily::LosesABlock;
  if (role < OpRole::Store || role > OpRole::WithRegions)
    return std::nullopt;
  return kind == Kind::Moves ? ChangeFamily::MovesAnEffect : ChangeFamily::AltersAnEffect;
}

std::optional<Change> findMainChange(mlir::ModuleOp before, mlir::ModuleOp after,
                                     ChangeDetail detail) {
  const std::vector<OpChange> changes = Comparison(before, after).list();
  if (changes.empty())
    return std::nullopt;
  const auto rank = [](const OpChange &change) {
    return std::pair(editsAnOp(change.kind) ? Kind::Erases : change.kind,
                     change.kind >= Kind::Erases ? change.role : OpRole::Global);
  };
  // Ties go to the last change, since a reduction would have cut off an irrelevant op at the end.
  Change main = detach(std::ranges::min(llvm::reverse(changes), {}, rank), detail);
  if (detail == ChangeDetail::Fine)
    main.divisions = divisionsIn(before);
  return main;
}

bool hasChangeOf(ChangeFamily family, mlir::ModuleOp before, mlir::ModuleOp after) {
  return llvm::any_of(Comparison(before, after).list(), [&](const OpChange &change) {
    return Change{change.kind, change.role}.family() == family;
  });
}

bool prints(Operation *op) { return op->getName().getStringRef() == "vector.print"; }

} // namespace assay
