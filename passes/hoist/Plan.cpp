#include "passes/hoist/Plan.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace assay::hoist {

/// Zero for a scalar, and the largest number for a dynamic shape.
static uint64_t shapedBytes(Operation *op) {
  uint64_t bytes = 0;
  for (const Type type : op->getResultTypes()) {
    const auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped)
      continue;
    if (!shaped.hasStaticShape())
      return std::numeric_limits<uint64_t>::max();
    const Type element = shaped.getElementType();
    uint64_t size =
        element.isIntOrFloat() ? llvm::divideCeil(element.getIntOrFloatBitWidth(), 8) : 8;
    for (const int64_t extent : shaped.getShape())
      size = llvm::SaturatingMultiply(size, static_cast<uint64_t>(extent));
    bytes = llvm::SaturatingAdd(bytes, size);
  }
  return bytes;
}

static bool isWorthKeeping(const ConstExpr &expression, uint64_t inputBytes,
                           const LeafPolicy &policy) {
  Operation *op = expression.op;
  // How to pack these in memory is for a later stage to decide.
  const auto isSubByte = [](Type type) {
    const auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
    return integer && integer.getWidth() % 8 != 0;
  };
  const uint64_t bytes = shapedBytes(op);
  return expression.hasRoots && !policy.trust.nonLeafOps.contains(op->getName().getStringRef()) &&
         llvm::none_of(op->getResultTypes(), isSubByte) &&
         bytes != std::numeric_limits<uint64_t>::max() &&
         bytes <= llvm::SaturatingAdd(inputBytes, policy.mostGrowth);
}

/// Computed twice, it may pick two NaNs or two signs of zero, and its users would disagree.
static bool mayChoose(Operation *op) {
  const auto findFloats = [](Operation *each) {
    const auto isFloat = [](Type type) { return isa<FloatType>(getElementTypeOrSelf(type)); };
    return llvm::any_of(each->getResultTypes(), isFloat) ? WalkResult::interrupt()
                                                         : WalkResult::advance();
  };
  return op->walk(findFloats).wasInterrupted();
}

/// By position: how many users will not be erased as dead, all that are no const-exprs counting
/// once.
static std::vector<uint32_t> countLiveUsers(ArrayRef<ConstExpr> all) {
  std::vector<uint32_t> users(all.size());
  for (size_t position = all.size(); position-- > 0;)
    users[position] =
        all[position].hasOtherUser +
        llvm::count_if(all[position].consumers, [&](uint32_t each) { return users[each] != 0; });
  return users;
}

std::vector<Fate> planHoisting(const ConstExprs &constExprs,
                               llvm::function_ref<bool(Operation *)> isSafe,
                               const LeafPolicy &policy) {
  const ArrayRef<ConstExpr> all = constExprs.all();
  std::vector<Fate> fates(all.size());
  const std::vector<uint32_t> liveUsers = countLiveUsers(all);
  std::vector<bool> mayBeLeaf(all.size());
  // What would be kept if hoisting stopped here or below. Measuring growth against that, and not
  // against the roots, is what leaves a second run nothing to do.
  std::vector<uint64_t> keptBytes(all.size());
  for (const auto [position, expression] : llvm::enumerate(all)) {
    bool mayMove = isSafe(expression.op) || expression.isRoot;
    uint64_t inputBytes = 0;
    for (const uint32_t producer : expression.producers) {
      mayMove &= fates[producer].mayMove;
      inputBytes = llvm::SaturatingAdd(inputBytes, keptBytes[producer]);
    }
    mayBeLeaf[position] = !expression.isRoot && isWorthKeeping(expression, inputBytes, policy);
    const bool isKept = expression.isRoot || mayBeLeaf[position];
    keptBytes[position] = isKept ? shapedBytes(expression.op) : inputBytes;
    const bool mayBeNeededTwice = !isKept && expression.hasRoots && liveUsers[position] > 1;
    fates[position].mayMove = mayMove && (!mayBeNeededTwice || !mayChoose(expression.op));
  }

  for (size_t position = all.size(); position-- > 0;) {
    Fate &fate = fates[position];
    bool isUsedHere = all[position].hasOtherUser;
    for (const uint32_t consumer : all[position].consumers) {
      isUsedHere |= fates[consumer].stays;
      fate.isComputed |= fates[consumer].isComputed;
    }
    fate.isLeaf = fate.mayMove && mayBeLeaf[position] && isUsedHere;
    fate.isComputed |= fate.isLeaf;
    fate.stays = isUsedHere && !fate.isLeaf;
  }
  return fates;
}

} // namespace assay::hoist
