#include "verify/prover/Paths.h"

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
  // If that cannot hold, neither path is ever taken, and the first is as empty as their union.
  return {extend(start, byEither).value_or(first), byFirst};
}

} // namespace assay::prover
