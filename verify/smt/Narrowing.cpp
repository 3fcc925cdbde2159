#include "verify/smt/Narrowing.h"

namespace assay::prover {

using core::ScalarType;
using enum core::Primitive;

/// The terms that some operation reads as floats.
static llvm::DenseMap<Term, ScalarType> findFloats(const Terms &terms, Term formula) {
  llvm::DenseMap<Term, ScalarType> floats;
  const std::vector<Term> all = terms.allUnder(formula);
  for (const Term term : llvm::reverse(all)) {
    const Node node = terms.node(term);
    const bool selects = node.kind == Node::Kind::Ite;
    if (const ScalarType type = selects ? floats.lookup(term) : node.op.operand; type.isFloat())
      for (const Term operand : node.children().drop_front(selects ? 1 : 0))
        floats[operand] = type;
  }
  return floats;
}

static Term narrowValue(Terms &terms, ScalarType type, unsigned openBits) {
  const Term open = terms.variable(openBits);
  if (!type.isFloat())
    return terms.convert(SExt, open, type);
  const unsigned zeros = type.width() - openBits;
  if (zeros >= llvm::APFloat::semanticsPrecision(type.floatSemantics()) - 1)
    return terms.convert(SIToF, open, type);
  const Term high = terms.convert(ZExt, open, ScalarType::integer(type.width()));
  return terms.apply(Shl, high, terms.number(type.width(), zeros));
}

NarrowFormula::NarrowFormula(Terms &terms, Term original, unsigned openBits) : terms(terms) {
  const llvm::DenseMap<Term, ScalarType> floats = findFloats(terms, original);
  Substitution substitution(terms, Substitution::Others::Stay);
  for (const Term variable : terms.variablesOf(original)) {
    const ScalarType type = floats.lookup_or(variable, ScalarType::integer(terms.width(variable)));
    const Term replacement =
        type.width() > openBits ? narrowValue(terms, type, openBits) : variable;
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
