// Each edit changes one type wherever it occurs, which keeps most ops consistent.

#include "triage/reduce/Edits.h"
#include "triage/reduce/SizeMetric.h"

#include "mlir/IR/AttrTypeSubElements.h"

namespace assay::reduce {
namespace {

using mlir::Attribute;
using mlir::ShapedType;
using mlir::Type;
using Substitution = std::function<Type(Type)>;

Attribute convertNumber(Attribute number, Type type) {
  if (const auto integer = mlir::dyn_cast<mlir::IntegerAttr>(number);
      integer && type.isIntOrIndex())
    return mlir::IntegerAttr::get(
        type,
        integer.getValue().sextOrTrunc(type.isIndex() ? mlir::IndexType::kInternalStorageBitWidth
                                                      : type.getIntOrFloatBitWidth()));
  if (const auto real = mlir::dyn_cast<mlir::FloatAttr>(number); real && type.isFloat())
    return mlir::FloatAttr::get(type, real.getValueAsDouble());
  return mlir::Builder(type.getContext()).getZeroAttr(type);
}

Attribute convertElements(mlir::DenseIntOrFPElementsAttr dense, Type type) {
  const auto shaped = mlir::dyn_cast<ShapedType>(type);
  if (dense.empty() || !dense.getElementType().isIntOrIndexOrFloat())
    return dense;
  const auto values = dense.getValues<Attribute>();
  if (!shaped)
    return convertNumber(values[0], type);
  llvm::SmallVector<Attribute> converted;
  for (const int64_t position : llvm::seq(dense.isSplat() ? 1 : shaped.getNumElements()))
    converted.push_back(convertNumber(values[position % dense.size()], shaped.getElementType()));
  return mlir::DenseElementsAttr::get(shaped, converted);
}

void substitute(EditableModule &piece, const Substitution &substitution) {
  mlir::AttrTypeReplacer types;
  types.addReplacement([&](Type type) -> std::optional<Type> { return substitution(type); });

  piece.module()->walk([&](mlir::Operation *op) {
    // Other numbers, such as predicates and positions, have a type of their own.
    const bool holdsValue = op->hasTrait<mlir::OpTrait::ConstantLike>() ||
                            mlir::isa<mlir::SymbolOpInterface>(op) || op->getNumSuccessors() != 0;
    for (const mlir::NamedAttribute named : op->getAttrDictionary()) {
      const auto typed = mlir::dyn_cast<mlir::TypedAttr>(named.getValue());
      if (mlir::isa<mlir::TypeAttr>(named.getValue()))
        op->setAttr(named.getName(), types.replace(named.getValue()));
      else if (!holdsValue || !typed || types.replace(typed.getType()) == typed.getType())
        continue;
      else if (const auto dense = mlir::dyn_cast<mlir::DenseIntOrFPElementsAttr>(typed))
        op->setAttr(named.getName(), convertElements(dense, types.replace(typed.getType())));
      else if (mlir::isa<mlir::IntegerAttr, mlir::FloatAttr>(typed))
        op->setAttr(named.getName(), convertNumber(typed, types.replace(typed.getType())));
    }
    types.replaceElementsIn(op, /*replaceAttrs=*/false, /*replaceLocs=*/false,
                            /*replaceTypes=*/true);
  });
}

llvm::SmallVector<Type> narrowerThan(Type type) {
  mlir::Builder builder(type.getContext());
  if (type.isSignlessInteger() || type.isIndex())
    return {builder.getI64Type(), builder.getI32Type(), builder.getI16Type(), builder.getI8Type()};
  if (type.isFloat())
    return {builder.getF32Type(), builder.getI8Type()};
  if (mlir::isa<mlir::VectorType, mlir::TensorType>(type))
    return {mlir::cast<ShapedType>(type).getElementType()};
  return {};
}

Type withSizeChanged(Type type, int64_t from, int64_t to) {
  auto shaped = mlir::dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank() || !llvm::is_contained(shaped.getShape(), from))
    return type;
  llvm::SmallVector<int64_t> shape(shaped.getShape());
  llvm::replace(shape, from, to);
  return shaped.clone(shape);
}

} // namespace

void narrowTypes(EditableModule &piece, Edits &edits) {
  const auto add = [&](Substitution substitution) {
    edits.emplace_back([&piece, change = std::move(substitution)] { substitute(piece, change); });
  };
  llvm::SetVector<Type> types;
  forEachType(piece.module(), [&](Type type) { types.insert(type); });
  llvm::SetVector<int64_t> sizes;
  for (const Type from : types) {
    for (const Type to : narrowerThan(from))
      add([from, to](Type type) { return type == from ? to : type; });
    if (const auto shaped = mlir::dyn_cast<ShapedType>(from); shaped && shaped.hasRank())
      sizes.insert_range(shaped.getShape());
  }
  for (const int64_t from : sizes)
    for (const int64_t to : {from / 2, int64_t{2}, int64_t{1}})
      if (to > 0 && (to < from || ShapedType::isDynamic(from)))
        add([from, to](Type type) { return withSizeChanged(type, from, to); });
}

} // namespace assay::reduce
