// The fold hooks and canonicalizations of the util dialect. The passes rely on each being right.

#include "dialect/UtilOps.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace assay::util {

/// Nothing unless every constant is an integer.
static std::optional<SmallVector<APInt>> integersOf(ArrayRef<Attribute> constants) {
  if (!llvm::all_of(constants, llvm::IsaAndPresentPred<IntegerAttr>))
    return std::nullopt;
  return llvm::map_to_vector(constants,
                             [](Attribute each) { return cast<IntegerAttr>(each).getValue(); });
}

static bool isBelow(const APInt &lhs, const APInt &rhs) { return lhs.ult(rhs); }

OpFoldResult NullOp::fold(FoldAdaptor) { return TypeAttr::get(getType()); }

OpFoldResult CastOp::fold(FoldAdaptor adaptor) {
  if (getOperand().getType() == getType())
    return getOperand();
  if (isa_and_present<TypeAttr>(adaptor.getOperand()))
    return TypeAttr::get(getType());
  // Any other cast may give null, which the cast back would keep.
  auto inner = getOperand().getDefiningOp<CastOp>();
  if (inner && isa<ObjectType>(inner.getType()) && inner.getOperand().getType() == getType())
    return inner.getOperand();
  return {};
}

static OpFoldResult foldComparison(Operation *op, Attribute lhs, Attribute rhs, bool ifEqual) {
  const Type type = op->getOperand(0).getType();
  if (isa<FloatType, ShapedType>(type))
    return {};
  if (op->getOperand(0) == op->getOperand(1))
    return BoolAttr::get(op->getContext(), ifEqual);
  if (isa_and_present<IntegerAttr, TypeAttr>(lhs) && isa_and_present<IntegerAttr, TypeAttr>(rhs))
    return BoolAttr::get(op->getContext(), (lhs == rhs) == ifEqual);
  return {};
}

OpFoldResult CmpEQOp::fold(FoldAdaptor adaptor) {
  return foldComparison(*this, adaptor.getLhs(), adaptor.getRhs(), true);
}

OpFoldResult CmpNEOp::fold(FoldAdaptor adaptor) {
  return foldComparison(*this, adaptor.getLhs(), adaptor.getRhs(), false);
}

OpFoldResult AlignOp::fold(FoldAdaptor adaptor) {
  auto inner = getValue().getDefiningOp<AlignOp>();
  if (matchPattern(adaptor.getAlignment(), m_One()) ||
      (inner && inner.getAlignment() == getAlignment()))
    return getValue();
  const auto numbers = integersOf(adaptor.getOperands());
  if (!numbers || !numbers->back().isPowerOf2())
    return {};
  const APInt low = numbers->back() - 1;
  return IntegerAttr::get(getType(), (numbers->front() + low) & ~low);
}

OpFoldResult SizeOfOp::fold(FoldAdaptor) {
  if (!getSizedType().isIntOrFloat())
    return {};
  return IntegerAttr::get(getType(), llvm::divideCeil(getSizedType().getIntOrFloatBitWidth(), 8));
}

OpFoldResult RangeMinOp::fold(FoldAdaptor adaptor) {
  if (llvm::all_equal(getOperands()))
    return getOperand(0);
  const auto numbers = integersOf(adaptor.getOperands());
  return numbers ? IntegerAttr::get(getType(), *llvm::min_element(*numbers, isBelow)) : nullptr;
}

OpFoldResult RangeMaxOp::fold(FoldAdaptor adaptor) {
  if (llvm::all_equal(getOperands()))
    return getOperand(0);
  const auto numbers = integersOf(adaptor.getOperands());
  return numbers ? IntegerAttr::get(getType(), *llvm::max_element(*numbers, isBelow)) : nullptr;
}

LogicalResult RangeExtentsOp::fold(FoldAdaptor adaptor, SmallVectorImpl<OpFoldResult> &results) {
  const auto offsets = integersOf(adaptor.getOffsets());
  auto ends = integersOf(adaptor.getLengths());
  if (!offsets || !ends)
    return failure();
  for (auto [end, offset] : llvm::zip_equal(*ends, *offsets))
    end += offset - 1;
  results.push_back(IntegerAttr::get(getMin().getType(), *llvm::min_element(*offsets, isBelow)));
  results.push_back(IntegerAttr::get(getMax().getType(), *llvm::max_element(*ends, isBelow)));
  return success();
}

OpFoldResult SwitchOp::fold(FoldAdaptor adaptor) {
  if (llvm::all_equal(getOperands().drop_front()))
    return getDefaultValue();
  const auto index = dyn_cast_if_present<IntegerAttr>(adaptor.getIndex());
  if (!index)
    return {};
  return index.getValue().ult(getValues().size()) ? getValues()[index.getInt()] : getDefaultValue();
}

LogicalResult AssumeIntOp::fold(FoldAdaptor adaptor, SmallVectorImpl<OpFoldResult> &results) {
  if (!integersOf(adaptor.getOperands()))
    return failure();
  llvm::append_range(results, getOperands());
  return success();
}

/// The op that takes the address, if an access of this type through it is a valid direct one.
static GlobalAddressOp knownAddress(Operation *access, Type accessed, SymbolLookUp lookUp) {
  auto address = access->getOperands().back().getDefiningOp<GlobalAddressOp>();
  if (!address || address.getType().getPointee() != accessed ||
      SymbolTable::getNearestSymbolTable(address) != SymbolTable::getNearestSymbolTable(access))
    return nullptr;
  auto global = dyn_cast_if_present<GlobalOp>(lookUp(access, address.getGlobalAttr()));
  return global && global.getType() == accessed &&
                 (global.getIsMutable() || isa<GlobalLoadIndirectOp>(access) ||
                  access->getParentOfType<InitializerOp>())
             ? address
             : nullptr;
}

/// Whether the store writes what was just loaded from its global, with no other write in between.
static bool storesBackWhatItLoaded(GlobalStoreOp store) {
  auto load = store.getValue().getDefiningOp<GlobalLoadOp>();
  if (!load || load.getGlobalAttr() != store.getGlobalAttr() ||
      load->getBlock() != store->getBlock())
    return false;
  // The limit keeps a block with many such stores linear.
  constexpr unsigned mostOpsBetween = 64;
  Operation *op = store->getPrevNode();
  for (unsigned passed = 0; op && op != load && passed < mostOpsBetween;
       op = op->getPrevNode(), ++passed) {
    auto other = dyn_cast<GlobalStoreOp>(op);
    if (other ? other.getGlobalAttr() == store.getGlobalAttr()
              : !isa<GlobalLoadOp>(op) && !isMemoryEffectFree(op))
      return false;
  }
  return op == load;
}

LogicalResult simplifyAccess(RewriterBase &rewriter, Operation *op, SymbolLookUp lookUp) {
  if (auto store = dyn_cast<GlobalStoreOp>(op); store && storesBackWhatItLoaded(store)) {
    rewriter.eraseOp(op);
    return success();
  }
  if (!isa<GlobalLoadIndirectOp, GlobalStoreIndirectOp>(op))
    return failure();
  const bool isLoad = isa<GlobalLoadIndirectOp>(op);
  const Value accessed = isLoad ? op->getResult(0) : op->getOperand(0);
  GlobalAddressOp address = knownAddress(op, accessed.getType(), lookUp);
  if (!address)
    return failure();
  rewriter.setInsertionPoint(op);
  if (isLoad)
    rewriter.replaceOpWithNewOp<GlobalLoadOp>(op, accessed.getType(), address.getGlobal());
  else
    rewriter.replaceOpWithNewOp<GlobalStoreOp>(op, accessed, address.getGlobal());
  return success();
}

static LogicalResult canonicalizeAccess(Operation *op, PatternRewriter &rewriter) {
  return simplifyAccess(rewriter, op, [](Operation *from, FlatSymbolRefAttr name) {
    return SymbolTable::lookupNearestSymbolFrom(from, name);
  });
}

LogicalResult GlobalLoadIndirectOp::canonicalize(GlobalLoadIndirectOp op,
                                                 PatternRewriter &rewriter) {
  return canonicalizeAccess(op, rewriter);
}

LogicalResult GlobalStoreIndirectOp::canonicalize(GlobalStoreIndirectOp op,
                                                  PatternRewriter &rewriter) {
  return canonicalizeAccess(op, rewriter);
}

LogicalResult GlobalStoreOp::canonicalize(GlobalStoreOp op, PatternRewriter &rewriter) {
  return canonicalizeAccess(op, rewriter);
}

// An initializer that only reaches `util.unreachable` is not empty: it is a start-up that fails.
LogicalResult InitializerOp::canonicalize(InitializerOp op, PatternRewriter &rewriter) {
  if (!isa<ReturnOp>(op.getBody().front().front()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}

/// Erases `op`. Its users can never run either, and get poison.
static void eraseNeverRun(PatternRewriter &rewriter, Operation *op) {
  for (const Value result : op->getResults())
    if (!result.use_empty())
      rewriter.replaceAllUsesWith(result,
                                  ub::PoisonOp::create(rewriter, op->getLoc(), result.getType()));
  rewriter.eraseOp(op);
}

LogicalResult ScfUnreachableOp::canonicalize(ScfUnreachableOp op, PatternRewriter &rewriter) {
  Block *block = op->getBlock();
  const bool endsFunction = isa<FuncOp, InitializerOp>(block->getParentOp());
  if (!endsFunction && block->getParentOp()->getName().getDialectNamespace() != "scf")
    return failure();
  // Poison is no affine symbol, tile size or token, so only terminators may be left with it.
  SmallVector<Operation *> later;
  for (Operation *each = op->getNextNode(); each && (endsFunction || each->getNextNode());
       each = each->getNextNode())
    later.push_back(each);
  const auto staysInBlock = [&](Operation *each) { return !each->isUsedOutsideOfBlock(block); };
  SmallVector<OpOperand *> yielded;
  if (auto yield = dyn_cast<scf::YieldOp>(block->back()))
    for (OpOperand &operand : yield->getOpOperands())
      if (!operand.get().getDefiningOp<ub::PoisonOp>())
        yielded.push_back(&operand);
  if ((later.empty() && yielded.empty()) || !llvm::all_of(later, staysInBlock))
    return failure();
  rewriter.setInsertionPoint(op);
  for (OpOperand *operand : yielded) {
    const Value poison = ub::PoisonOp::create(rewriter, op.getLoc(), operand->get().getType());
    rewriter.modifyOpInPlace(operand->getOwner(), [&] { operand->set(poison); });
  }
  for (Operation *each : llvm::reverse(later))
    eraseNeverRun(rewriter, each);
  if (endsFunction)
    rewriter.replaceOpWithNewOp<UnreachableOp>(op, op.getMessageAttr());
  return success();
}

} // namespace assay::util
