#include "verify/smt/Simulation.h"

#include "tests/unit/smt/RandomTerms.h"

#include <gtest/gtest.h>

namespace assay::smt {
namespace {

using core::Operator;
using core::ScalarType;
using enum core::Primitive;
using enum Satisfiability;

constexpr uint64_t ampleSteps = 1 << 28;

/// Also checks the model, if there is one.
Satisfiability enumerated(Terms &terms, Term formula, uint64_t steps = ampleSteps) {
  const Circuit circuit(terms, formula);
  const CircuitResult outcome = enumerate(circuit, steps, Deadline::max());
  if (outcome.kind == Satisfiable)
    EXPECT_TRUE(circuit.assign(terms, outcome.values, &Gate::isVariable).holds(formula));
  return outcome.kind;
}

TEST(Enumeration, FindsJustTheValuesThatATermCanTake) {
  constexpr unsigned width = 4;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    Terms terms;
    const std::array variables{terms.variable(width), terms.variable(width)};
    const Term term = terms.apply(And, RandomTerms(terms, variables, seed).after(1 + seed % 5),
                                  terms.number(width, 1 + seed / 5 % 15));
    std::array<bool, 16> isTaken{};
    for (unsigned bits = 0; bits < 256; ++bits) {
      Assignment assignment(terms);
      assignment.set(variables[0], {width, bits % 16});
      assignment.set(variables[1], {width, bits / 16});
      isTaken[assignment.bitsOf(term).getZExtValue()] = true;
    }
    for (const auto &[value, expected] : llvm::enumerate(isTaken))
      ASSERT_EQ(enumerated(terms, terms.equal(term, terms.number(width, value))),
                expected ? Satisfiable : Unsatisfiable)
          << "seed " << seed << ", value " << value;
  }
}

TEST(Enumeration, CountsOnlyTheBitsThatAreRead) {
  Terms terms;
  const Term x = terms.variable(64);
  const Term masked = terms.apply(And, x, terms.number(64, 0x8000'0000'0000'0103));
  const Term low = terms.apply(
      {.primitive = Trunc, .operand = ScalarType::integer(64), .result = ScalarType::integer(3)},
      terms.apply(Mul, x, x), x);
  EXPECT_EQ(enumerated(terms, terms.apply(SLess, masked, terms.number(64, 0)), 1000), Satisfiable);
  EXPECT_EQ(enumerated(terms, terms.equal(low, terms.number(3, 4)), 1000), Satisfiable);
  EXPECT_EQ(enumerated(terms, terms.equal(low, terms.number(3, 5)), 1000), Unsatisfiable);
  EXPECT_EQ(enumerated(terms, terms.apply(SLess, x, masked)), Undecided);
}

TEST(Enumeration, CoversFloatsAndTheBitsOfNaNs) {
  Terms terms;
  const ScalarType half = ScalarType::floating(core::FloatFormat::Half);
  const Term x = terms.variable(16);
  const Term two = terms.constant(half.nearestFloat(2));
  const Term sum = terms.apply(Operator::on(FAdd, half), x, x);
  const Term product = terms.multiplyAdd(half, x, two, terms.constant(half.nearestFloat(-0.0)));
  const Term oddNaN = terms.number(16, 0xfe01);
  EXPECT_EQ(enumerated(terms, terms.negate(terms.equal(sum, product))), Unsatisfiable);
  EXPECT_EQ(enumerated(terms, terms.equal(sum, oddNaN)), Unsatisfiable);
  EXPECT_EQ(enumerated(terms, terms.equal(terms.withNaN(half, sum, x), oddNaN)), Satisfiable);
}

TEST(Enumeration, DeclinesWhatItCannotEvaluateOrFinish) {
  Terms terms;
  const ScalarType half = ScalarType::floating(core::FloatFormat::Half);
  const Term x = terms.variable(16);
  const Term sine = terms.apply(Operator::on(FSin, half), x, x);
  EXPECT_EQ(enumerated(terms, terms.equal(sine, terms.constant(half.nearestFloat(2)))), Undecided);

  const Term wide = terms.apply(
      {.primitive = ZExt, .operand = ScalarType::integer(16), .result = ScalarType::integer(65)}, x,
      x);
  EXPECT_EQ(enumerated(terms, terms.apply(SLess, wide, terms.number(65, 0))), Undecided);

  const Circuit circuit(terms, terms.equal(x, terms.number(16, 7)));
  EXPECT_EQ(enumerate(circuit, ampleSteps, Deadline()).kind, Undecided);
}

TEST(Sampling, FindsCommonModelsAndNeverRefutes) {
  Terms terms;
  const Term x = terms.variable(64);
  const Term isNegative = terms.apply(SLess, x, terms.number(64, 0));
  const Circuit circuit(terms, isNegative);
  const CircuitResult outcome = sample(circuit, ampleSteps);
  ASSERT_EQ(outcome.kind, Satisfiable);
  EXPECT_TRUE(outcome.values.front().isNegative());
  EXPECT_EQ(sample({terms, terms.equal(x, terms.number(64, 12345))}, ampleSteps).kind, Undecided);
}

} // namespace
} // namespace assay::smt
