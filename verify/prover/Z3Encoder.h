#pragma once

#include "verify/prover/Terms.h"

#include <z3.h>

namespace assay::prover {

enum class Precision : uint8_t {
  Exact,
  /// Costly operators are functions of which nothing is known. That is enough where a pass only
  /// moved them, and a formula that is unsatisfiable so is unsatisfiable.
  Abstract,
};

/// Whether the node's circuit is one that a solver may take minutes over.
bool isCostly(const Node &node);

/// Translates terms into one Z3 context, which must not count references.
class Z3Encoder {
public:
  Z3Encoder(const Terms &terms, Z3_context context, Precision precision)
      : terms(terms), context(context), precision(precision) {}

  Z3_ast formula(Term term);
  Z3_ast bits(Term term);

private:
  /// A term in each sort in which it comes naturally, so that conversions do not pile up.
  struct Forms {
    Z3_ast bits = nullptr;
    Z3_ast formula = nullptr;
    Z3_ast number = nullptr;
    /// The type of `number`.
    core::ScalarType type{};
  };

  Forms encode(Term term);
  Forms encodeNode(Term term);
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
  Z3_ast bitsOf(Term term) const { return encoded.at(term).bits; }
  Z3_ast numberOf(core::ScalarType type, Term term);
  Z3_ast literal(const llvm::APInt &value);
  Z3_ast literal(unsigned width, uint64_t value) { return literal(llvm::APInt(width, value)); }
  Z3_ast resize(Z3_ast bits, unsigned width);
  Z3_ast both(Z3_ast lhs, Z3_ast rhs);
  Z3_ast either(Z3_ast lhs, Z3_ast rhs);
  Z3_ast rounding(llvm::RoundingMode mode);
  Z3_sort sortOf(core::ScalarType type);

  const Terms &terms;
  Z3_context context;
  Precision precision;
  llvm::DenseMap<Term, Forms> encoded;
};

} // namespace assay::prover
