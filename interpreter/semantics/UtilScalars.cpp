// The ops of `util` that compute on numbers. They mean what IREE's lowerings make of them, and a
// hint that is not true gives poison.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/ScalarRules.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::Builder;
using core::Reg;
using mlir::Operation;

static Reg alignUp(Builder &b, const ScalarOp &op) {
  using enum core::Primitive;
  const Reg low = b.apply(Sub, op.rhs(), b.integer(op.resultType, 1));
  const Reg isPowerOfTwo =
      b.both(b.negate(b.isZero(op.rhs())), b.isZero(b.apply(And, op.rhs(), low)));
  const Reg high = b.apply(Xor, low, b.integer(op.resultType, -1));
  return b.poisonIf(b.negate(isPowerOfTwo), b.apply(And, b.apply(Add, op.lhs(), low), high));
}

static void lowerUtilSizeOf(Lowering &lowering, Operation *op) {
  const mlir::Type type = op->getAttrOfType<mlir::TypeAttr>("sizedType").getValue();
  if (!type.isIntOrIndexOrFloat())
    return lowering.lowerOpaque(op, llvm::formatv("the size of {0}", type));
  const unsigned width =
      type.isIndex() ? lowering.model().indexWidth : type.getIntOrFloatBitWidth();
  lowering.bind(op->getResult(0),
                lowering.integer(lowering.indexType(), llvm::divideCeil(width, 8)));
}

static Reg unsignedExtreme(Builder &b, Extreme extreme, llvm::ArrayRef<Reg> values) {
  Reg best = values.front();
  for (const Reg value : values.drop_front()) {
    const Reg isBelow = isLess(b, Signedness::Unsigned, value, best);
    best =
        extreme == Extreme::Least ? b.select(isBelow, value, best) : b.select(isBelow, best, value);
  }
  return best;
}

static Reg rangeExtent(Builder &b, const ScalarOp &op) {
  const llvm::ArrayRef<Reg> offsets = op.operands.take_front(op.operands.size() / 2);
  if (op.resultNumber == 0)
    return unsignedExtreme(b, Extreme::Least, offsets);
  Registers lasts;
  for (const auto [offset, length] :
       llvm::zip_equal(offsets, op.operands.drop_front(offsets.size())))
    lasts.push_back(b.apply(core::Primitive::Add, b.apply(core::Primitive::Add, offset, length),
                            b.integer(op.resultType, -1)));
  return unsignedExtreme(b, Extreme::Greatest, lasts);
}

static Reg selectByIndex(Builder &b, const ScalarOp &op) {
  const Reg index = op.operands[0];
  // Selecting the default by the index, too, spreads the index's poison.
  Reg result = b.select(b.isZero(index), op.operands[1], op.operands[1]);
  for (const auto [position, value] : llvm::enumerate(op.operands.drop_front(2)))
    result = b.select(b.equal(index, b.integer(index.type, static_cast<int64_t>(position))), value,
                      result);
  return result;
}

/// One number of an `#util.int.assumption`. It is read from the text, as the dialect may be another
/// project's.
static std::optional<uint64_t> assumedNumber(llvm::StringRef text, llvm::StringRef key) {
  llvm::StringRef rest = text.split(key).second.ltrim(" =");
  uint64_t number = 0;
  return rest.consumeInteger(10, number) ? std::nullopt : std::optional(number);
}

static Reg meetsAssumption(Builder &b, Reg value, mlir::Attribute assumption) {
  using enum core::Primitive;
  const std::string text = llvm::formatv("{0}", assumption);
  const auto type = core::ScalarType::integer(std::max(64U, value.type.width()));
  const Reg wide = b.resize(ZExt, value, type);
  const auto constant = [&](uint64_t number) {
    return b.constant(type, llvm::APInt(type.width(), number));
  };
  Reg meets = b.boolean(true);
  if (const std::optional<uint64_t> least = assumedNumber(text, "umin"))
    meets = b.both(meets, b.negate(b.apply(ULess, wide, constant(*least))));
  if (const std::optional<uint64_t> most = assumedNumber(text, "umax"))
    meets = b.both(meets, b.negate(b.apply(ULess, constant(*most), wide)));
  if (const uint64_t divisor = assumedNumber(text, "udiv").value_or(0); divisor > 1)
    meets = b.both(meets, b.isZero(b.apply(URem, wide, constant(divisor))));
  return meets;
}

/// An operand with one assumption stands alone. The others must together meet one row.
static Reg assumeInteger(Builder &b, const ScalarOp &op) {
  const auto lists = op.op->getAttrOfType<mlir::ArrayAttr>("assumptions");
  const auto own = mlir::cast<mlir::ArrayAttr>(lists[op.resultNumber]);
  const Reg value = op.operands[op.resultNumber];
  Reg meetsAny = b.boolean(own.empty());
  for (const auto [row, assumption] : llvm::enumerate(own)) {
    Reg meets = meetsAssumption(b, value, assumption);
    for (const auto [position, list] : llvm::enumerate(lists.getAsRange<mlir::ArrayAttr>()))
      if (position != op.resultNumber && own.size() > 1 && list.size() == own.size())
        meets = b.both(meets, meetsAssumption(b, op.operands[position], list[row]));
    meetsAny = b.either(meetsAny, meets);
  }
  return b.poisonIf(b.negate(meetsAny), value);
}

static void lowerOptionalNarrow(Lowering &lowering, Operation *op) {
  using enum core::Primitive;
  const auto narrow = mlir::dyn_cast<mlir::IntegerType>(
      op->getAttrOfType<mlir::TypeAttr>("semantic_type").getValue());
  if (!narrow || !op->getOperand(0).getType().isIntOrIndex())
    return lowering.lowerOpaque(op, "narrowing to or from a float");
  const Reg value = lowering.value(op->getOperand(0));
  const core::Primitive extension = narrow.isUnsigned() ? ZExt : SExt;
  const auto type =
      core::ScalarType::integer(std::clamp(narrow.getWidth(), 1U, value.type.width()));
  Reg misfits = narrow.getWidth() == 0
                    ? lowering.negate(lowering.isZero(value))
                    : lowering.notEqual(
                          value, lowering.resize(extension, lowering.resize(extension, value, type),
                                                 value.type));
  const Signedness signedness = narrow.isUnsigned() ? Signedness::Unsigned : Signedness::Signed;
  for (const bool isLower : {true, false})
    if (const auto bound =
            op->getAttrOfType<mlir::IntegerAttr>(isLower ? "min_value" : "max_value")) {
      const llvm::APInt bits = narrow.isUnsigned()
                                   ? bound.getValue().zextOrTrunc(value.type.width())
                                   : bound.getValue().sextOrTrunc(value.type.width());
      const Reg limit = lowering.constant(value.type, bits);
      misfits = lowering.either(
          misfits, isLess(lowering, signedness, isLower ? value : limit, isLower ? limit : value));
    }
  lowering.bind(op->getResult(0), lowering.poisonIf(misfits, value));
}

static OpRule identityRule(bool ifSame) {
  return [=](Lowering &lowering, Operation *op) {
    const Registers operands = lowering.values(op->getOperands());
    if (operands[0].type.isFloat())
      return lowering.lowerOpaque(op, "the identity of floats");
    const Reg isSame = lowering.equal(operands[0], operands[1]);
    lowering.bind(op->getResult(0), ifSame ? isSame : lowering.negate(isSame));
  };
}

void addUtilScalarSemantics(Semantics &semantics) {
  semantics.addScalar("util.align", {}, alignUp);
  semantics.add("util.sizeof", {"sizedType"}, lowerUtilSizeOf);
  semantics.addScalar("util.range.min", {}, [](Builder &b, const ScalarOp &op) {
    return unsignedExtreme(b, Extreme::Least, op.operands);
  });
  semantics.addScalar("util.range.max", {}, [](Builder &b, const ScalarOp &op) {
    return unsignedExtreme(b, Extreme::Greatest, op.operands);
  });
  semantics.addScalar("util.range.extents", {}, rangeExtent);
  semantics.addScalar("util.switch", {}, selectByIndex);
  semantics.addScalar("util.assume.int", {"assumptions"}, assumeInteger);
  semantics.add("util.numeric.optional_narrow", {"semantic_type", "min_value", "max_value"},
                lowerOptionalNarrow);
  semantics.add("util.cmp.eq", {}, identityRule(true));
  semantics.add("util.cmp.ne", {}, identityRule(false));
}

} // namespace assay
