#include "verify/prover/ArrayStore.h"

#include "interpreter/core/Layout.h"
#include "verify/smt/Preprocessing.h"

namespace assay::prover {

using core::ScalarType;

constexpr unsigned positionWidth = core::positionType.width();

// Array 0 is poison everywhere.
ArrayStore::ArrayStore(Terms &terms) : terms(terms), definitions(1) {}

Term ArrayStore::intern(const Definition &definition) {
  const auto [found, isNew] =
      interned.try_emplace({definition.kind, definition.parent, definition.where,
                            definition.value.bits, definition.value.poison});
  if (isNew) {
    found->second = reference(terms, definitions.size());
    definitions.push_back(definition);
  }
  return found->second;
}

const ArrayStore::Definition &ArrayStore::definitionOf(Term array) const {
  return definitions[terms.valueOf(array)->getZExtValue()];
}

Term ArrayStore::filled(SymbolicValue element) {
  return intern({.kind = Kind::Filled, .value = element});
}

Term ArrayStore::constant(const core::Table &table) {
  if (table.isSplat)
    return filled({terms.constant(table.at(0))});
  const auto [found, isNew] = constants.try_emplace({table.identity, table.element.key()});
  if (isNew)
    found->second = intern(
        {.kind = Kind::Constant, .value = {terms.table(table.element.width())}, .table = &table});
  return found->second;
}

Term ArrayStore::supplied(Term bits, Term poison) {
  return intern({.kind = Kind::Supplied, .value = {bits, poison}});
}

Term ArrayStore::overwritten(Term old, Term written, Term spared, Term poison) {
  return intern({Kind::Overwritten, old, spared, {written, poison}});
}

Term ArrayStore::withPoisonInside(SymbolicValue array) {
  return terms.ite(array.poison, reference(terms, 0), array.bits);
}

Term ArrayStore::write(Term array, Term position, SymbolicValue element) {
  const size_t number = definitions.size();
  const Term result = intern({Kind::Write, array, position, element});
  if (definitions.size() == number)
    return result;
  const Term base = splitOffset(terms, position).base;
  uint32_t run = runs.size();
  if (terms.valueOf(array))
    if (const Definition &parent = definitionOf(array); parent.kind == Kind::Write &&
                                                        runs[parent.run].last == array &&
                                                        runs[parent.run].base == base)
      run = parent.run;
  if (run == runs.size())
    runs.push_back({base, array, result});
  runs[run].last = result;
  definitions.back().run = run;
  writes[{run, position}].push_back(number);
  return result;
}

Term ArrayStore::readTable(const Definition &definition, Term position) {
  // A symbolic read of a longer table gives an unknown value, not a chain of `ite`s.
  constexpr int64_t longestChain = 4096;
  const core::Table &table = *definition.table;
  const llvm::APInt *fixed = terms.valueOf(position);
  if (!table.at || (!fixed && table.size > longestChain))
    return terms.lookUp(definition.value.bits, position);
  if (fixed && fixed->ult(table.size))
    return terms.constant(table.at(fixed->getSExtValue()));
  Term value = terms.number(table.element.width(), 0);
  for (const int64_t each : llvm::seq(fixed ? 0 : table.size)) {
    const Term isThis = samePosition(terms, position, terms.number(positionWidth, each));
    value = terms.ite(isThis, terms.constant(table.at(each)), value);
  }
  return value;
}

std::optional<SymbolicValue> ArrayStore::tryRead(Term array, Term position, ScalarType element,
                                                 llvm::SmallVectorImpl<Term> &needed) {
  const auto from = [&](Term other) -> std::optional<SymbolicValue> {
    if (const auto found = known.find({other, position, element.key()}); found != known.end())
      return found->second;
    needed.push_back(other);
    return std::nullopt;
  };
  if (const Node node = terms.node(array); node.kind == Node::Kind::Ite) {
    const std::optional<SymbolicValue> ifTrue = from(node.operands[1]);
    const std::optional<SymbolicValue> ifFalse = from(node.operands[2]);
    if (!ifTrue || !ifFalse)
      return std::nullopt;
    return ite(terms, node.operands[0], *ifTrue, *ifFalse);
  }

  const Definition &definition = definitionOf(array);
  const auto lookUpValue = [&]() -> SymbolicValue {
    const Term bits = terms.lookUp(definition.value.bits, position);
    return {bits, terms.lookUp(definition.value.poison, position)};
  };
  switch (definition.kind) {
  case Kind::Poison:
    return SymbolicValue{terms.number(element.width(), 0), Term::True};
  case Kind::Filled:
    return definition.value;
  case Kind::Constant:
    return SymbolicValue{readTable(definition, position)};
  case Kind::Supplied:
    return lookUpValue();
  case Kind::Overwritten:
  case Kind::Write:
    break;
  }

  if (definition.kind == Kind::Write &&
      runs[definition.run].base == splitOffset(terms, position).base) {
    if (const auto found = writes.find({definition.run, position}); found != writes.end())
      if (const uint32_t *later =
              llvm::upper_bound(found->second, terms.valueOf(array)->getZExtValue());
          later != found->second.begin())
        return definitions[later[-1]].value;
    return from(runs[definition.run].before);
  }
  const std::optional<SymbolicValue> old = from(definition.parent);
  if (!old)
    return std::nullopt;
  if (definition.kind == Kind::Write)
    return ite(terms, samePosition(terms, position, definition.where), definition.value, *old);
  const Term isSpared = terms.lookUp(definition.where, position);
  return overwriteValue(terms, element, *old, lookUpValue(), isSpared);
}

SymbolicValue ArrayStore::read(Term array, Term position, ScalarType element) {
  llvm::SmallVector<Term, 8> needed{array};
  while (!needed.empty()) {
    const Key key{needed.back(), position, element.key()};
    if (known.contains(key))
      needed.pop_back();
    else if (const std::optional<SymbolicValue> value =
                 tryRead(needed.back(), position, element, needed))
      known[key] = *value;
  }
  return known.at({array, position, element.key()});
}

void ArrayStore::gather(Term array, llvm::SetVector<Term> &positions,
                        llvm::DenseSet<Term> &bases) const {
  llvm::DenseSet<Term> seen;
  llvm::SmallVector<Term> worklist{array};
  while (!worklist.empty()) {
    const Term term = worklist.pop_back_val();
    if (!seen.insert(term).second)
      continue;
    if (const Node node = terms.node(term); node.kind == Node::Kind::Ite) {
      llvm::append_range(worklist, node.children().drop_front());
    } else if (const Definition &definition = definitionOf(term); definition.kind == Kind::Write) {
      positions.insert(definition.where);
      worklist.push_back(definition.parent);
    } else {
      bases.insert(term);
    }
  }
}

Term ArrayStore::refines(Term input, Term output, ScalarType element, ScalarType seenAs,
                         std::optional<Term> length) {
  if (input == output)
    return Term::True;
  llvm::SetVector<Term> positions;
  llvm::DenseSet<Term> bases;
  gather(input, positions, bases);
  gather(output, positions, bases);

  // Arrays with one base can differ only where they were written. Comparing element by element lets
  // unchanged code cancel out, but reads at unrelated positions take quadratic time.
  constexpr uint64_t mostListed = 1 << 16;
  constexpr size_t mostUnrelated = 128;
  const llvm::APInt *fixedLength = length ? terms.valueOf(*length) : nullptr;
  const bool areRelated = llvm::all_equal(
      llvm::map_range(positions, [&](Term each) { return splitOffset(terms, each).base; }));
  const bool isListed = fixedLength && fixedLength->ule(areRelated ? mostListed : mostUnrelated);
  if (isListed && (bases.size() > 1 || fixedLength->ule(positions.size()))) {
    positions.clear();
    for (const uint64_t position : llvm::seq(fixedLength->getZExtValue()))
      positions.insert(terms.number(positionWidth, position));
  } else if (bases.size() > 1 || (!areRelated && positions.size() > mostUnrelated)) {
    positions.clear();
    positions.insert(skolemVariables.emplace_back(terms.variable(positionWidth)));
  }

  Term all = Term::True;
  for (const Term position : positions) {
    const Term isInside =
        length ? terms.apply(core::Primitive::ULess, position, *length) : Term::True;
    const SymbolicValue before = read(input, position, element);
    const Term holds = valueRefines(terms, seenAs, before, read(output, position, element));
    all = terms.both(all, terms.implies(isInside, holds));
  }
  return all;
}

} // namespace assay::prover
