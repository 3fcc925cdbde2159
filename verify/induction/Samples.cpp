#include "verify/induction/Samples.h"

#include "support/Deadline.h"

#include "llvm/ADT/StableHashing.h"

namespace assay::prover {

using llvm::APInt;

/// Small numbers get into loops and guarded branches, and large ones tell values apart.
static APInt draw(unsigned width, unsigned sample, llvm::stable_hash source) {
  const llvm::stable_hash hash = llvm::stable_hash_combine(source, sample);
  const auto number = [&](int64_t value) {
    return APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true);
  };
  // Most single bits say whether something is poison, which soon makes a run undefined.
  if (width == 1)
    return number(hash % (sample < 8 ? 2 : 8) == 0);
  switch ((sample % 4 == 3 ? hash >> 60 : sample) % 4) {
  case 0:
    return number(static_cast<int64_t>(hash % 4));
  case 1:
    return number(static_cast<int64_t>(hash % 16) - 4);
  case 2:
    return number(static_cast<int64_t>(hash));
  default:
    return APInt::getSignedMaxValue(width) + number(static_cast<int64_t>(hash % 3) - 1);
  }
}

SampleEvaluator::Values SampleEvaluator::evaluate(Term term) const {
  const Node node = terms.node(term);
  const unsigned width = node.op.result.width();
  std::array<const Values *, 3> operands{};
  for (const auto [operand, child] : llvm::zip(operands, node.children()))
    operand = known.at(child);

  const auto valueIn = [&](unsigned sample) -> APInt {
    const auto at = [&](unsigned index) -> const APInt & { return (*operands[index])[sample]; };
    switch (node.kind) {
    case Node::Kind::Constant:
      return *terms.valueOf(term);
    case Node::Kind::Variable:
    case Node::Kind::Table:
      return draw(width, sample, static_cast<uint32_t>(term));
    case Node::Kind::Lookup:
      return draw(width, sample,
                  llvm::stable_hash_combine(static_cast<uint32_t>(node.operands[0]),
                                            at(1).getRawData()[0]));
    case Node::Kind::Ite:
      return at(at(0).isOne() ? 1 : 2);
    case Node::Kind::WithNaN:
      return at(node.op.result.isNaN(at(0)) && node.op.result.isNaN(at(1)));
    case Node::Kind::Apply:
      if (node.applies(core::Primitive::FMulAdd))
        return core::multiplyAdd(node.op.result, at(0), at(1), at(2));
      if (node.op.isNarrowInteger())
        return {width, core::evaluateNarrow(node.op, at(0).getZExtValue(),
                                            at(node.arity - 1).getZExtValue())};
      return core::evaluate(node.op, at(0), at(node.arity - 1));
    case Node::Kind::Entry:
      break;
    }
    llvm_unreachable("only a model has entries");
  };
  Values values;
  for (const auto [sample, value] : llvm::enumerate(values))
    value = valueIn(sample);
  return values;
}

const SampleEvaluator::Values *SampleEvaluator::valuesOf(Term term) {
  constexpr size_t mostWords = 1 << 18;
  if (words > mostWords && Clock::now() > deadline)
    return known.lookup(term);
  if (words > mostWords && !known.contains(term)) {
    known.clear();
    storage.clear();
    words = 0;
  }
  const auto isFull = [&] { return words > 2 * mostWords; };
  terms.walk(
      term, [&](Term each) { return isFull() || known.contains(each); },
      [&](Term each) {
        if (isFull())
          return;
        const Values &values = storage.emplace_back(evaluate(each));
        known[each] = &values;
        words += values.front().getNumWords();
        Clock::spend(std::chrono::nanoseconds(400) * values.front().getNumWords());
      });
  return known.lookup(term);
}

bool SampleEvaluator::everHolds(Term formula) {
  const Values *values = valuesOf(formula);
  return values && llvm::any_of(*values, std::mem_fn(&APInt::isOne));
}

uint64_t SampleEvaluator::digest(Term term) {
  const Values *values = valuesOf(term);
  if (!values)
    return static_cast<uint32_t>(term);
  uint64_t hash = terms.width(term);
  for (const APInt &value : *values)
    hash = llvm::stable_hash_combine(
        hash, llvm::stable_hash_combine(llvm::ArrayRef(value.getRawData(), value.getNumWords())));
  return hash;
}

} // namespace assay::prover
