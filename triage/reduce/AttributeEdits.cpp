// Edits that simplify attributes, constants and types.

#include "triage/reduce/Edits.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "llvm/ADT/TypeSwitch.h"

namespace assay::reduce {
namespace {

using mlir::Attribute;
using mlir::Operation;
using mlir::ShapedType;
using mlir::Type;

using Alternatives = llvm::SmallSetVector<Attribute, 8>;

/// Adds `flags` with each of its bits cleared in turn.
template <typename Flags>
void addWithFewerFlags(Flags flags, Alternatives &out) {
  using Enum = decltype(flags.getValue());
  const auto bits = static_cast<uint32_t>(flags.getValue());
  for (uint32_t bit = 1; bit <= bits; bit <<= 1)
    out.insert(Flags::get(flags.getContext(), static_cast<Enum>(bits & ~bit)));
}

/// A value a little nearer to zero. A large number loses its lowest set bit, since steps of one
/// would take too long.
llvm::APInt nearerToZero(const llvm::APInt &value) {
  constexpr unsigned smallBits = 6;
  const unsigned shift = value.getSignificantBits() <= smallBits ? 0 : value.countr_zero();
  const llvm::APInt step = llvm::APInt::getOneBitSet(value.getBitWidth(), shift);
  return value.isNegative() ? value + step : value - step;
}

void addSmallerIntegers(mlir::IntegerAttr number, Alternatives &out) {
  const llvm::APInt value = number.getValue();
  const unsigned width = value.getBitWidth();
  if (width == 0)
    return;
  const llvm::APInt one(width, 1);
  for (const llvm::APInt &smaller :
       {one - 1, one, -one, one + 1, value.ashr(value.getSignificantBits() / 2),
        value.ashr(std::min(width - 1, 1U)), nearerToZero(value), -value})
    out.insert(mlir::IntegerAttr::get(number.getType(), smaller));
}

/// Variants of `expression` in which one binary operation is replaced by an operand, or one
/// constant by a smaller one.
llvm::SmallVector<mlir::AffineExpr> simplerThan(mlir::AffineExpr expression) {
  if (const auto constant = mlir::dyn_cast<mlir::AffineConstantExpr>(expression))
    return llvm::map_to_vector(
        std::array<int64_t, 3>{1, 2, constant.getValue() / 2},
        [&](int64_t n) { return mlir::getAffineConstantExpr(n, expression.getContext()); });
  const auto binary = mlir::dyn_cast<mlir::AffineBinaryOpExpr>(expression);
  if (!binary)
    return {};
  llvm::SmallVector<mlir::AffineExpr> simpler = {binary.getLHS(), binary.getRHS()};
  for (const mlir::AffineExpr left : simplerThan(binary.getLHS()))
    simpler.push_back(mlir::getAffineBinaryOpExpr(binary.getKind(), left, binary.getRHS()));
  for (const mlir::AffineExpr right : simplerThan(binary.getRHS()))
    simpler.push_back(mlir::getAffineBinaryOpExpr(binary.getKind(), binary.getLHS(), right));
  return simpler;
}

void addSimplerMaps(mlir::AffineMapAttr attribute, Alternatives &out) {
  const mlir::AffineMap map = attribute.getValue();
  for (const auto [index, result] : llvm::enumerate(map.getResults())) {
    const mlir::AffineMap without = map.dropResult(index);
    out.insert(mlir::AffineMapAttr::get(without));
    for (const mlir::AffineExpr simpler : simplerThan(result))
      out.insert(mlir::AffineMapAttr::get(without.insertResult(simpler, index)));
  }
}

Attribute numberOf(mlir::Type type, int value) {
  if (type.isIntOrIndex())
    return mlir::IntegerAttr::get(type, value);
  return mlir::FloatAttr::get(type, value);
}

void addPlainerElements(mlir::ElementsAttr elements, Alternatives &out) {
  const mlir::ShapedType type = elements.getShapedType();
  if (!type.getElementType().isIntOrIndexOrFloat() || elements.empty())
    return;
  const Attribute zero = numberOf(type.getElementType(), 0);
  out.insert(mlir::DenseElementsAttr::get(type, zero));
  out.insert(mlir::DenseElementsAttr::get(type, numberOf(type.getElementType(), 1)));
  const auto dense = mlir::dyn_cast<mlir::DenseElementsAttr>(elements);
  if (!dense || dense.isSplat())
    return;
  out.insert(mlir::DenseElementsAttr::get(type, *dense.value_begin<Attribute>()));
  if (constexpr int64_t fewElements = 16; dense.size() > fewElements)
    return;
  for (const int64_t position : llvm::seq(dense.size())) {
    llvm::SmallVector<Attribute> values(dense.getValues<Attribute>());
    values[position] = zero;
    out.insert(mlir::DenseElementsAttr::get(type, values));
  }
}

Alternatives alternativesTo(Attribute attribute) {
  Alternatives out;
  llvm::TypeSwitch<Attribute>(attribute)
      .Case([&](mlir::IntegerAttr number) { addSmallerIntegers(number, out); })
      .Case([&](mlir::FloatAttr number) {
        for (const int plain : {0, 1, 2})
          out.insert(numberOf(number.getType(), plain));
      })
      .Case([&](mlir::ElementsAttr elements) { addPlainerElements(elements, out); })
      .Case([&](mlir::AffineMapAttr map) { addSimplerMaps(map, out); })
      .Case<mlir::arith::FastMathFlagsAttr, mlir::arith::IntegerOverflowFlagsAttr>(
          [&](auto flags) { addWithFewerFlags(flags, out); });
  out.remove(attribute);
  return out;
}

} // namespace

void dropAttributes(EditableModule &editor, Edits &edits) {
  for (const mlir::NamedAttribute attribute : editor.module()->getAttrDictionary())
    edits.emplace_back([&editor, attribute] { editor.module()->removeAttr(attribute.getName()); });
  for (Operation *op : editor.ops()) {
    // Required attributes are tried too. The verifier rejects those candidates cheaply.
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary())
      edits.emplace_back(
          [&editor, op, attribute] { editor.dropAttribute(op, attribute.getName()); });
    if (!op->isRegistered() && op->getPropertiesAsAttribute())
      edits.emplace_back([op] { *op->getPropertiesStorage().as<Attribute *>() = nullptr; });
  }
}

void shrinkConstants(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      // On other ops an integer may encode a predicate or the like, which is not a magnitude.
      if (mlir::isa<mlir::IntegerAttr>(attribute.getValue()) &&
          !op->mightHaveTrait<mlir::OpTrait::ConstantLike>() &&
          !mlir::isa<mlir::SymbolOpInterface>(op))
        continue;
      for (const Attribute other : alternativesTo(attribute.getValue()))
        edits.emplace_back([op, attribute, other] { op->setAttr(attribute.getName(), other); });
    }
}

namespace {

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

void substitute(EditableModule &editor, const Substitution &substitution) {
  mlir::AttrTypeReplacer types;
  types.addReplacement([&](Type type) -> std::optional<Type> { return substitution(type); });

  editor.module()->walk([&](mlir::Operation *op) {
    // On other ops, numbers such as predicates and positions have a fixed type.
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

// Each edit changes one type wherever it occurs, which keeps most ops consistent.
void narrowTypes(EditableModule &editor, Edits &edits) {
  const auto add = [&](Substitution substitution) {
    edits.emplace_back([&editor, change = std::move(substitution)] { substitute(editor, change); });
  };
  llvm::SetVector<Type> types;
  forEachType(editor.module(), [&](Type type) { types.insert(type); });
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
