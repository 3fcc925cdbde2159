#include "verify/smt/Circuit.h"

namespace assay::smt {

Circuit::Circuit(const Terms &terms, Term formula, const Precisions &precisions) {
  llvm::DenseMap<Term, Term> copies;
  const auto copy = [&](Term term) {
    Gate gate{terms.node(term), precisions.lookup_or(term, Precision::Exact)};
    for (Term &operand : llvm::MutableArrayRef(gate.operands).take_front(gate.arity))
      operand = copies.at(operand);
    if (gate.arity == 1)
      gate.operands[1] = gate.operands[0];
    if (gate.kind == Node::Kind::Apply && isTranscendental(gate.op.primitive))
      gate.precision = Precision::Abstract;
    if (const llvm::APInt *value = terms.valueOf(term)) {
      gate.operands[0] = static_cast<Term>(words.size());
      llvm::append_range(words, llvm::ArrayRef(value->getRawData(), value->getNumWords()));
    }
    copies[term] = static_cast<Term>(allGates.size());
    allGates.push_back(gate);
    originals.push_back(term);
  };
  copy(Term::False);
  copy(Term::True);
  terms.walk(formula, [&](Term term) { return copies.contains(term); }, copy);
  root = copies.at(formula);
}

bool Circuit::isExact() const {
  return llvm::all_of(allGates,
                      [](const Gate &gate) { return gate.precision == Precision::Exact; });
}

llvm::APInt Circuit::valueOf(const Gate &constant) const {
  const core::ScalarType type = constant.op.result;
  return {type.width(),
          llvm::ArrayRef(words).slice(static_cast<uint32_t>(constant.operands[0]), type.words())};
}

Assignment Circuit::assign(Terms &terms, llvm::ArrayRef<llvm::APInt> values,
                           bool (Gate::*isWanted)() const) const {
  Assignment assignment(terms);
  for (const auto &[gate, original] : llvm::zip_equal(allGates, originals))
    if (gate.isFree())
      if (const llvm::APInt &value = values.consume_front(); (gate.*isWanted)())
        assignment.set(original, value);
  return assignment;
}

} // namespace assay::smt
