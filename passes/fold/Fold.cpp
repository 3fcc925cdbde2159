#include "passes/fold/Fold.h"

#include "passes/fold/ConstantPool.h"
#include "passes/fold/FoldOrder.h"
#include "passes/fold/Hook.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace assay {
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
      if (op->hasTrait<OpTrait::ConstantLike>())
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
