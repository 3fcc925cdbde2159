
#include "verify/prover/State.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::prover {

std::optional<Path> PathTree::extend(Path path, Term condition) {
  // Looking further back would make long paths quadratic.
  constexpr unsigned lookBack = 32;
  const Term opposite = terms.negate(condition);
  Path earlier = path;
  for (unsigned distance = 0; distance < lookBack; ++distance) {
    if (condition == Term::True || step(earlier).condition == condition)
      return path;
    if (condition == Term::False || step(earlier).condition == opposite)
      return std::nullopt;
    earlier = step(earlier).parent;
  }
  steps.push_back({path, step(path).length + 1, condition, terms.both(guard(path), condition)});
  return static_cast<Path>(steps.size() - 1);
}

Path PathTree::fork(Path first, Path second) const {
  while (first != second) {
    Path &longer = step(first).length >= step(second).length ? first : second;
    longer = step(longer).parent;
  }
  return first;
}

Term PathTree::conditionsSince(Path start, Path path) {
  Term conditions = Term::True;
  for (; path != start; path = step(path).parent)
    conditions = terms.both(step(path).condition, conditions);
  return conditions;
}

PathTree::Join PathTree::join(Path first, Path second) {
  const Path start = fork(first, second);
  const Term byFirst = conditionsSince(start, first);
  const Term byEither = terms.either(byFirst, conditionsSince(start, second));
  // If `byEither` cannot hold, neither path is ever taken, so the first stands for their union.
  return {extend(start, byEither).value_or(first), byFirst};
}

SymbolicValue ite(Terms &terms, Term condition, SymbolicValue ifTrue, SymbolicValue ifFalse) {
  return {terms.ite(condition, ifTrue.bits, ifFalse.bits),
          terms.ite(condition, ifTrue.poison, ifFalse.poison)};
}

Term valueRefines(Terms &terms, core::ScalarType type, SymbolicValue input, SymbolicValue output) {
  const Term same = terms.equalModuloNaN(type, input.bits, output.bits);
  if (input.poison == output.poison)
    return terms.either(input.poison, same);
  return terms.either(input.poison, terms.both(terms.negate(output.poison), same));
}

SymbolicValue overwriteValue(Terms &terms, core::ScalarType type, SymbolicValue old,
                             SymbolicValue written, Term isSpared) {
  written.poison = terms.either(written.poison, terms.both(old.poison, isSpared));
  if (type.isFloat())
    written.bits = terms.withNaN(type, written.bits, terms.ite(isSpared, old.bits, written.bits));
  return written;
}

Term Counter::select(Terms &terms, llvm::function_ref<Term(uint32_t)> valueAt) const {
  Term selected = valueAt(least);
  for (uint32_t number = least + 1; number <= most; ++number) {
    const Term value = valueAt(number);
    selected = terms.ite(terms.equal(term, reference(terms, number)), value, selected);
  }
  return selected;
}

ObjectId Memory::add(const Object &object) {
  objects.push_back(object);
  return objects.size();
}

Cell Memory::read(const State &state, ObjectId id) const {
  if (state.written)
    if (const auto found = state.written->find(id); found != state.written->end())
      return found->second;
  return object(id).cell;
}

void Memory::write(State &state, ObjectId id, const Cell &cell) const {
  using Cells = std::map<ObjectId, Cell>;
  if (state.written.use_count() != 1)
    state.written = std::make_shared<Cells>(state.written ? *state.written : Cells());
  (*state.written)[id] = cell;
}

std::shared_ptr<const std::vector<Memory::Object>> Memory::committedObjects() {
  if (!committed)
    committed = std::make_shared<std::vector<Object>>(objects);
  return committed;
}

void Memory::forgetObjectsAfter(ObjectId last) {
  objects.resize(last);
  llvm::erase_if(allOverlays, [&](const Overlay &overlay) { return overlay.newer > last; });
  // Later objects get the same numbers, and must not be taken for the forgotten ones.
  if (committed && committed->size() > last)
    committed = std::make_shared<std::vector<Object>>(objects);
}

void Memory::commit(State &state) {
  committed = nullptr;
  if (const auto written = std::exchange(state.written, nullptr))
    for (const auto &[id, cell] : *written)
      objects[id - 1].cell = cell;
}

llvm::SmallVector<uint32_t> referentsOf(const Terms &terms, Term reference) {
  llvm::SmallVector<uint32_t> found;
  llvm::SmallDenseSet<Term> seen;
  llvm::SmallVector<Term> worklist{reference};
  while (!worklist.empty()) {
    const Term term = worklist.pop_back_val();
    if (!seen.insert(term).second)
      continue;
    if (const Node node = terms.node(term); node.kind == Node::Kind::Ite)
      llvm::append_range(worklist, node.children().drop_front());
    else
      found.push_back(terms.valueOf(term)->getZExtValue());
  }
  return found;
}

llvm::SmallVector<ObjectId> Memory::targets(Term pointer, core::ScalarType type) const {
  llvm::SmallVector<ObjectId> found = referentsOf(terms, pointer);
  // A candidate invariant may give a summarised function a pointer to its caller's object, which
  // its own step lacks. That proof fails, but must not write where a later object will be.
  llvm::erase_if(found,
                 [&](ObjectId id) { return id == 0 || id > size() || object(id).type != type; });
  return found;
}

SymbolicValue Memory::loadThrough(const State &state, Term pointer, core::ScalarType type) const {
  std::optional<SymbolicValue> loaded;
  for (const ObjectId id : targets(pointer, type)) {
    const SymbolicValue value = read(state, id).value;
    loaded =
        loaded ? ite(terms, terms.equal(pointer, reference(terms, id)), value, *loaded) : value;
  }
  return loaded.value_or(SymbolicValue{terms.number(type.width(), 0)});
}

void Memory::storeThrough(State &state, Term pointer, core::ScalarType type,
                          SymbolicValue value) const {
  for (const ObjectId id : targets(pointer, type))
    store(state, id,
          ite(terms, terms.equal(pointer, reference(terms, id)), value, read(state, id).value));
}

Term Memory::areEqual(const State &first, const State &second) const {
  Term equal = terms.equal(first.turn.term, second.turn.term);
  const auto require = [&](SymbolicValue lhs, SymbolicValue rhs) {
    const Term sameBits = terms.equal(lhs.bits, rhs.bits);
    equal = terms.both(equal, terms.both(sameBits, terms.equal(lhs.poison, rhs.poison)));
  };
  for (const auto [lhs, rhs] : llvm::zip_equal(first.values, second.values))
    require(lhs, rhs);
  for (const State *side : {&first, &second})
    if (side->written)
      for (const ObjectId id : llvm::make_first_range(*side->written))
        require(read(first, id).value, read(second, id).value);
  return equal;
}

State Memory::merge(State first, const State &second) const {
  const auto [path, byFirst] = paths.join(first.path, second.path);
  first.path = path;
  for (auto [value, other] : llvm::zip_equal(first.values, second.values))
    value = ite(terms, byFirst, value, other);
  const auto mergeInto = [&](Counter &mine, const Counter &other) {
    mine = {terms.ite(byFirst, mine.term, other.term), std::min(mine.least, other.least),
            std::max(mine.most, other.most)};
  };
  for (Counter State::*const member : {&State::turn, &State::sharedObjects, &State::syncPoints})
    mergeInto(first.*member, second.*member);
  for (const uint32_t cut : llvm::make_first_range(second.visits))
    first.visits.try_emplace(cut, Counter::exactly(terms, 0));
  for (auto &[cut, visits] : first.visits)
    mergeInto(visits,
              second.visits.contains(cut) ? second.visits.at(cut) : Counter::exactly(terms, 0));
  if (first.written == second.written)
    return first;

  auto merged = std::make_shared<std::map<ObjectId, Cell>>();
  for (const State *side : {&std::as_const(first), &second})
    if (side->written)
      merged->insert(side->written->begin(), side->written->end());
  for (auto &[id, cell] : *merged) {
    const Cell mine = read(first, id);
    const Cell other = read(second, id);
    cell = {ite(terms, byFirst, mine.value, other.value),
            terms.ite(byFirst, mine.handle, other.handle),
            terms.ite(byFirst, mine.isLent, other.isLent)};
  }
  first.written = std::move(merged);
  return first;
}

// The states that forked last are merged first, so that a branch's two conditions cancel.
State Memory::merge(llvm::MutableArrayRef<State> states) const {
  llvm::SmallVector<State, 4> stack;
  const auto mergeLastTwo = [&] {
    const State last = stack.pop_back_val();
    stack.back() = merge(std::move(stack.back()), last);
  };
  for (State &state : states) {
    while (stack.size() >= 2 && paths.sharedLength(stack.end()[-2].path, stack.back().path) >=
                                    paths.sharedLength(stack.back().path, state.path))
      mergeLastTwo();
    stack.push_back(std::move(state));
  }
  while (stack.size() >= 2)
    mergeLastTwo();
  return stack.pop_back_val();
}

} // namespace assay::prover
