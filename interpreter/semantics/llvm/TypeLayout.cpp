#include "interpreter/semantics/llvm/TypeLayout.h"

#include "interpreter/semantics/Types.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/CheckedArithmetic.h"

namespace assay::llvm_dialect {

static bool isSized(mlir::Type type) {
  // The sizes of larger types could overflow.
  constexpr uint64_t longestArray = uint64_t{1} << 24;
  if (const auto array = mlir::dyn_cast<LLVM::LLVMArrayType>(type))
    return array.getNumElements() <= longestArray && isSized(array.getElementType());
  if (const auto record = mlir::dyn_cast<LLVM::LLVMStructType>(type))
    return !record.isOpaque() && !llvm::is_contained(record.getBody(), type) &&
           llvm::all_of(record.getBody(), isSized);
  if (const auto vector = mlir::dyn_cast<mlir::VectorType>(type))
    return !vector.isScalable();
  return type.isIntOrIndexOrFloat() || mlir::isa<LLVM::LLVMPointerType>(type);
}

std::optional<int64_t> TypeLayout::strideOf(mlir::Type type) const {
  if (!isSized(type))
    return std::nullopt;
  return llvm::alignTo(layout.getTypeSize(type).getFixedValue(), alignmentOf(type));
}

int64_t TypeLayout::offsetOf(LLVM::LLVMStructType type, size_t member) const {
  uint64_t offset = 0;
  for (const auto [number, each] : llvm::enumerate(type.getBody().take_front(member + 1))) {
    offset = llvm::alignTo(offset, type.isPacked() ? 1 : alignmentOf(each));
    if (number < member)
      offset += *strideOf(each);
  }
  return static_cast<int64_t>(offset);
}

void TypeLayout::appendRuns(mlir::Type type, int64_t offset,
                            llvm::SmallVectorImpl<Run> &runs) const {
  if (const auto array = mlir::dyn_cast<LLVM::LLVMArrayType>(type)) {
    const int64_t stride = *strideOf(array.getElementType());
    for (const int64_t number : llvm::seq(static_cast<int64_t>(array.getNumElements())))
      appendRuns(array.getElementType(), offset + number * stride, runs);
  } else if (const auto record = mlir::dyn_cast<LLVM::LLVMStructType>(type)) {
    for (const auto [number, member] : llvm::enumerate(record.getBody()))
      appendRuns(member, offset + offsetOf(record, number), runs);
  } else if (const auto vector = mlir::dyn_cast<mlir::VectorType>(type)) {
    runs.push_back({offset, vector.getElementType(), vector.getNumElements()});
  } else {
    runs.push_back({offset, type, 0});
  }
}

llvm::SmallVector<TypeLayout::Run> TypeLayout::runsOf(mlir::Type type) const {
  llvm::SmallVector<Run> runs;
  if (isSized(type))
    appendRuns(type, 0, runs);
  return runs;
}

std::optional<llvm::SmallVector<TypeLayout::Step>> TypeLayout::stepsOf(LLVM::GEPOp op) const {
  mlir::Type type = op.getElemType();
  if (!isSized(type))
    return std::nullopt;
  llvm::SmallVector<Step> steps;
  for (const auto [number, index] : llvm::enumerate(op.getIndices())) {
    const auto constant = mlir::dyn_cast<mlir::IntegerAttr>(index);
    if (const auto record = mlir::dyn_cast<LLVM::LLVMStructType>(type); record && number != 0) {
      steps.push_back({nullptr, offsetOf(record, constant.getInt())});
      type = record.getBody()[constant.getInt()];
      continue;
    }
    if (const auto array = mlir::dyn_cast<LLVM::LLVMArrayType>(type); array && number != 0)
      type = array.getElementType();
    else if (number != 0)
      type = mlir::cast<mlir::VectorType>(type).getElementType();
    const std::optional<int64_t> bytes =
        llvm::checkedMul(*strideOf(type), constant ? constant.getInt() : 1);
    if (!bytes)
      return std::nullopt;
    steps.push_back({constant ? nullptr : mlir::cast<mlir::Value>(index), *bytes});
  }
  return steps;
}

llvm::SmallVector<mlir::Type> leavesBefore(mlir::Type type, llvm::ArrayRef<int64_t> position,
                                           const Model &model) {
  llvm::SmallVector<mlir::Type> members;
  for (; !position.empty() && isAggregate(type, model); position = position.drop_front())
    if (const auto record = mlir::dyn_cast<LLVM::LLVMStructType>(type)) {
      llvm::append_range(members, record.getBody().take_front(position.front()));
      type = record.getBody()[position.front()];
    } else {
      type = mlir::cast<LLVM::LLVMArrayType>(type).getElementType();
      members.append(position.front(), type);
    }
  return llvm::SmallVector<mlir::Type>(leavesOf(members, model));
}

std::optional<int64_t> constantOf(mlir::Value value) {
  const auto literal = [](mlir::Value each) -> std::optional<int64_t> {
    // A partial lowering leaves the constants of `arith`, behind a cast if they are indices.
    if (auto cast = each.getDefiningOp<mlir::UnrealizedConversionCastOp>();
        cast && cast->getNumOperands() == 1 && cast->getOperand(0).getType().isIndex() &&
        each.getType().isInteger(64))
      each = cast->getOperand(0);
    mlir::Operation *constant = each.getDefiningOp();
    const auto number = constant && llvm::is_contained({"arith.constant", "llvm.mlir.constant"},
                                                       constant->getName().getStringRef())
                            ? constant->getAttrOfType<mlir::IntegerAttr>("value")
                            : nullptr;
    return number ? number.getValue().trySExtValue() : std::nullopt;
  };
  auto difference = value.getDefiningOp<LLVM::SubOp>();
  if (!difference)
    return literal(value);
  const std::optional<int64_t> lhs = literal(difference.getLhs());
  const std::optional<int64_t> rhs = literal(difference.getRhs());
  return lhs && rhs ? llvm::checkedSub(*lhs, *rhs) : std::nullopt;
}

} // namespace assay::llvm_dialect
