#include "passes/fold/Hook.h"

#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace assay {

/// The most elements that a fold may spell out.
constexpr int64_t maxExpandedElements = 4096;

/// Whether the hook would spell out every element of a large splat or sparse constant.
static bool foldExpandsConstant(Operation *op, ArrayRef<Attribute> operands) {
  return llvm::any_of(operands, [&](Attribute operand) {
    auto elements = dyn_cast_if_present<ElementsAttr>(operand);
    if (!elements || elements.getNumElements() <= maxExpandedElements)
      return false;
    if (isa<SparseElementsAttr>(elements))
      return llvm::any_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
    // The other hooks keep a splat as it is, or mix it with a constant that is already as large.
    StringRef name = op->getName().getStringRef();
    return elements.isSplat() && (name == "vector.insert" || name == "vector.shuffle");
  });
}

namespace {

/// The `index` constants on which an op's 64-bit result, cut to 32 bits, is its 32-bit result.
enum class SafeConstants { All, Signed32, NonNegative32, None };

SafeConstants safeConstantsOf(Operation *op) {
  // The hooks of the `index` dialect compute at both widths, and fold only if the two agree.
  if (op->getName().getDialectNamespace() == "index")
    return SafeConstants::All;
  return llvm::StringSwitch<SafeConstants>(op->getName().getStringRef())
      // The low bits of the result depend on the low bits of the operands alone.
      .Cases({"arith.addi", "arith.subi", "arith.muli", "arith.shli", "arith.andi", "arith.ori",
              "arith.xori", "arith.select"},
             SafeConstants::All)
      // Sign extension keeps a signed value, and the unsigned order too.
      .Cases({"arith.cmpi", "arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui",
              "arith.divsi", "arith.ceildivsi", "arith.floordivsi", "arith.remsi", "arith.shrsi",
              "arith.index_cast"},
             SafeConstants::Signed32)
      // The width shows in the result, however small the operands are.
      .Cases({"arith.mulsi_extended", "arith.mului_extended", "math.ctlz", "math.cttz"},
             SafeConstants::None)
      .Default(SafeConstants::NonNegative32);
}

bool isSafe(const APInt &value, SafeConstants safe) {
  switch (safe) {
  case SafeConstants::All:
    return true;
  case SafeConstants::Signed32:
    return value.isSignedIntN(32);
  case SafeConstants::NonNegative32:
    return value.isIntN(31);
  case SafeConstants::None:
    return false;
  }
  llvm_unreachable("covered switch");
}

} // namespace

/// Hooks compute with `index` at 64 bits. Returns whether the fold might be wrong at 32.
static bool foldNeedsWideIndex(Operation *op, ArrayRef<Attribute> operands) {
  SafeConstants safe = safeConstantsOf(op);
  return llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
    return getElementTypeOrSelf(operand.get()).isIndex() &&
           anyElement<IntegerAttr>(operands[operand.getOperandNumber()],
                                   [&](const APInt &value) { return !isSafe(value, safe); });
  });
}

/// Whether an operand is a constant or a cast, which a hook may absorb into the op.
static bool mayAbsorbOperand(Operation *op) {
  return !op->hasTrait<OpTrait::Elementwise>() && llvm::any_of(op->getOperands(), [](Value value) {
    Operation *source = value.getDefiningOp();
    return source && (source->hasTrait<OpTrait::ConstantLike>() || isa<CastOpInterface>(source));
  });
}

/// MLIR prints the least 64-bit integer in an affine expression as a number that it cannot parse.
static bool holdsUnprintableConstant(Operation *op) {
  bool found = false;
  const auto look = [&](AffineExpr expr) {
    const auto constant = dyn_cast<AffineConstantExpr>(expr);
    found |= constant && constant.getValue() == std::numeric_limits<int64_t>::min();
  };
  op->getAttrDictionary().walk([&](AffineMapAttr map) { map.getValue().walkExprs(look); },
                               [&](IntegerSetAttr set) { set.getValue().walkExprs(look); });
  return found;
}

/// Calls the op's fold hook, and undoes an edit in place after which the op does not verify. Hooks
/// move constants, and the sizes behind casts, into an op even where that exposes undefined
/// behaviour, which its verifier then refuses.
static LogicalResult foldOrRollBack(Operation *op, ArrayRef<Attribute> constants,
                                    SmallVectorImpl<OpFoldResult> &results) {
  if (!mayAbsorbOperand(op))
    return op->fold(constants, results);
  const SmallVector<Value> operands(op->getOperands());
  const DictionaryAttr attributes = op->getAttrDictionary();
  if (failed(op->fold(constants, results)))
    return failure();
  if (llvm::equal(operands, op->getOperands()) ||
      (verifiesQuietly(op) && !holdsUnprintableConstant(op)))
    return success();
  op->setOperands(operands);
  op->setAttrs(attributes);
  results.clear();
  return failure();
}

/// Upstream's hooks are checked only on the types that the checker has semantics for.
static bool mayTrustHook(Operation *op) {
  const OpKind kind = kindOf(op);
  const auto isUnchecked = [](Type type) { return isSparse(type) || isScalable(type); };
  return kind == OpKind::UserDefined ||
         (kind == OpKind::Checked && !hasValueOfType(op, isUnchecked));
}

SmallVector<Attribute, 4> getConstantOperands(Operation *op) {
  SmallVector<Attribute, 4> constants(op->getNumOperands());
  for (auto [operand, constant] : llvm::zip_equal(op->getOperands(), constants))
    matchPattern(operand, m_Constant(&constant));
  return constants;
}

LogicalResult callFoldHook(Operation *op, IndexWidth indexWidth,
                           SmallVectorImpl<OpFoldResult> &results) {
  // A hook may crash or edit other ops, so every check comes before the call.
  if (!mayTrustHook(op))
    return failure();
  SmallVector<Attribute, 4> operands = getConstantOperands(op);
  if (hookIsWrong(op, operands, indexWidth) || foldExpandsConstant(op, operands) ||
      (indexWidth == IndexWidth::Bits32 && foldNeedsWideIndex(op, operands)))
    return failure();
  return foldOrRollBack(op, operands, results);
}

bool mayReplaceFolded(OpResult result, Value value) {
  return value && value.getType() == result.getType() &&
         value.getDefiningOp() != result.getOwner() && usersAccept(result, value) &&
         (result.getOwner()->getNumRegions() == 0 || matchPattern(value, m_Constant()) ||
          !mayGiveAffineSymbol(result.getOwner()));
}

} // namespace assay
