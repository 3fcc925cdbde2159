#include "verify/prover/Lookups.h"

namespace assay::prover {

using enum core::Primitive;

SplitPosition splitOffset(Terms &terms, Term position) {
  const Term zero = terms.number(terms.width(position), 0);
  if (terms.valueOf(position))
    return {zero, position};
  if (const Node node = terms.node(position); node.applies(Add) && terms.valueOf(node.operands[1]))
    return {node.operands[0], node.operands[1]};
  return {position, zero};
}

Term samePosition(Terms &terms, Term lhs, Term rhs) {
  SplitPosition left = splitOffset(terms, lhs);
  SplitPosition right = splitOffset(terms, rhs);
  if (left.base == right.base)
    return Terms::boolean(left.offset == right.offset);
  if (terms.valueOf(left.base) || (!terms.valueOf(right.base) && right.base < left.base))
    std::swap(left, right);
  const Term distance = terms.apply(Sub, left.base, right.base);
  return terms.equal(distance, terms.apply(Sub, right.offset, left.offset));
}

TableFreeFormula::TableFreeFormula(Terms &terms, Term original, llvm::function_ref<bool()> isOverdue)
    : terms(terms) {
  Substitution substitution(terms, Substitution::Others::Stay);
  // Children come first, so a position is flat by the time it is needed.
  for (const Term lookup :
       terms.findAll(original, [](const Node &node) { return node.kind == Node::Kind::Lookup; })) {
    if (isOverdue())
      return;
    const Node node = terms.node(lookup);
    substitution.set(lookup, flatten(node.operands[0], substitution(node.operands[1])));
  }
  flat = lookups.empty() ? original : substitution(original);
}

Term TableFreeFormula::flatten(Term table, Term position) {
  if (const auto found = values.find({table, position}); found != values.end())
    return found->second;
  const Term base = splitOffset(terms, position).base;
  llvm::SmallVector<uint32_t> earlier;
  for (const auto &[otherBase, numbers] : byTable[table])
    if (otherBase != base)
      earlier.append(numbers);
  llvm::sort(earlier);

  Term value = terms.variable(terms.width(table));
  byTable[table][base].push_back(lookups.size());
  lookups.push_back({position, value});
  for (const uint32_t number : llvm::reverse(earlier))
    value = terms.ite(samePosition(terms, position, lookups[number].position),
                      lookups[number].variable, value);
  return values[{table, position}] = value;
}

void TableFreeFormula::fillTables(Assignment &model) const {
  for (const auto &[table, byBase] : byTable) {
    llvm::SmallVector<uint32_t> numbers;
    for (const auto &group : llvm::make_second_range(byBase))
      numbers.append(group);
    llvm::sort(numbers);
    llvm::MapVector<Term, Term> entries;
    for (const uint32_t number : numbers) {
      const Term position = model.constantFor(lookups[number].position);
      entries.try_emplace(position, model.constantFor(lookups[number].variable));
    }
    model.setTable(table, entries.getArrayRef());
  }
}

} // namespace assay::prover
