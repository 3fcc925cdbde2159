#include "verify/solver/Facts.h"

#include "tests/unit/BoundaryValues.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace assay::prover {
namespace {

using enum core::Primitive;

void expectLemmasHold(llvm::ArrayRef<llvm::APInt> values) {
  const unsigned width = values.front().getBitWidth();
  for (const core::Primitive primitive :
       {Mul, UDiv, SDiv, URem, SRem, UMulOverflows, SMulOverflows})
    for (const llvm::APInt &right : values) {
      Terms terms;
      const Term x = terms.variable(width);
      const Term y = terms.variable(width);
      Term lemmas = Term::True;
      for (const Term rhs : {x, y, terms.constant(right)})
        if (const Term operation = terms.apply(primitive, x, rhs);
            terms.node(operation).applies(primitive))
          lemmas = terms.both(lemmas, lemmaAbout(terms, operation));
      ASSERT_NE(lemmas, Term::True);
      for (const llvm::APInt &left : values) {
        Assignment assignment(terms);
        assignment.set(x, left);
        assignment.set(y, right);
        ASSERT_TRUE(assignment.holds(lemmas))
            << "primitive " << static_cast<int>(primitive) << " on i" << width << ": "
            << llvm::toString(left, 10, true) << ", " << llvm::toString(right, 10, true);
      }
    }
}

TEST(Lemmas, HoldForEveryPairOfSmallIntegers) {
  for (const unsigned width : {5, 6, 7}) {
    std::vector<llvm::APInt> values;
    for (uint64_t value = 0; value >> width == 0; ++value)
      values.emplace_back(width, value);
    expectLemmasHold(values);
  }
}

TEST(Lemmas, HoldOnBoundariesOfLargeIntegers) {
  for (const unsigned width : {32, 64, 65, 128})
    expectLemmasHold(boundaryValues(core::ScalarType::integer(width)));
}

} // namespace
} // namespace assay::prover
