#pragma once

#include "verify/smt/Circuit.h"

#include <z3.h>

namespace assay::smt {

/// Translates a circuit into Z3 expressions. The context must not be a reference-counted one.
class Z3Encoder {
public:
  enum class Language : uint8_t {
    Z3,
    /// SMT-LIB 2.6, which cannot ask for the bits of a float.
    Standard,
  };

  Z3Encoder(const Circuit &circuit, Z3_context context, Language language);

  /// Never empty.
  llvm::ArrayRef<Z3_ast> assertions() const { return asserted; }
  Z3_ast bitsOf(Term term) const { return formsOf(term).bits; }

private:
  /// A term in each sort in which it comes naturally, so that conversions do not pile up.
  struct Forms {
    Z3_ast bits = nullptr;
    Z3_ast formula = nullptr;
    Z3_ast number = nullptr;
    /// The type of `number`.
    core::ScalarType type{};
  };

  Forms encodeGate(const Gate &gate);
  Forms encodeOperation(const Gate &gate);
  Forms encodeIte(const Node &node);
  Forms encodeAbstractly(const Node &node);
  Forms encodeInteger(const Node &node);
  Forms encodeFloat(const Node &node);
  Z3_ast multiplicationOverflows(const Node &node);
  Z3_ast floatRemainder(core::ScalarType type, Term lhs, Term rhs);
  Z3_ast floatToInteger(const core::Operator &op, Term operand);
  Z3_ast integerToFloat(const core::Operator &op, Term operand);

  /// A finite float is `significand * 2^(exponent - bias - precision + 1)`.
  struct Unpacked {
    Z3_ast isNegative;
    Z3_ast exponent;
    Z3_ast significand;
  };
  Unpacked unpack(core::ScalarType type, Term term, unsigned width);

  Forms fromFormula(Z3_ast formula);
  Forms fromNumber(core::ScalarType type, Z3_ast number);
  Z3_ast formulaOf(Term term);
  Forms formsOf(Term term) const { return encoded[static_cast<uint32_t>(term)]; }
  Z3_ast numberOf(core::ScalarType type, Term term);
  Z3_ast literal(const llvm::APInt &value);
  Z3_ast literal(unsigned width, uint64_t value) { return literal(llvm::APInt(width, value)); }
  Z3_ast resize(Z3_ast bits, unsigned width);
  Z3_ast both(Z3_ast lhs, Z3_ast rhs);
  Z3_ast either(Z3_ast lhs, Z3_ast rhs);
  Z3_ast rounding(llvm::RoundingMode mode);
  Z3_sort sortOf(core::ScalarType type);

  const Circuit &circuit;
  Z3_context context;
  Language language;
  std::vector<Forms> encoded;
  std::vector<Z3_ast> asserted;
};

} // namespace assay::smt
