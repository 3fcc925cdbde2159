#include "verify/smt/Abstraction.h"

#include "tests/unit/BoundaryValues.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace assay::smt {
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

TEST(Lemmas, AboutDivisionAlwaysHold) {
  for (const unsigned width : {1, 2, 3, 4})
    for (const core::Primitive divide : {UDiv, SDiv, URem, SRem}) {
      Terms terms;
      const Term x = terms.variable(width);
      const Term d = terms.variable(width);
      const Term one = terms.number(width, 1);
      for (const Term dividend : {x, terms.apply(Mul, x, d), terms.apply(Sub, x, one)}) {
        const Term facts =
            divisionAxioms(terms, terms.equal(terms.apply(divide, dividend, d), one));
        ASSERT_TRUE(facts != Term::True || width == 1);
        for (const llvm::APInt &xBits : boundaryValues(core::ScalarType::integer(width)))
          for (const llvm::APInt &dBits : boundaryValues(core::ScalarType::integer(width))) {
            Assignment assignment(terms);
            assignment.set(x, xBits);
            assignment.set(d, dBits);
            ASSERT_TRUE(assignment.holds(facts))
                << xBits.getZExtValue() << ", " << dBits.getZExtValue() << " at i" << width;
          }
      }
    }
}

} // namespace
} // namespace assay::smt
