// The folds that MLIR 22 gets wrong. Each predicate picks out the ops on which one hook errs,
// and tests/lit/passes/constant-fold-wrong-*.mlir hold an example of each.

#include "passes/fold/Hook.h"

#include "passes/common/OpFacts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;

namespace assay {
namespace {

struct HookCall {
  Operation *op;
  ArrayRef<Attribute> operands;
  IndexWidth indexWidth;
};

/// The hook takes a poison constant for a number, and crashes or reads stray memory.
bool hasPoisonOperand(const HookCall &call) {
  return llvm::any_of(call.operands, llvm::IsaAndPresentPred<ub::PoisonAttr>);
}

/// The hook casts a poison sum to a typed attribute, and crashes. Adding zero never gets there.
bool addsPoison(const HookCall &call) {
  return hasPoisonOperand(call) && !matchPattern(call.operands[1], m_Zero());
}

/// With equal operands, the hook makes a constant of the result's type even if its shape is
/// dynamic. That constant has no size, and does not parse when printed.
bool makesDynamicConstant(const HookCall &call) {
  auto shaped = dyn_cast<ShapedType>(call.op->getResult(0).getType());
  return shaped && !shaped.hasStaticShape() && call.op->getOperand(0) == call.op->getOperand(1);
}

/// The op returns the other operand when one is a NaN, but the hook turns a signaling NaN into a
/// quiet one. A right operand that is all NaNs takes another path, which is right.
bool quietsSignalingNaN(const HookCall &call) {
  auto isSignaling = [](Attribute operand) {
    return anyElement<FloatAttr>(operand, [](const APFloat &value) { return value.isSignaling(); });
  };
  return call.operands[0] && call.operands[1] && llvm::any_of(call.operands, isSignaling) &&
         !matchPattern(call.operands[1], m_NaNFloat());
}

/// The hook converts without asking whether the type can hold the value: an infinity becomes
/// zero in `f4E2M1FN`, and -2 stays negative in the unsigned `f8E8M0FNU`.
bool truncatesToMissingValue(const HookCall &call) {
  const llvm::fltSemantics &target =
      cast<FloatType>(getElementTypeOrSelf(call.op->getResult(0))).getFloatSemantics();
  return anyElement<FloatAttr>(call.operands[0], [&](const APFloat &value) {
    return (!value.isFinite() && !APFloat::semanticsHasNaN(target)) ||
           (value.isNegative() && !APFloat::semanticsHasSignedRepr(target));
  });
}

bool ignoresSignOfZero(Operation *op) {
  auto withFlags = dyn_cast_if_present<arith::ArithFastMathInterface>(op);
  arith::FastMathFlagsAttr flags = withFlags ? withFlags.getFastMathFlagsAttr() : nullptr;
  return flags && bitEnumContainsAll(flags.getValue(), arith::FastMathFlags::nsz);
}

/// The hook looks through an `Inner` op with `nsz`. That op may still flip a zero for its other
/// users, who then disagree with this one about a value that they shared.
template <typename Inner>
bool skipsChosenSign(const HookCall &call) {
  auto inner = call.op->getOperand(0).getDefiningOp<Inner>();
  return inner && ignoresSignOfZero(inner) && !ignoresSignOfZero(call.op);
}

bool truncatesWrongly(const HookCall &call) {
  return truncatesToMissingValue(call) || skipsChosenSign<arith::ExtFOp>(call);
}

/// The hook makes `trunci(trunci(x))` read `x` and keeps its flags, which then also cover the
/// bits that the inner op dropped. That adds poison, unless the inner flags vouch for those bits.
bool widensOverflowFlags(const HookCall &call) {
  using Flags = arith::IntegerOverflowFlags;
  auto outer = cast<arith::TruncIOp>(call.op);
  auto inner = outer.getIn().getDefiningOp<arith::TruncIOp>();
  if (!inner || outer.getOverflowFlags() == Flags::none || inner.hasNoSignedWrap())
    return false;
  return !inner.hasNoUnsignedWrap() || !outer.hasNoUnsignedWrap();
}

/// The hook negates the dividend, which wraps for the minimum and flips the quotient's sign.
bool dividesMinimum(const HookCall &call) {
  auto dividend = dyn_cast_if_present<IntegerAttr>(call.operands[0]);
  auto divisor = dyn_cast_if_present<IntegerAttr>(call.operands[1]);
  auto width = static_cast<unsigned>(call.indexWidth);
  return dividend && divisor && dividend.getValue().trunc(width).isMinSignedValue() &&
         divisor.getValue().trunc(width).sgt(1);
}

enum class Overlap { None, Partial, Whole };

/// How much of what `extract` reads is written by `insert`, whose vectors have the same rank.
Overlap overlapOf(vector::ExtractStridedSliceOp extract, vector::InsertStridedSliceOp insert) {
  auto readStarts = extractFromIntegerArrayAttr<int64_t>(extract.getOffsets());
  readStarts.resize(extract.getType().getRank());
  Overlap overlap = Overlap::Whole;
  for (auto [readStart, readSize, writeStart, writeSize] :
       llvm::zip_equal(readStarts, extract.getType().getShape(),
                       extractFromIntegerArrayAttr<int64_t>(insert.getOffsets()),
                       insert.getSourceVectorType().getShape())) {
    int64_t readEnd = readStart + readSize;
    int64_t writeEnd = writeStart + writeSize;
    if (readEnd <= writeStart || writeEnd <= readStart)
      return Overlap::None;
    if (readStart < writeStart || writeEnd < readEnd)
      overlap = Overlap::Partial;
  }
  return overlap;
}

/// The hook searches a chain of inserts for the slice. It skips an insert that starts inside the
/// slice, and ignores the dimensions that the slice does not name.
bool readsPartOfInsert(const HookCall &call) {
  auto extract = cast<vector::ExtractStridedSliceOp>(call.op);
  if (extract.getType() == extract.getSourceVectorType())
    return false;
  auto insert = extract.getSource().getDefiningOp<vector::InsertStridedSliceOp>();
  while (insert && insert.getSourceVectorType().getRank() == extract.getType().getRank()) {
    if (Overlap overlap = overlapOf(extract, insert); overlap != Overlap::None)
      return overlap == Overlap::Partial;
    insert = insert.getDest().getDefiningOp<vector::InsertStridedSliceOp>();
  }
  return false;
}

/// A position of -1 stands for poison, but the hook accesses that element if an operand gives it.
template <typename Op>
bool accessesPoisonPosition(const HookCall &call) {
  return llvm::any_of(cast<Op>(call.op).getDynamicPosition(),
                      [](Value index) { return isConstantIntValue(index, Op::kPoisonIndex); });
}

bool insertsWrongly(const HookCall &call) {
  return accessesPoisonPosition<vector::InsertOp>(call) ||
         (isa_and_present<ub::PoisonAttr>(call.operands[0]) && call.operands[1]);
}

/// The hook takes every constant for a number, even poison or a whole vector.
bool packsOtherThanNumbers(const HookCall &call) {
  return hasPoisonOperand(call) ||
         llvm::any_of(call.operands, llvm::IsaAndPresentPred<ElementsAttr>);
}

/// The hook asks `index` for its width, and crashes.
bool castsBitsOfIndex(const HookCall &call) {
  return call.operands[0] && getElementTypeOrSelf(call.op->getOperand(0)).isIndex();
}

/// With no dimension to reduce, the hook returns the source and forgets the accumulator.
bool reducesNothing(const HookCall &call) {
  return cast<vector::MultiDimReductionOp>(call.op).getReductionDims().empty();
}

bool isMaskedTransfer(Operation *op) {
  auto transfer = dyn_cast_if_present<VectorTransferOpInterface>(op);
  return transfer && (transfer.getMask() || isa<vector::MaskOp>(op->getParentOp()));
}

bool endOverflows(VectorTransferOpInterface transfer) {
  const ArrayRef<int64_t> sizes = transfer.getVectorType().getShape();
  return llvm::any_of(transfer.getIndices(), [&](Value index) {
    const std::optional<int64_t> start = getConstantIntValue(index);
    return start &&
           llvm::any_of(sizes, [&](int64_t size) { return !llvm::checkedAdd(*start, size); });
  });
}

/// The hooks forward a whole vector or tensor from one transfer to the next in spite of a mask.
/// They also take a vector to be in bounds if its end overflows.
bool transfersOtherLanes(const HookCall &call) {
  auto transfer = cast<VectorTransferOpInterface>(call.op);
  return isMaskedTransfer(call.op) || isMaskedTransfer(call.op->getOperand(0).getDefiningOp()) ||
         endOverflows(transfer);
}

/// The hook forwards a vector that was written in bounds to a read that pads. If the write breaks
/// its promise, only the lanes within the tensor are undefined, and the others must stay padding.
bool readsOtherLanes(const HookCall &call) {
  auto read = cast<vector::TransferReadOp>(call.op);
  auto write = read.getBase().getDefiningOp<vector::TransferWriteOp>();
  return transfersOtherLanes(call) ||
         (write && read.hasOutOfBoundsDim() && !write.hasOutOfBoundsDim());
}

/// The hook divides by each constant of the basis, even by zero.
bool delinearizesWrongly(const HookCall &call) {
  return hasPoisonOperand(call) || llvm::any_of(call.operands.drop_front(), [](Attribute size) {
           return matchPattern(size, m_Zero());
         });
}

bool isDivision(AffineExpr expr) {
  return llvm::is_contained(
      {AffineExprKind::FloorDiv, AffineExprKind::CeilDiv, AffineExprKind::Mod}, expr.getKind());
}

bool holdsDivision(Operation *op) {
  bool found = false;
  auto look = [&](AffineExpr expr) { found |= isDivision(expr); };
  op->getAttrDictionary().walk([&](AffineMapAttr map) { map.getValue().walkExprs(look); },
                               [&](IntegerSetAttr set) { set.getValue().walkExprs(look); });
  return found;
}

/// The hook substitutes its operands' `affine.apply` ops and constants into its own expressions.
/// Building the sum `x + ((x floordiv s) * s - 1)` then gives `x mod s`. It also misjudges the
/// range of `i mod 4` where `i` may be negative, and drops a bound that is needed.
bool composesDivision(const HookCall &call) {
  llvm::SmallSetVector<Operation *, 8> composed;
  composed.insert(call.op);
  for (size_t i = 0; i < composed.size(); ++i) {
    if (holdsDivision(composed[i]))
      return true;
    for (Value operand : composed[i]->getOperands())
      if (auto apply = operand.getDefiningOp<affine::AffineApplyOp>())
        composed.insert(apply);
  }
  return false;
}

/// The hook divides the minimum by -1, and crashes. Only a positive divisor is defined.
bool dividesByNegative(const HookCall &call) {
  const AffineMap map = call.op->getAttrOfType<AffineMapAttr>("map").getValue();
  bool found = false;
  // Each divisor is evaluated as the hook does it, with wrapping. Nested divisors are checked
  // first, so the evaluation itself cannot crash.
  map.walkExprs([&](AffineExpr expr) {
    if (found || !isDivision(expr))
      return;
    const AffineMap divisor = AffineMap::get(map.getNumDims(), map.getNumSymbols(),
                                             cast<AffineBinaryOpExpr>(expr).getRHS());
    SmallVector<Attribute, 1> value;
    found = succeeded(divisor.constantFold(call.operands, value)) &&
            cast<IntegerAttr>(value.front()).getInt() < 0;
  });
  return found;
}

/// The hook itself replaces its results by constants, even where a user's verifier refuses one.
bool forcesConstantsOnUsers(const HookCall &call) {
  auto metadata = cast<memref::ExtractStridedMetadataOp>(call.op);
  SmallVector<OpFoldResult> known = {metadata.getConstifiedMixedOffset()};
  known.append(metadata.getConstifiedMixedSizes());
  known.append(metadata.getConstifiedMixedStrides());
  for (const auto [result, value] : llvm::zip_equal(call.op->getResults().drop_front(), known))
    if (isa<Attribute>(value) && !usersAccept(result, cast<Attribute>(value)))
      return true;
  return false;
}

/// The angle of the origin is a zero or pi, by the signs of the operands. The hook gives a NaN.
bool takesAngleOfOrigin(const HookCall &call) {
  return llvm::all_of(call.operands, [](Attribute operand) {
    return anyElement<FloatAttr>(operand, [](const APFloat &value) { return value.isZero(); });
  });
}

using Predicate = bool (*)(const HookCall &);

Predicate wrongFoldsOf(StringRef opName) {
  return llvm::StringSwitch<Predicate>(opName)
      .Cases({"affine.apply", "affine.max", "affine.min"}, dividesByNegative)
      .Case("affine.delinearize_index", delinearizesWrongly)
      .Cases({"affine.for", "affine.if", "affine.parallel"}, composesDivision)
      .Case("affine.linearize_index", hasPoisonOperand)
      .Case("arith.addui_extended", addsPoison)
      .Case("arith.cmpi", makesDynamicConstant)
      .Case("arith.maxnumf", quietsSignalingNaN)
      .Case("arith.minnumf", quietsSignalingNaN)
      .Case("arith.negf", skipsChosenSign<arith::NegFOp>)
      .Case("arith.truncf", truncatesWrongly)
      .Case("arith.trunci", widensOverflowFlags)
      .Case("arith.xori", makesDynamicConstant)
      .Case("index.ceildivs", dividesMinimum)
      .Case("math.atan2", takesAngleOfOrigin)
      .Case("memref.extract_strided_metadata", forcesConstantsOnUsers)
      .Case("tensor.from_elements", packsOtherThanNumbers)
      .Case("vector.bitcast", castsBitsOfIndex)
      .Case("vector.extract", accessesPoisonPosition<vector::ExtractOp>)
      .Case("vector.extract_strided_slice", readsPartOfInsert)
      .Case("vector.insert", insertsWrongly)
      .Case("vector.multi_reduction", reducesNothing)
      .Case("vector.transfer_read", readsOtherLanes)
      .Case("vector.transfer_write", transfersOtherLanes)
      .Default(nullptr);
}

} // namespace

bool hookIsWrong(Operation *op, ArrayRef<Attribute> operands, IndexWidth indexWidth) {
  Predicate errsOn = wrongFoldsOf(op->getName().getStringRef());
  // An op of a dialect that is not loaded has no hook, and need not have the expected operands.
  return errsOn && op->isRegistered() && errsOn({op, operands, indexWidth});
}

} // namespace assay
