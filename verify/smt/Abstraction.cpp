#include "verify/smt/Abstraction.h"

#include "verify/smt/Facts.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay::prover {

bool isCostly(const Node &node) {
  using enum core::Primitive;
  return node.kind == Node::Kind::Apply && node.op.operand.width() > 4 &&
         llvm::is_contained({Mul, UDiv, SDiv, URem, SRem, UMulOverflows, SMulOverflows, FAdd, FSub,
                             FMul, FDiv, FRem, FMulAdd, FSqrt, SIToF, UIToF, FToSI, FToUI},
                            node.op.primitive);
}

Abstraction::Abstraction(Terms &terms, Term formula)
    : terms(terms), formula(formula), withLemmas(terms.both(formula, divisionAxioms(terms, formula))) {}

Circuit Abstraction::circuit() const {
  Precisions precisions;
  for (const Term term : terms.findAll(withLemmas, isCostly))
    precisions[term] = refined.contains(term) ? Precision::Refined : Precision::Abstract;
  return {terms, withLemmas, precisions};
}

// Follows the wrong values down from the root, since a model gets nearly every operation wrong, but
// most of them to no effect.
std::vector<Term> Abstraction::findSpuriousOperations(Assignment &claimed, Assignment &actual) const {
  std::vector<Term> spurious;
  llvm::SetVector<Term> worklist;
  worklist.insert(formula);
  for (size_t next = 0; next < worklist.size(); ++next) {
    const Term term = worklist[next];
    if (claimed.constantFor(term) == actual.constantFor(term))
      continue;
    const Node node = terms.node(term);
    const auto operands = llvm::map_to_vector<3>(
        node.children(), [&](Term operand) { return claimed.constantFor(operand); });
    if (isCostly(node) && terms.rebuild(node, operands) != claimed.constantFor(term))
      spurious.push_back(term);
    if (node.kind == Node::Kind::Ite)
      worklist.insert_range(
          std::array{node.operands[0], node.operands[operands[0] == Term::True ? 1 : 2]});
    else
      worklist.insert_range(node.children());
  }
  return spurious;
}

bool Abstraction::refineCheaply(Term operation, Assignment &claimed) {
  if (explained.insert(operation).second) {
    const Term lemma = lemmaAbout(terms, operation);
    withLemmas = terms.both(withLemmas, lemma);
    if (!claimed.holds(lemma))
      return true;
  }
  const Term product = productBehind(terms, operation).value_or(operation);
  const Node node = terms.node(product);
  return node.applies(core::Primitive::Mul) && terms.valueOf(node.operands[1]) &&
         refined.insert(product).second;
}

bool Abstraction::refine(const Circuit &circuit, llvm::ArrayRef<llvm::APInt> values) {
  Assignment claimed = circuit.assign(terms, values, &Gate::isFree);
  Assignment actual = circuit.assign(terms, values, &Gate::isVariable);
  const std::vector<Term> spurious = findSpuriousOperations(claimed, actual);
  // What is cheap often makes equal the operands of the others, which can then stay abstract.
  if (llvm::count_if(spurious, [&](Term each) { return refineCheaply(each, claimed); }) == 0)
    refined.insert_range(spurious);
  const auto isRefined = [&](Term term) { return refined.contains(term); };
  return !spurious.empty() && !llvm::all_of(terms.findAll(formula, isCostly), isRefined);
}

} // namespace assay::prover
