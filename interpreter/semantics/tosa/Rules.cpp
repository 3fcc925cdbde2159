#include "interpreter/semantics/tosa/Rules.h"

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::tosa_dialect {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

static bool isShape(mlir::Value value) {
  return value.getType().getAbstractType().getName() == "tosa.shape";
}

static mlir::DenseElementsAttr constantOf(mlir::Value value) {
  Operation *op = value.getDefiningOp();
  const llvm::StringRef name = op ? op->getName().getStringRef() : "";
  if (!llvm::is_contained({"tosa.const", "tosa.const_shape", "arith.constant"}, name))
    return nullptr;
  return op->getAttrOfType<mlir::DenseElementsAttr>(name == "arith.constant" ? "value" : "values");
}

void addOp(Semantics &semantics, llvm::StringRef name, KnownAttributes known, OpRule rule,
           bool takesUnsigned) {
  semantics.addBulk(("tosa." + name).str(), std::move(known),
                    [=, rule = std::move(rule)](Lowering &lowering, Operation *op) {
                      for (const mlir::Value value :
                           llvm::concat<mlir::Value>(op->getOperands(), op->getResults())) {
                        if (isShape(value) && !constantOf(value))
                          return lowering.lowerOpaque(op,
                                                      quotedName(op) + " with a computed shape");
                        if (!takesUnsigned && signednessOf(value) == Signedness::Unsigned)
                          return lowering.lowerOpaque(op, quotedName(op) + " on unsigned integers");
                      }
                      rule(lowering, op);
                    });
}

Shaped tensorAt(Lowering &lowering, unsigned number) {
  Shaped tensor(lowering, lowering.source()->getOperand(number));
  if (!lowering.model().isOutput)
    errorIf(lowering, Positions(lowering).isEmpty(tensor.sizes()));
  return tensor;
}

Reg scalarAt(Lowering &lowering, unsigned number) {
  const mlir::Value operand = lowering.source()->getOperand(number);
  const Shaped tensor(lowering, operand);
  if (const mlir::DenseElementsAttr constant = constantOf(operand); constant && constant.isSplat())
    if (const auto bits = bitsOf(constant.getSplatValue<mlir::Attribute>(),
                                 constant.getElementType(), lowering.model());
        bits && bits->getBitWidth() == tensor.element.width())
      return lowering.constant(tensor.element, *bits);
  return tensor.withDims({}).get({});
}

llvm::SmallVector<int64_t> shapeAt(Lowering &lowering, unsigned number) {
  return llvm::map_to_vector(
      constantOf(lowering.source()->getOperand(number)).getValues<llvm::APInt>(),
      [](const llvm::APInt &each) { return each.getSExtValue(); });
}

llvm::ArrayRef<int64_t> numbersOf(Lowering &lowering, llvm::StringRef attribute) {
  return lowering.source()->getAttrOfType<mlir::DenseI64ArrayAttr>(attribute);
}

int64_t axisOf(Lowering &lowering) {
  return lowering.source()->getAttrOfType<mlir::IntegerAttr>("axis").getInt();
}

bool isSet(Lowering &lowering, llvm::StringRef attribute) {
  const auto flag = lowering.source()->getAttrOfType<mlir::BoolAttr>(attribute);
  return flag && flag.getValue();
}

// The text, such as "#tosa.nan_mode<IGNORE>", spares this folder the dialect's large header.
std::string caseOf(Lowering &lowering, llvm::StringRef attribute) {
  const mlir::Attribute value = lowering.source()->getAttr(attribute);
  const std::string text = value ? llvm::formatv("{0}", value).str() : "";
  return llvm::StringRef(text).rsplit('<').second.rtrim('>').str();
}

Signedness signednessOf(mlir::Value value) {
  const mlir::Type element = mlir::getElementTypeOrSelf(value);
  const auto quantized = mlir::dyn_cast<mlir::quant::QuantizedType>(element);
  return (quantized ? !quantized.isSigned() : element.isUnsignedInteger()) ? Signedness::Unsigned
                                                                           : Signedness::Signed;
}

ScalarType resultElementOf(Lowering &lowering) {
  return lowering.typeOf(lowering.source()->getResult(0)).element();
}

Shaped padTensor(Lowering &lowering, const Shaped &source, llvm::ArrayRef<int64_t> padding,
                 Reg fill, size_t firstDim) {
  const Positions math(lowering);
  Slice inner = source.whole();
  Registers sizes(source.sizes());
  for (const size_t axis : llvm::seq(padding.size() / 2)) {
    const size_t dim = firstDim + axis;
    inner.offsets[dim] = math.constant(padding[2 * axis]);
    sizes[dim] = math.add(sizes[dim], math.constant(padding[2 * axis] + padding[2 * axis + 1]));
  }
  const Shaped result = Shaped::filled(lowering, fill, sizes);
  result.sliced(inner).copyFrom(source);
  return result;
}

Reg countPlaces(Lowering &lowering, Reg span, int64_t stride) {
  const Positions math(lowering);
  const Reg step = math.constant(stride);
  errorIf(lowering,
          lowering.either(lowering.isNegative(span),
                          lowering.negate(lowering.isZero(lowering.apply(URem, span, step)))));
  return math.add(lowering.apply(UDiv, span, step), math.constant(1));
}

Reg unlessUnpredictable(Lowering &lowering, Reg fails, Reg value, llvm::StringRef reason) {
  if (!lowering.model().isOutput)
    lowering.undefinedIf(fails, reason);
  return lowering.poisonIf(fails, value);
}

void errorIf(Lowering &lowering, Reg holds) {
  lowering.undefinedIf(holds, "the shapes or the arguments are an error in TOSA");
}

// A proof may do without this freedom of the input, and the methods for kernels are quicker if it
// does.
Reg eitherZero(Lowering &lowering, Reg value) {
  return value.type.isFloat() && lowering.model().keepsPromises && !lowering.keepsStructure
             ? eitherSignIf(lowering, isFloatZero(lowering, value), value)
             : value;
}

Reg centered(Lowering &lowering, Reg value, Reg zeroPoint, ScalarType type, Signedness signedness) {
  if (value.type.isFloat())
    return value.type == type ? value : lowering.convert(FConvert, value, type);
  const core::Primitive extension = signedness == Signedness::Signed ? SExt : ZExt;
  const Reg wide = lowering.resize(extension, value, type);
  return lowering.knownBits(zeroPoint) == 0
             ? wide
             : lowering.apply(Sub, wide, lowering.resize(extension, zeroPoint, type));
}

Reg convertTo(Lowering &lowering, Reg value, ScalarType type) {
  return centered(lowering, value, lowering.integer(value.type, 0), type);
}

Reg addChecked(Lowering &lowering, Reg lhs, Reg rhs) {
  if (lowering.knownBits(rhs) == 0)
    return lhs;
  const Reg sum = lowering.apply(Add, lhs, rhs);
  return unlessUnpredictable(lowering, sumWraps(lowering, Signedness::Signed, lhs, rhs, sum), sum,
                             "a sum overflows");
}

Reg saturate(Lowering &lowering, Reg value, ScalarType type, Signedness signedness) {
  if (type.width() >= value.type.width())
    return lowering.resize(SExt, value, type);
  const bool isSigned = signedness == Signedness::Signed;
  const auto limit = [&](const llvm::APInt &bits) {
    return lowering.constant(value.type, isSigned ? bits.sext(value.type.width())
                                                  : bits.zext(value.type.width()));
  };
  const unsigned width = type.width();
  value = extremeOf(
      lowering, Extreme::Greatest,
      limit(isSigned ? llvm::APInt::getSignedMinValue(width) : llvm::APInt::getZero(width)), value);
  value = extremeOf(
      lowering, Extreme::Least,
      limit(isSigned ? llvm::APInt::getSignedMaxValue(width) : llvm::APInt::getAllOnes(width)),
      value);
  return lowering.convert(Trunc, value, type);
}

static Combiner combinerFor(Lowering &lowering, Extreme extreme, ScalarType type,
                            Signedness signedness) {
  const bool isLeast = extreme == Extreme::Least;
  if (!type.isFloat() && signedness == Signedness::Signed)
    return isLeast ? Combiner::MinSigned : Combiner::MaxSigned;
  if (!type.isFloat())
    return isLeast ? Combiner::MinUnsigned : Combiner::MaxUnsigned;
  if (caseOf(lowering, "nan_mode") == "IGNORE")
    return isLeast ? Combiner::MinNumber : Combiner::MaxNumber;
  return isLeast ? Combiner::Minimum : Combiner::Maximum;
}

Reg extremeOf(Lowering &lowering, Extreme extreme, Reg lhs, Reg rhs, Signedness signedness) {
  return combine(lowering, combinerFor(lowering, extreme, lhs.type, signedness), lhs, rhs);
}

Reg startOf(Lowering &lowering, Extreme extreme, ScalarType type, Signedness signedness) {
  return neutralElement(lowering, combinerFor(lowering, extreme, type, signedness), type);
}

Reg applyScale(Lowering &lowering, Reg value, Reg multiplier, Reg shift, bool roundsTwice) {
  core::Builder &b = lowering;
  constexpr ScalarType wide = ScalarType::integer(64);
  constexpr ScalarType result = ScalarType::integer(32);
  const bool isScale32 = multiplier.type.width() == 32 && value.type.width() <= 32;
  const auto number = [&](int64_t bits) { return b.integer(wide, bits); };
  value = b.resize(SExt, value, wide);
  shift = b.resize(SExt, shift, wide);
  const Reg half = b.apply(Shl, number(1), b.apply(Sub, shift, number(1)));
  Reg round = half;
  if (roundsTwice) {
    const Reg more = b.select(b.isNegative(value), number(-(1 << 30)), number(1 << 30));
    round = b.select(b.apply(SLess, number(31), shift), b.apply(Add, half, more), half);
  }
  const Reg scaled = b.apply(
      AShr, b.apply(Add, b.apply(Mul, value, b.resize(SExt, multiplier, wide)), round), shift);
  const Reg narrow = b.convert(Trunc, scaled, result);
  const Reg isTooLarge = isScale32 ? b.either(b.apply(SLess, value, b.apply(Sub, number(0), half)),
                                              b.negate(b.apply(SLess, value, half)))
                                   : b.notEqual(b.convert(SExt, narrow, wide), scaled);
  const Reg isBadScale = b.either(b.isNegative(multiplier),
                                  b.apply(ULess, number(60), b.apply(Sub, shift, number(2))));
  return unlessUnpredictable(lowering, Positions(b).orElse(isBadScale, isTooLarge), narrow,
                             "a multiplier, a shift or a value to scale is out of range");
}

// The order of a sum decides whether it overflows, so only the input is held to that.
void Accumulator::add(Indices indices, Indices factors) {
  if (ofFloats)
    return ofFloats->add(indices, factors, lowering.boolean(true));
  const Reg term = factors.size() == 1 ? factors[0] : lowering.apply(Mul, factors[0], factors[1]);
  const Reg old = sums.get(indices);
  const Reg sum = lowering.apply(Add, old, term);
  if (!lowering.model().isOutput && !lowering.keepsStructure)
    lowering.undefinedIf(sumWraps(lowering, Signedness::Signed, old, term, sum), "a sum overflows");
  sums.set(indices, sum);
}

static Reg conditionOf(Lowering &lowering, mlir::Value tensor) {
  return Shaped(lowering, tensor).withDims({}).get({});
}

/// Whether the values can be passed for each other as they are.
static bool areAlike(mlir::ValueRange lhs, mlir::ValueRange rhs) {
  return llvm::equal(lhs.getTypes(), rhs.getTypes());
}

static void lowerIf(Lowering &lowering, Operation *op) {
  const mlir::ValueRange inputs = op->getOperands().drop_front();
  for (mlir::Region &region : op->getRegions())
    if (!region.hasOneBlock() || !areAlike(region.front().back().getOperands(), op->getResults()) ||
        (region.getNumArguments() != 0 && !areAlike(region.getArguments(), inputs)))
      return lowering.lowerOpaque(op, "'tosa.cond_if' whose regions have other types");
  for (mlir::Region &region : op->getRegions())
    if (region.getNumArguments() != 0)
      lowering.bind(region.getArguments(), lowering.values(inputs));
  lowerIfElse(lowering, op, conditionOf(lowering, op->getOperand(0)));
}

static void lowerWhile(Lowering &lowering, Operation *op) {
  mlir::Region &test = op->getRegion(0), &body = op->getRegion(1);
  const mlir::ValueRange results = op->getResults();
  if (!test.hasOneBlock() || !body.hasOneBlock() || !areAlike(op->getOperands(), results) ||
      !areAlike(test.getArguments(), results) || !areAlike(body.getArguments(), results) ||
      !areAlike(body.front().back().getOperands(), results) ||
      !isShapedWithSemantics(test.front().back().getOperandTypes()[0], lowering.model()))
    return lowering.lowerOpaque(op, "'tosa.while_loop' whose regions have other types");
  const Registers carried = lowering.bindVariables(op->getResults());
  lowering.assign(carried, lowering.values(op->getOperands()));
  const core::BlockId header = lowering.newBlock();
  lowering.jump(header);
  lowering.startBlock(header);
  const Reg goesOn = lowering.getElement(lowering.runRegion(test, carried).front(),
                                         Positions(lowering).constant(0));
  lowering.leaveIf(goesOn, [&] {
    lowering.bind(body.getArguments(), carried);
    yieldInto(lowering, body, carried, header);
  });
}

} // namespace assay::tosa_dialect

void assay::addTosaSemantics(Semantics &semantics) {
  using namespace tosa_dialect;
  semantics.addForAnyType("tosa.const", {"values"}, [](Lowering &lowering, Operation *op) {
    lowering.bindConstant(op, op->getAttr("values"));
  });
  // Equal shapes are one attribute.
  semantics.addForAnyType("tosa.const_shape", {"values"}, [](Lowering &lowering, Operation *op) {
    const auto identity = reinterpret_cast<intptr_t>(op->getAttr("values").getAsOpaquePointer());
    lowering.bind(op->getResult(0), lowering.integer(lowering.typeOf(op->getResult(0)), identity));
  });
  semantics.addShaped("tosa.cond_if", {}, lowerIf);
  semantics.addShaped("tosa.while_loop", {}, lowerWhile);
  semantics.addForAnyType("tosa.yield", {}, &Lowering::exitRegion);
  addElementwiseOps(semantics);
  addLayoutOps(semantics);
  addReductionOps(semantics);
  addWindowOps(semantics);
}
