#include "passes/fold/Fold.h"

#include "passes/fold/ConstantPool.h"
#include "passes/fold/FoldOrder.h"
#include "passes/fold/NarrowIndex.h"
#include "passes/fold/WrongHooks.h"

#include "mlir/IR/Matchers.h"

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

  bool run() {
    for (auto [op, dependsOnCycle] : computeFoldOrder(root)) {
      constants.closeScopesOf(op);
      if (op->hasTrait<OpTrait::ConstantLike>())
        constants.adopt(op);
      // On a cycle, a hook may fold an op to itself, or follow its operands forever.
      else if (!dependsOnCycle)
        fold(op);
    }
    constants.closeScopesOf(root);
    return changed || constants.changedIR();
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
      changed = true;
    }
  }

  /// Success with no results means that the hook edited `op` in place. That cannot be undone, so
  /// whether to trust the hook is settled first.
  LogicalResult callHook(Operation *op, SmallVectorImpl<OpFoldResult> &results) {
    SmallVector<Attribute, 4> operands(op->getNumOperands());
    for (auto [operand, constant] : llvm::zip_equal(op->getOperands(), operands))
      matchPattern(operand, m_Constant(&constant));
    if (hookIsWrong(op, operands, indexWidth) ||
        (indexWidth == IndexWidth::Bits32 && foldNeedsWideIndex(op, operands)))
      return failure();

    Operation *previous = op->getPrevNode();
    if (failed(op->fold(operands, results)))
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
    for (auto [result, folded] : llvm::zip_equal(op->getResults(), results)) {
      Value value = dyn_cast_if_present<Value>(folded);
      if (auto constant = dyn_cast_if_present<Attribute>(folded))
        value = constants.getOrCreate(op, constant, result.getType());
      if (!value || value.getType() != result.getType() || value.getDefiningOp() == op)
        return;
      replacements.push_back(value);
    }
    op->replaceAllUsesWith(replacements);
    op->erase();
    changed = true;
  }

  Operation *root;
  IndexWidth indexWidth;
  ConstantPool constants;
  bool changed = false;
};

} // namespace

bool foldConstants(Operation *root, IndexWidth indexWidth) {
  assert(root->mightHaveTrait<OpTrait::IsIsolatedFromAbove>() && "root may use outside values");
  return Folder(root, indexWidth).run();
}

} // namespace assay
