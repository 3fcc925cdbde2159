#include "verify/smt/Lifting.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay::prover {

namespace {

using Operands = llvm::SmallVector<Term, 3>;

class Lifter {
public:
  Lifter(Terms &terms, Term formula)
      : terms(terms), all(terms.allUnder(formula)), present(llvm::from_range, all) {}

  Term rewrite();

private:
  /// None unless the formula has the operation on some arms of the operands.
  std::optional<Term> lift(const Node &node, const Operands &operands, unsigned depth);
  Operands armsOf(const Operands &operands, Term condition, bool isTrue) const;

  Terms &terms;
  /// Operands come first.
  std::vector<Term> all;
  llvm::DenseSet<Term> present;
  unsigned triesLeft = 0;
};

} // namespace

Operands Lifter::armsOf(const Operands &operands, Term condition, bool isTrue) const {
  return llvm::map_to_vector<3>(operands, [&](Term operand) {
    const Node node = terms.node(operand);
    return node.kind == Node::Kind::Ite && node.operands[0] == condition
               ? node.operands[isTrue ? 1 : 2]
               : operand;
  });
}

std::optional<Term> Lifter::lift(const Node &node, const Operands &operands, unsigned depth) {
  for (const Term operand : operands) {
    const Node choice = terms.node(operand);
    if (choice.kind != Node::Kind::Ite || depth == 0 || triesLeft == 0)
      continue;
    --triesLeft;
    bool isFound = false;
    const auto liftArm = [&](bool isTrue) {
      const Operands arms = armsOf(operands, choice.operands[0], isTrue);
      const Term plain = terms.rebuild(node, arms);
      const bool isPresent = present.contains(plain) && terms.node(plain).op == node.op &&
                             terms.node(plain).kind == Node::Kind::Apply;
      const std::optional<Term> lifted = isPresent ? plain : lift(node, arms, depth - 1);
      isFound |= lifted.has_value();
      return lifted.value_or(plain);
    };
    const Term ifTrue = liftArm(true);
    const Term ifFalse = liftArm(false);
    if (isFound)
      return terms.ite(choice.operands[0], ifTrue, ifFalse);
  }
  return std::nullopt;
}

Term Lifter::rewrite() {
  constexpr unsigned deepest = 5;
  constexpr unsigned mostTries = 24;
  llvm::DenseMap<Term, Term> results;
  for (const Term term : all) {
    const Node node = terms.node(term);
    const auto operands =
        llvm::map_to_vector<3>(node.children(), [&](Term child) { return results.at(child); });
    const Term plain =
        llvm::equal(operands, node.children()) ? term : terms.rebuild(node, operands);
    triesLeft = mostTries;
    const bool isLiftable = node.kind == Node::Kind::Apply && node.op.operand.width() > 1;
    const Term result = isLiftable ? lift(node, operands, deepest).value_or(plain) : plain;
    results[term] = result;
  }
  return results.at(all.back());
}

Term liftBranches(Terms &terms, Term formula) { return Lifter(terms, formula).rewrite(); }

} // namespace assay::prover
