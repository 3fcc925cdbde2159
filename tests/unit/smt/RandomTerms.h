#pragma once

#include "tests/unit/BoundaryValues.h"
#include "verify/smt/Terms.h"

namespace assay::smt {

/// Seeded integer terms of one width over the given variables.
class RandomTerms {
public:
  RandomTerms(Terms &terms, llvm::ArrayRef<Term> variables, uint64_t seed)
      : terms(terms), random(seed), made(variables),
        constants(boundaryValues(core::ScalarType::integer(terms.width(variables.front())))) {}

  /// A new term over some of the earlier ones.
  Term next() {
    using enum core::Primitive;
    const Term lhs = made[made.size() - 1 - random() % std::min<size_t>(made.size(), 3)];
    const Term rhs = random() % 2 == 0 ? terms.constant(constants[random() % constants.size()])
                                       : made[random() % made.size()];
    const auto primitive =
        static_cast<core::Primitive>(random() % (static_cast<unsigned>(SMulOverflows) + 1));
    const Term result = terms.apply(primitive, lhs, rhs);
    return made.emplace_back(terms.width(result) == 1 ? terms.ite(result, rhs, lhs) : result);
  }

  Term after(unsigned steps) {
    for (; steps > 1; --steps)
      next();
    return next();
  }

private:
  Terms &terms;
  std::mt19937_64 random;
  std::vector<Term> made;
  std::vector<llvm::APInt> constants;
};

} // namespace assay::smt
