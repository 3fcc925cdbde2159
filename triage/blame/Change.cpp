#include "triage/blame/Change.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/IntegerSet.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using mlir::Operation;

constexpr llvm::StringLiteral outlining = "moves code to a new function";
constexpr llvm::StringLiteral blockLoss = "merges or erases blocks";

llvm::SmallVector<Operation *> opsIn(mlir::ModuleOp module) {
  llvm::SmallVector<Operation *> ops;
  module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

/// From the one whose change tells most.
enum class Role : uint8_t {
  Global,
  Function,
  Store,
  Call,
  Load,
  WithRegions,
  Computation,
  Constant,
  Argument,
  Terminator
};

Role roleOf(Operation *op) {
  if (!op)
    return Role::Argument;
  if (op->hasTrait<mlir::OpTrait::ConstantLike>())
    return Role::Constant;
  if (mlir::isa_and_present<mlir::ModuleOp>(op->getParentOp()))
    return op->getNumRegions() == 0 ? Role::Global : Role::Function;
  if (op->hasTrait<mlir::OpTrait::IsTerminator>())
    return Role::Terminator;
  if (mlir::isa<mlir::CallOpInterface>(op) || prints(op))
    return Role::Call;
  if (op->getNumRegions() != 0)
    return Role::WithRegions;
  const bool usesSymbol = namesSymbol(op->getAttrDictionary());
  if (!op->isRegistered() || (!usesSymbol && mlir::isMemoryEffectFree(op)))
    return Role::Computation;
  if (op->getNumResults() == 0)
    return Role::Store;
  // An op that declares no effects at all need not read anything.
  return usesSymbol || llvm::isa<mlir::MemoryEffectOpInterface>(op) ? Role::Load
                                                                    : Role::Computation;
}

constexpr std::array roleNames = {"a global",    "a function",         "a store", "a call",
                                  "a load",      "an op with regions", "",        "a constant",
                                  "an argument", "a terminator"};

std::string nameOf(Operation *op) {
  const Role role = roleOf(op);
  return role == Role::Computation ? op->getName().getStringRef().str()
                                   : roleNames[static_cast<size_t>(role)];
}

/// Such as " of arith.shli". Empty if it takes only arguments, or those and constants.
std::string listSources(Operation *op) {
  std::set<llvm::StringRef> sources;
  bool areConstants = op->getNumOperands() != 0;
  for (const mlir::Value operand : op->getOperands()) {
    Operation *source = operand.getDefiningOp();
    areConstants &= roleOf(source) == Role::Constant;
    if (roleOf(source) == Role::Computation)
      sources.insert(source->getName().getStringRef());
  }
  if (areConstants)
    return " of constants";
  return sources.empty() ? "" : " of " + llvm::join(sources, " and ");
}

struct Change {
  /// From the one that tells most. Each brings some of the later ones with it.
  enum class Sort : uint8_t {
    NullOperand,
    NewFunction,
    LostGlobal,
    LostBlock,
    LostArgument,
    OfAnOp,
    Addition
  };

  Sort sort;
  std::string text;
  Role role = Role::Global;
  /// The text with `Naming::Close`, if that is another.
  std::string closeText = {};
};

class Comparison {
public:
  Comparison(mlir::ModuleOp before, mlir::ModuleOp after);
  /// In the order of the input's ops.
  std::vector<Change> list() const;

private:
  template <typename KeyOf>
  void pairBy(KeyOf keyOf);
  bool corresponds(mlir::Value before, mlir::Value after) const;
  bool hasMoved(Operation *op) const;
  void compareOps(Operation *op, Operation *other, std::vector<Change> &changes) const;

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

// Of two ops that have changed places, it is the one with a result, or else the first, that has
// moved.
bool Comparison::hasMoved(Operation *op) const {
  Operation *other = counterparts.lookup(op);
  Operation *end = counterparts.lookup(&op->getBlock()->back());
  if (counterparts.lookup(op->getParentOp()) != other->getParentOp() ||
      (end && end->getBlock() != other->getBlock()))
    return true;
  constexpr unsigned furthest = 16;
  // What touches memory may pass any number of computations on its way to an op that matters.
  const auto counts = [&](Operation *each) {
    return roleOf(op) >= Role::Computation || roleOf(each) < Role::Computation;
  };
  const auto hasPassed = [&](bool downwards) {
    Operation *each = op;
    for (unsigned step = 0;
         step < furthest && (each = downwards ? each->getNextNode() : each->getPrevNode());
         step += counts(each)) {
      Operation *passed = counterparts.lookup(each);
      const bool isMover = downwards ? op->getNumResults() != 0 || each->getNumResults() == 0
                                     : op->getNumResults() != 0 && each->getNumResults() == 0;
      if (isMover && passed && roleOf(each) != Role::Constant &&
          passed->getBlock() == other->getBlock() && passed->isBeforeInBlock(other) == downwards)
        return true;
    }
    return false;
  };
  return hasPassed(/*downwards=*/true) || hasPassed(/*downwards=*/false);
}

void Comparison::compareOps(Operation *op, Operation *other, std::vector<Change> &changes) const {
  const auto add = [&](llvm::StringRef verb, Operation *subject) {
    changes.push_back(
        {Change::Sort::OfAnOp, (verb + " " + nameOf(subject)).str(), roleOf(subject)});
    if (llvm::is_contained({Role::WithRegions, Role::Computation}, roleOf(subject)) &&
        verb != "moves")
      changes.back().closeText =
          (verb + " " + subject->getName().getStringRef() + listSources(subject)).str();
  };
  if (!other)
    return add(op->use_empty() ? "erases" : "replaces", op);
  for (auto [before, after] : llvm::zip(op->getRegions(), other->getRegions())) {
    const auto countArguments = [](mlir::Region &region) {
      return llvm::sum_of(llvm::map_range(region, std::mem_fn(&mlir::Block::getNumArguments)));
    };
    if (after.getBlocks().size() < before.getBlocks().size())
      changes.push_back({Change::Sort::LostBlock, blockLoss.str()});
    else if (countArguments(after) < countArguments(before))
      changes.push_back({Change::Sort::LostArgument, "drops block arguments"});
  }
  if (roleOf(op) > Role::Function && roleOf(op) <= Role::Constant && hasMoved(op))
    add("moves", op);
  // A global that has become immutable says less than the store that went with that.
  if (roleOf(op) > Role::Function && (op->getAttrDictionary() != other->getAttrDictionary() ||
                                      !llvm::equal(op->getResultTypes(), other->getResultTypes()) ||
                                      op->getNumOperands() != other->getNumOperands()))
    return add("changes", op);

  const auto isUsed = [&](mlir::Value before) {
    return llvm::any_of(other->getOperands(),
                        [&](mlir::Value after) { return corresponds(before, after); });
  };
  for (const auto [before, after] : llvm::zip(op->getOperands(), other->getOperands()))
    if (!corresponds(before, after))
      llvm::all_of(op->getOperands(), isUsed) ? add("reorders the operands of", op)
                                              : add("replaces", before.getDefiningOp());
}

std::vector<Change> Comparison::list() const {
  std::vector<Change> changes;
  for (Operation *op : olds) {
    Operation *other = counterparts.lookup(op);
    if (!other && roleOf(op) == Role::Global)
      changes.push_back({Change::Sort::LostGlobal, "erases a global"});
    else if (other || counterparts.contains(op->getParentOp()))
      compareOps(op, other, changes);
  }
  for (Operation *op : news)
    if (llvm::is_contained(op->getOperands(), mlir::Value()))
      changes.push_back({Change::Sort::NullOperand, "leaves a null operand in " + nameOf(op)});
    else if (!paired.contains(op))
      changes.push_back(roleOf(op) == Role::Function
                            ? Change{Change::Sort::NewFunction, outlining.str()}
                            : Change{Change::Sort::Addition, "adds " + nameOf(op), roleOf(op)});
  return changes;
}

/// Such as " (a quotient by a symbol, mod)". Empty if no affine expression divides.
std::string listDivisions(mlir::ModuleOp module) {
  using enum mlir::AffineExprKind;
  std::set<std::string> divisions;
  const auto note = [&](mlir::AffineExpr expression) {
    const mlir::AffineExprKind kind = expression.getKind();
    if (kind != Mod && kind != FloorDiv && kind != CeilDiv)
      return;
    const bool isByNumber =
        mlir::cast<mlir::AffineBinaryOpExpr>(expression).getRHS().getKind() == Constant;
    divisions.insert(std::string(kind == Mod ? "mod" : "a quotient") +
                     (isByNumber ? "" : " by a symbol"));
  };
  module.walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](mlir::AffineMapAttr map) { map.getValue().walkExprs(note); },
                                 [&](mlir::IntegerSetAttr set) { set.getValue().walkExprs(note); });
  });
  return divisions.empty() ? "" : " (" + llvm::join(divisions, ", ") + ")";
}

} // namespace

bool prints(Operation *op) { return op->getName().getStringRef() == "vector.print"; }

std::set<std::string> listChanges(mlir::ModuleOp before, mlir::ModuleOp after) {
  std::set<std::string> texts;
  for (Change &change : Comparison(before, after).list())
    texts.insert(std::move(change.text));
  return texts;
}

// Among equals the last, since a reduction would have cut off an innocent op at the end.
std::string summarizeChange(mlir::ModuleOp before, mlir::ModuleOp after, Naming naming) {
  const std::vector<Change> changes = Comparison(before, after).list();
  if (changes.empty())
    return "";
  const auto rank = [](const Change &change) { return std::pair(change.sort, change.role); };
  const Change chief = std::ranges::min(llvm::reverse(changes), {}, rank);
  if (naming == Naming::ByRole)
    return chief.text;
  return (chief.closeText.empty() ? chief.text : chief.closeText) + listDivisions(before);
}

std::optional<ChangeFamily> familyOf(llvm::StringRef change) {
  if (change == blockLoss)
    return ChangeFamily::LosesABlock;
  for (const Role role : {Role::Store, Role::Call, Role::Load, Role::WithRegions})
    if (change.ends_with(roleNames[static_cast<size_t>(role)]))
      return change.starts_with("moves ") ? ChangeFamily::MovesAnEffect
                                          : ChangeFamily::AltersAnEffect;
  return std::nullopt;
}

bool hasAnyOf(ChangeFamily family, const std::set<std::string> &changes) {
  return llvm::is_contained(llvm::map_range(changes, familyOf), family);
}

llvm::StringRef withoutMovedOp(llvm::StringRef change) {
  return change.starts_with("moves ") && change != outlining ? "moves an op" : change;
}

} // namespace assay
