#include "triage/reduce/Edits.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/TypeSwitch.h"

namespace assay::reduce {
namespace {

using mlir::Attribute;
using mlir::Operation;
using Alternatives = llvm::SmallSetVector<Attribute, 8>;

/// The same with each of its flags off in turn.
template <typename Flags>
void addWithFewerFlags(Flags flags, Alternatives &out) {
  using Enum = decltype(flags.getValue());
  const auto bits = static_cast<uint32_t>(flags.getValue());
  for (uint32_t bit = 1; bit <= bits; bit <<= 1)
    out.insert(Flags::get(flags.getContext(), static_cast<Enum>(bits & ~bit)));
}

/// A little nearer to zero. A large number loses its lowest bit, as steps of one would never end.
llvm::APInt nudged(const llvm::APInt &value) {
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
        value.ashr(std::min(width - 1, 1U)), nudged(value), -value})
    out.insert(mlir::IntegerAttr::get(number.getType(), smaller));
}

/// The same with a part in place of each sum, product and so on, or with a smaller constant.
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

void dropAttributes(EditableModule &piece, Edits &edits) {
  for (const mlir::NamedAttribute attribute : piece.module()->getAttrDictionary())
    edits.emplace_back([&piece, attribute] { piece.module()->removeAttr(attribute.getName()); });
  for (Operation *op : piece.ops()) {
    // What an op cannot do without only costs a visit to the verifier.
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary())
      edits.emplace_back([&piece, op, attribute] { piece.dropAttribute(op, attribute.getName()); });
    if (!op->isRegistered() && op->getPropertiesAsAttribute())
      edits.emplace_back([op] { *op->getPropertiesStorage().as<Attribute *>() = nullptr; });
  }
}

void shrinkConstants(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      // Elsewhere a number may be a predicate or the like, and another would make another op.
      if (mlir::isa<mlir::IntegerAttr>(attribute.getValue()) &&
          !op->mightHaveTrait<mlir::OpTrait::ConstantLike>() &&
          !mlir::isa<mlir::SymbolOpInterface>(op))
        continue;
      for (const Attribute other : alternativesTo(attribute.getValue()))
        edits.emplace_back([op, attribute, other] { op->setAttr(attribute.getName(), other); });
    }
}

} // namespace assay::reduce
