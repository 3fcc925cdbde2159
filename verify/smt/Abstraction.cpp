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
    : terms(terms), formula(formula), withFacts(terms.both(formula, factsAbout(terms, formula))) {}

Circuit Abstraction::circuit() const {
  Precisions precisions;
  for (const Term term : terms.findAll(withFacts, isCostly))
    precisions[term] = refined.contains(term) ? Precision::Refined : Precision::Abstract;
  return {terms, withFacts, precisions};
}

// Follows the wrong values down from the root, since a model gets nearly every operation wrong, but
// most of them to no effect.
std::vector<Term> Abstraction::findCulprits(Assignment &claimed, Assignment &actual) const {
  std::vector<Term> culprits;
  llvm::SetVector<Term> suspects;
  suspects.insert(formula);
  for (size_t next = 0; next < suspects.size(); ++next) {
    const Term term = suspects[next];
    if (claimed.constantFor(term) == actual.constantFor(term))
      continue;
    const Node node = terms.node(term);
    const auto operands = llvm::map_to_vector<3>(
        node.children(), [&](Term operand) { return claimed.constantFor(operand); });
    if (isCostly(node) && terms.rebuild(node, operands) != claimed.constantFor(term))
      culprits.push_back(term);
    if (node.kind == Node::Kind::Ite)
      suspects.insert_range(
          std::array{node.operands[0], node.operands[operands[0] == Term::True ? 1 : 2]});
    else
      suspects.insert_range(node.children());
  }
  return culprits;
}

bool Abstraction::refineCheaply(Term culprit, Assignment &claimed) {
  if (explained.insert(culprit).second) {
    const Term lemma = lemmaAbout(terms, culprit);
    withFacts = terms.both(withFacts, lemma);
    if (!claimed.holds(lemma))
      return true;
  }
  const Term product = productBehind(terms, culprit).value_or(culprit);
  const Node node = terms.node(product);
  return node.applies(core::Primitive::Mul) && terms.valueOf(node.operands[1]) &&
         refined.insert(product).second;
}

bool Abstraction::refine(const Circuit &circuit, llvm::ArrayRef<llvm::APInt> values) {
  Assignment claimed = circuit.assign(terms, values, &Gate::isFree);
  Assignment actual = circuit.assign(terms, values, &Gate::isVariable);
  const std::vector<Term> culprits = findCulprits(claimed, actual);
  // What is cheap often makes equal the operands of the others, which can then stay abstract.
  if (llvm::count_if(culprits, [&](Term each) { return refineCheaply(each, claimed); }) == 0)
    refined.insert_range(culprits);
  const auto isRefined = [&](Term term) { return refined.contains(term); };
  return !culprits.empty() && !llvm::all_of(terms.findAll(formula, isCostly), isRefined);
}

} // namespace assay::prover
