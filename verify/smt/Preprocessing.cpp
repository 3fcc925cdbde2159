#include "verify/smt/Preprocessing.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay::smt {

using core::ScalarType;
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

TableFreeFormula::TableFreeFormula(Terms &terms, Term original,
                                   llvm::function_ref<bool()> isOverdue)
    : terms(terms) {
  Substitution substitution(terms, Substitution::Others::Stay);
  // Operands come first, so a position is free of tables by the time it is needed.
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

namespace {

using Operands = llvm::SmallVector<Term, 3>;

class Lifter {
public:
  Lifter(Terms &terms, Term formula)
      : terms(terms), all(terms.allUnder(formula)), present(llvm::from_range, all) {}

  Term rewrite();

private:
  /// Nothing unless the formula already applies the operation to some arms of the operands.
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

} // namespace assay::smt
