#include "verify/solver/Narrowing.h"

namespace assay::prover {

using core::ScalarType;
using enum core::Primitive;

/// The terms that some operation reads as floats.
static llvm::DenseMap<Term, ScalarType> findFloats(const Terms &terms, Term formula) {
  llvm::DenseMap<Term, ScalarType> floats;
  const std::vector<Term> all = terms.findAll(formula, [](const Node &) { return true; });
  for (const Term term : llvm::reverse(all)) {
    const Node node = terms.node(term);
    const bool selects = node.kind == Node::Kind::Ite;
    if (const ScalarType type = selects ? floats.lookup(term) : node.op.operand; type.isFloat())
      for (const Term operand : node.children().drop_front(selects ? 1 : 0))
        floats[operand] = type;
  }
  return floats;
}

static Term extendedVariable(Terms &terms, core::Primitive extension, unsigned from, unsigned to) {
  const Term variable = terms.variable(from);
  return terms.apply({.primitive = extension,
                      .operand = ScalarType::integer(from),
                      .result = ScalarType::integer(to)},
                     variable, variable);
}

/// Any sign and exponent, so that zeros, infinities and NaNs remain.
static Term shortFloat(Terms &terms, ScalarType type, unsigned digits) {
  const unsigned precision = llvm::APFloat::semanticsPrecision(type.floatSemantics());
  const unsigned zeros = precision - std::min(digits, precision - 1);
  const Term high = extendedVariable(terms, ZExt, type.width() - zeros, type.width());
  return terms.apply(Shl, high, terms.number(type.width(), zeros));
}

NarrowFormula::NarrowFormula(Terms &terms, Term original, unsigned openBits) : terms(terms) {
  const llvm::DenseMap<Term, ScalarType> floats = findFloats(terms, original);
  Substitution substitution(terms, Substitution::Others::Stay);
  for (const Term variable : terms.variablesOf(original)) {
    Term replacement = variable;
    if (const ScalarType type = floats.lookup(variable); type.isFloat())
      replacement = shortFloat(terms, type, openBits);
    else if (terms.width(variable) > openBits)
      replacement = extendedVariable(terms, SExt, openBits, terms.width(variable));
    substitution.set(variable, replacement);
    replacements.emplace_back(variable, replacement);
  }
  narrow = substitution(original);
}

Assignment NarrowFormula::widen(Assignment &model) const {
  Assignment wide(terms);
  for (const auto &[variable, replacement] : replacements)
    wide.set(variable, model.bitsOf(replacement));
  return wide;
}

} // namespace assay::prover
