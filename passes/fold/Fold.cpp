#include "passes/fold/Fold.h"

#include "passes/common/OpFacts.h"
#include "passes/fold/ConstantPool.h"
#include "passes/fold/Hook.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace assay {

namespace {

/// A depth-first search on an explicit stack, since use-def chains can be very long.
class OrderBuilder {
public:
  std::vector<OrderedOp> build(Operation *root) {
    pushNestedOps(root);
    while (!stack.empty()) {
      auto [op, isExpanded] = stack.pop_back_val();
      if (isExpanded)
        finish(op);
      else
        reach(op);
    }
    return std::move(order);
  }

private:
  enum class State : uint8_t { OnPath, Finished, DependsOnCycle };

  struct Entry {
    Operation *op;
    bool isExpanded;
  };

  void pushNestedOps(Operation *op) {
    for (Region &region : llvm::reverse(op->getRegions()))
      for (Block &block : llvm::reverse(region))
        for (Operation &nested : llvm::reverse(block))
          stack.push_back({&nested, /*isExpanded=*/false});
  }

  /// Visits `op`, which the op on top of the path depends on.
  void reach(Operation *op) {
    auto [known, isNew] = states.try_emplace(op, State::OnPath);
    if (!isNew) {
      if (known->second != State::Finished)
        noteCycle();
      return;
    }
    pathDependsOnCycle.push_back(false);
    stack.push_back({op, /*isExpanded=*/true});
    pushNestedOps(op);
    for (Value operand : llvm::reverse(op->getOperands()))
      if (Operation *definition = operand.getDefiningOp())
        stack.push_back({definition, /*isExpanded=*/false});
  }

  void finish(Operation *op) {
    bool dependsOnCycle = pathDependsOnCycle.pop_back_val();
    states[op] = dependsOnCycle ? State::DependsOnCycle : State::Finished;
    order.push_back({op, dependsOnCycle});
    if (dependsOnCycle)
      noteCycle();
  }

  void noteCycle() { pathDependsOnCycle.back() = true; }

  SmallVector<Entry> stack;
  /// One flag for each op on the path, starting with the root.
  SmallVector<bool> pathDependsOnCycle{false};
  DenseMap<Operation *, State> states;
  std::vector<OrderedOp> order;
};

/// For each block that has been entered: the op that the walk is in, or null once it has left.
using Positions = DenseMap<Block *, Operation *>;

/// Appends the ops nested in `parent` in the order of the text. Fails at an op that uses a result
/// which is not listed yet.
LogicalResult appendInTextOrder(Operation *parent, Positions &positions,
                                std::vector<OrderedOp> &order) {
  auto isListed = [&](Operation *definition, Operation &user) {
    if (definition->getBlock() == user.getBlock())
      return definition->isBeforeInBlock(&user);
    const auto found = positions.find(definition->getBlock());
    return found != positions.end() &&
           (!found->second || definition->isBeforeInBlock(found->second));
  };
  for (Region &region : parent->getRegions()) {
    for (Block &block : region) {
      for (Operation &op : block) {
        for (Value operand : op.getOperands())
          if (Operation *definition = operand.getDefiningOp();
              definition && !isListed(definition, op))
            return failure();
        if (op.getNumRegions() != 0) {
          positions[&block] = &op;
          if (failed(appendInTextOrder(&op, positions, order)))
            return failure();
        }
        order.push_back({&op, /*dependsOnCycle=*/false});
      }
      positions[&block] = nullptr;
    }
  }
  return success();
}

} // namespace

std::vector<OrderedOp> computeFoldOrder(Operation *root) {
  // Most IR is in order already, and finding that out needs no table of ops.
  Positions positions;
  std::vector<OrderedOp> order;
  if (succeeded(appendInTextOrder(root, positions, order)))
    return order;
  return OrderBuilder().build(root);
}

namespace {

/// An op whose operands are fully folded needs only a few edits in place. The limit stops a hook
/// that reports an edit every time that it is called.
constexpr unsigned maxEditsInPlace = 32;

class Folder {
public:
  Folder(Operation *root, IndexWidth indexWidth)
      : root(root), indexWidth(indexWidth), constants(root) {}

  bool run(RewriteCounts &counts) {
    for (auto [op, dependsOnCycle] : computeFoldOrder(root)) {
      constants.closeScopesOf(op);
      if (isPlainConstant(op))
        constants.adopt(op);
      // On a cycle, a hook may fold an op to itself, or follow its operands forever.
      else if (!dependsOnCycle)
        fold(op);
    }
    constants.closeScopesOf(root);
    counts.add("folded ops", folded);
    counts.add("merged constants", constants.numMerged());
    counts.add("erased constants", constants.numErased());
    return folded > 0 || constants.changedIR();
  }

private:
  void fold(Operation *op) {
    for (unsigned edits = 0; edits < maxEditsInPlace; ++edits) {
      SmallVector<OpFoldResult, 2> results;
      if (failed(callHook(op, results)))
        return;
      if (!results.empty()) {
        replace(op, results);
        return;
      }
      ++folded;
    }
  }

  LogicalResult callHook(Operation *op, SmallVectorImpl<OpFoldResult> &results) {
    Operation *previous = op->getPrevNode();
    if (failed(callFoldHook(op, indexWidth, results)))
      return failure();
    adoptConstantsBetween(previous, op);
    return success();
  }

  /// A few hooks, such as `memref.extract_strided_metadata`'s, build constants above their op.
  void adoptConstantsBetween(Operation *previous, Operation *op) {
    Block::iterator first = previous ? ++previous->getIterator() : op->getBlock()->begin();
    for (Operation &added : llvm::make_early_inc_range(llvm::make_range(first, op->getIterator())))
      if (added.hasTrait<OpTrait::ConstantLike>())
        constants.adopt(&added);
  }

  /// Replaces `op` only if each of its results has a replacement.
  void replace(Operation *op, ArrayRef<OpFoldResult> results) {
    SmallVector<Value, 2> replacements;
    for (auto [result, outcome] : llvm::zip_equal(op->getResults(), results)) {
      Value value = dyn_cast_if_present<Value>(outcome);
      if (auto constant = dyn_cast_if_present<Attribute>(outcome))
        value = constants.getOrCreate(op, constant, result.getType());
      if (!mayReplaceFolded(result, value))
        return;
      replacements.push_back(value);
    }
    op->replaceAllUsesWith(replacements);
    auto inputs = llvm::map_to_vector<4>(op->getOperands(),
                                         [](Value operand) { return operand.getDefiningOp(); });
    op->erase();
    for (Operation *input : inputs)
      constants.release(input);
    ++folded;
  }

  Operation *root;
  IndexWidth indexWidth;
  ConstantPool constants;
  uint64_t folded = 0;
};

} // namespace

bool foldConstants(Operation *root, IndexWidth indexWidth, RewriteCounts &counts) {
  assert(root->mightHaveTrait<OpTrait::IsIsolatedFromAbove>() && "root may use outside values");
  return Folder(root, indexWidth).run(counts);
}

} // namespace assay
