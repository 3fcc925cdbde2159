// The `complex` dialect. A complex number is an array of its two parts.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"

namespace assay {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

struct Complex {
  Reg re, im;
};

Complex partsOf(Lowering &lowering, mlir::Value value) {
  const Shaped parts(lowering, value);
  return {parts.get(Positions(lowering).constant(0)), parts.get(Positions(lowering).constant(1))};
}

void bindParts(Lowering &lowering, Operation *op, Complex number) {
  const Shaped parts = Shaped::blankFor(lowering, op->getResult(0));
  parts.set(Positions(lowering).constant(0), number.re);
  parts.set(Positions(lowering).constant(1), number.im);
  parts.bindTo(op->getResult(0));
}

/// The textbook formulas. Each step honours the fast-math flags of the op.
class Formulas {
public:
  Formulas(Lowering &b, ScalarType type) : b(b), type(type) {}

  Reg on(core::Primitive primitive, Reg lhs, Reg rhs) const {
    return arithmeticRule(primitive)(b, {b.source(), {lhs, rhs}, type, 0});
  }
  Reg on(core::Primitive primitive, Reg operand) const { return on(primitive, operand, operand); }
  Reg number(double value) const { return b.floating(type, value); }
  Complex one() const { return {number(1), number(0)}; }

  Complex add(Complex z, Complex w) const { return {on(FAdd, z.re, w.re), on(FAdd, z.im, w.im)}; }
  Complex sub(Complex z, Complex w) const { return {on(FSub, z.re, w.re), on(FSub, z.im, w.im)}; }
  Complex neg(Complex z, Complex) const { return {on(FNeg, z.re), on(FNeg, z.im)}; }
  Complex conj(Complex z, Complex) const { return {z.re, b.apply(FNeg, z.im)}; }
  Complex mul(Complex z, Complex w) const {
    return {on(FSub, on(FMul, z.re, w.re), on(FMul, z.im, w.im)),
            on(FAdd, on(FMul, z.im, w.re), on(FMul, z.re, w.im))};
  }
  Complex div(Complex z, Complex w) const { return over(mul(z, conj(w, w)), norm(w)); }
  Complex abs(Complex z, Complex) const { return {on(FSqrt, norm(z)), number(0)}; }
  Complex angle(Complex z, Complex) const { return {on(FAtan2, z.im, z.re), number(0)}; }
  Complex sign(Complex z, Complex) const { return over(z, abs(z, z).re); }
  Complex exp(Complex z, Complex) const { return polar(on(FExp, z.re), z.im); }
  Complex expm1(Complex z, Complex) const { return sub(exp(z, z), one()); }
  Complex log(Complex z, Complex) const { return {on(FLog, abs(z, z).re), angle(z, z).re}; }
  Complex log1p(Complex z, Complex) const { return log({on(FAdd, z.re, number(1)), z.im}, z); }
  Complex pow(Complex z, Complex w) const {
    const Complex general = exp(mul(w, log(z, z)), z);
    // In a check, a power of zero is left open. A run gives what MLIR's lowering does.
    if (!b.model().isOnlyRun())
      return general;
    const Reg isReal = b.both(isFloatZero(b, norm(z)), isFloatZero(b, w.im));
    const Reg isDefined = b.both(isReal, b.negate(b.apply(FLess, w.re, number(0))));
    return {b.select(isDefined, b.select(isFloatZero(b, w.re), number(1), number(0)), general.re),
            b.select(isDefined, number(0), general.im)};
  }
  Complex sqrt(Complex z, Complex) const {
    return polar(on(FSqrt, abs(z, z).re), on(FMul, angle(z, z).re, number(0.5)));
  }
  Complex rsqrt(Complex z, Complex) const { return div(one(), sqrt(z, z)); }
  Complex atan2(Complex y, Complex x) const {
    const Complex turned =
        log(div(add(x, {on(FNeg, y.im), y.re}), sqrt(add(mul(x, x), mul(y, y)), x)), x);
    return {turned.im, on(FNeg, turned.re)};
  }
  Complex sin(Complex z, Complex) const {
    return {on(FMul, on(FSin, z.re), on(FCosh, z.im)), on(FMul, on(FCos, z.re), on(FSinh, z.im))};
  }
  Complex cos(Complex z, Complex) const {
    return {on(FMul, on(FCos, z.re), on(FCosh, z.im)),
            on(FNeg, on(FMul, on(FSin, z.re), on(FSinh, z.im)))};
  }
  Complex tan(Complex z, Complex) const { return div(sin(z, z), cos(z, z)); }
  Complex tanh(Complex z, Complex) const {
    const Complex turned = tan({z.im, z.re}, z);
    return {turned.im, turned.re};
  }

private:
  Reg norm(Complex z) const { return on(FAdd, on(FMul, z.re, z.re), on(FMul, z.im, z.im)); }
  Complex over(Complex z, Reg divisor) const {
    return {on(FDiv, z.re, divisor), on(FDiv, z.im, divisor)};
  }
  Complex polar(Reg radius, Reg phase) const {
    return {on(FMul, radius, on(FCos, phase)), on(FMul, radius, on(FSin, phase))};
  }

  Lowering &b;
  ScalarType type;
};

using Formula = Complex (Formulas::*)(Complex, Complex) const;

void bindResult(Lowering &lowering, Operation *op, Complex number) {
  if (mlir::isa<mlir::ComplexType>(op->getResultTypes()[0]))
    return bindParts(lowering, op, number);
  lowering.bind(op->getResult(0), number.re);
}

/// Implementations of an inexact op agree only where nothing comes near an overflow, a pole or a
/// zero of either sign. The parts of its operands must be at most `largest` for that, and its
/// result is any value otherwise. An exact op has no such bound.
OpRule formulaRule(Formula formula, std::optional<double> largest = std::nullopt) {
  return [=](Lowering &lowering, Operation *op) {
    const Complex z = partsOf(lowering, op->getOperand(0));
    const Complex w = partsOf(lowering, op->getOperands().back());
    const ScalarType type = z.re.type;
    if (!type.isFloat() || (largest && type.width() < 32))
      return lowering.lowerOpaque(op, quotedName(op) + " on such parts");
    const Formulas formulas(lowering, type);
    Complex result = (formulas.*formula)(z, w);
    if (!largest)
      return bindResult(lowering, op, result);
    const auto isBelow = [&](Reg part, double bound) {
      return lowering.apply(FLess, magnitudeOf(lowering, part), formulas.number(bound));
    };
    Reg isTame = lowering.both(isBelow(result.re, 0x1p60), isBelow(result.im, 0x1p60));
    for (const Reg part : {z.re, z.im, w.re, w.im}) {
      const Reg isSmall =
          lowering.both(isBelow(part, 0x1p-12), lowering.negate(isFloatZero(lowering, part)));
      isTame =
          lowering.both(isTame, lowering.both(isBelow(part, *largest), lowering.negate(isSmall)));
    }
    for (Reg *part : {&result.re, &result.im})
      *part = lowering.approximate(
          lowering.model().isOnlyRun() ? *part : lowering.chooseIf(lowering.negate(isTame), *part),
          0);
    bindResult(lowering, op, result);
  };
}

OpRule equalityRule(bool wantsEqual) {
  return [=](Lowering &lowering, Operation *op) {
    const Complex z = partsOf(lowering, op->getOperand(0));
    const Complex w = partsOf(lowering, op->getOperand(1));
    const Reg areEqual =
        lowering.both(lowering.apply(FEqual, z.re, w.re), lowering.apply(FEqual, z.im, w.im));
    lowering.bind(op->getResult(0), wantsEqual ? areEqual : lowering.negate(areEqual));
  };
}

void lowerComplexConstant(Lowering &lowering, Operation *op) {
  const auto parts = op->getAttrOfType<mlir::ArrayAttr>("value");
  const mlir::Type type = mlir::cast<mlir::ComplexType>(op->getResultTypes()[0]).getElementType();
  const auto partAt = [&](unsigned number) {
    return lowering.constant(*scalarTypeOf(type, lowering.model()),
                             *bitsOf(parts[number], type, lowering.model()));
  };
  bindParts(lowering, op, {partAt(0), partAt(1)});
}

} // namespace

void addComplexSemantics(Semantics &semantics) {
  semantics.addCompound("complex.constant", {"value"}, lowerComplexConstant);
  semantics.addCompound("complex.create", {}, [](Lowering &lowering, Operation *op) {
    bindParts(lowering, op, {lowering.value(op->getOperand(0)), lowering.value(op->getOperand(1))});
  });
  const KnownAttributes fastMath{"fastmath"};
  for (const auto &[name, part] :
       {std::pair("complex.re", &Complex::re), {"complex.im", &Complex::im}})
    semantics.addCompound(name, fastMath, [part](Lowering &lowering, Operation *op) {
      lowering.bind(op->getResult(0), partsOf(lowering, op->getOperand(0)).*part);
    });
  semantics.addCompound("complex.eq", {}, equalityRule(true));
  semantics.addCompound("complex.neq", {}, equalityRule(false));

  using Row = std::pair<llvm::StringRef, Formula>;
  const auto add = [&](std::initializer_list<Row> rows, std::optional<double> largest) {
    for (const auto &[name, formula] : rows)
      semantics.addCompound(("complex." + name).str(), fastMath, formulaRule(formula, largest));
  };
  add({{"add", &Formulas::add},
       {"sub", &Formulas::sub},
       {"mul", &Formulas::mul},
       {"neg", &Formulas::neg},
       {"conj", &Formulas::conj}},
      std::nullopt);
  add({{"div", &Formulas::div},
       {"abs", &Formulas::abs},
       {"angle", &Formulas::angle},
       {"sign", &Formulas::sign},
       {"log", &Formulas::log},
       {"log1p", &Formulas::log1p},
       {"atan2", &Formulas::atan2},
       {"sqrt", &Formulas::sqrt},
       {"rsqrt", &Formulas::rsqrt}},
      0x1p24);
  add({{"exp", &Formulas::exp},
       {"expm1", &Formulas::expm1},
       {"pow", &Formulas::pow},
       {"sin", &Formulas::sin},
       {"cos", &Formulas::cos},
       {"tan", &Formulas::tan},
       {"tanh", &Formulas::tanh}},
      16);
}

} // namespace assay
