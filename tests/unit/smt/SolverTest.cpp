#include "verify/smt/Solver.h"

#include "tests/unit/TemporaryFolder.h"
#include "tests/unit/smt/RandomTerms.h"
#include "verify/smt/Abstraction.h"
#include "verify/smt/Preprocessing.h"

#include <gmock/gmock.h>

#include <future>

namespace assay::smt {
namespace {

using core::Operator;
using core::ScalarType;
using testing::HasSubstr;
using enum core::Primitive;
using enum Satisfiability;

constexpr Deadline never = Deadline::max();

/// Whether two factors of half the width make up the number.
Term factorsExist(Terms &terms, unsigned width, uint64_t number) {
  const auto factor = [&] {
    const Term half = terms.variable(width / 2);
    return terms.apply({.primitive = ZExt,
                        .operand = ScalarType::integer(width / 2),
                        .result = ScalarType::integer(width)},
                       half, half);
  };
  const Term first = factor();
  return terms.equal(terms.apply(Mul, first, factor()), terms.number(width, number));
}

/// The product of two primes of 32 bits.
Term hardFormula(Terms &terms) {
  return factorsExist(terms, 64, uint64_t{3'267'000'013} * 4'093'082'899);
}

struct Refinement {
  Satisfiability kind = Undecided;
  unsigned rounds = 0;
  /// In the last round.
  size_t exactOperations = 0;
};

Refinement refine(Terms &terms, Term formula) {
  const Z3Session z3({});
  Abstraction abstraction(terms, formula);
  for (unsigned rounds = 1;; ++rounds) {
    const Circuit circuit = abstraction.circuit();
    const size_t exact = llvm::count_if(
        circuit.gates(), [](const Gate &gate) { return gate.precision == Precision::Refined; });
    const CircuitResult outcome = z3.decide(circuit, Effort::Unlimited, never);
    if (outcome.kind != Satisfiable ||
        circuit.assign(terms, outcome.values, &Gate::isVariable).holds(formula))
      return {outcome.kind, rounds, exact};
    if (!abstraction.refine(circuit, outcome.values))
      return {Undecided, rounds, exact};
  }
}

TEST(Abstraction, NeverRefutesAFormulaThatHasAModel) {
  unsigned refined = 0;
  for (uint64_t seed = 0; seed < 500; ++seed) {
    Terms terms;
    const unsigned width = 5 + seed % 4;
    const std::vector<llvm::APInt> values = boundaryValues(ScalarType::integer(width));
    const std::array variables{terms.variable(width), terms.variable(width)};
    Assignment planted(terms);
    std::mt19937_64 choices(seed);
    for (const Term variable : variables)
      planted.set(variable, values[choices() % values.size()]);
    RandomTerms random(terms, variables, seed);
    Term formula = Term::True;
    for (unsigned count = 0; count < 4; ++count) {
      const Term term = random.after(2);
      formula = terms.both(formula, terms.equal(term, planted.constantFor(term)));
    }
    const Refinement result = refine(terms, formula);
    ASSERT_NE(result.kind, Unsatisfiable) << "seed " << seed;
    refined += result.rounds > 1;
  }
  EXPECT_GT(refined, 100U);
}

/// Whether `lhs` and `rhs` can differ after they are multiplied and divided by unknowns.
Term differUnderCostlyOperations(Terms &terms, Term lhs, Term rhs) {
  const Term factor = terms.variable(terms.width(lhs));
  const Term divisor = terms.variable(terms.width(lhs));
  const auto bury = [&](Term value) {
    return terms.apply(UDiv, terms.apply(Mul, value, factor), divisor);
  };
  const Term left = bury(lhs);
  return terms.negate(terms.equal(left, bury(rhs)));
}

TEST(Abstraction, SettlesPlainCasesWithLemmasAlone) {
  Terms terms;
  const Term x = terms.variable(64);
  const Term remainder = terms.apply(SRem, x, terms.variable(64));
  const Term zero = terms.number(64, 0);
  const Term dividesByZero = terms.equal(terms.node(remainder).operands[1], zero);
  const Term changesSign =
      terms.both(terms.apply(SLess, zero, x), terms.apply(SLess, remainder, zero));
  const Refinement result = refine(terms, terms.both(changesSign, terms.negate(dividesByZero)));
  EXPECT_EQ(result.kind, Unsatisfiable);
  EXPECT_EQ(result.rounds, 2U);
  EXPECT_EQ(result.exactOperations, 0U);
}

TEST(Abstraction, LeavesAbstractWhatIsNotToBlame) {
  Terms terms;
  const Term x = terms.variable(32);
  const Term tripled = terms.apply(Add, terms.apply(Shl, x, terms.number(32, 1)), x);
  const Refinement result = refine(
      terms, differUnderCostlyOperations(terms, terms.apply(Mul, x, terms.number(32, 3)), tripled));
  EXPECT_EQ(result.kind, Unsatisfiable);
  EXPECT_EQ(result.exactOperations, 1U);
}

TEST(Narrowing, KeepsSmallIntegersAndShortFloats) {
  Terms terms;
  Solver solver(terms);
  const ScalarType single = ScalarType::floating(core::FloatFormat::Single);
  const Term x = terms.variable(64);
  const Term y = terms.variable(32);
  const auto isKept = [&](unsigned openBits, int64_t integer, double number) {
    const Term isNumber =
        terms.apply(Operator::on(FEqual, single), y, terms.constant(single.nearestFloat(number)));
    const Term formula = terms.both(terms.equal(x, terms.number(64, integer)), isNumber);
    const NarrowFormula narrow(terms, formula, openBits);
    SolverResult answer = solver.solve(narrow.formula(), never);
    return answer.model && narrow.widen(*answer.model).holds(formula);
  };
  EXPECT_TRUE(isKept(3, -4, 3));
  EXPECT_FALSE(isKept(3, 4, 1));
  EXPECT_FALSE(isKept(3, 0, 0.5));
  EXPECT_TRUE(isKept(12, 2047, -0x1.ep100));
  EXPECT_TRUE(isKept(12, 0, INFINITY));
  EXPECT_FALSE(isKept(12, 0, 0x1.1p0));
}

TEST(Solver, DoesNotTakeANarrowRefutationForARealOne) {
  Terms terms;
  EXPECT_NE(Solver(terms).solve(hardFormula(terms), Clock::now() + std::chrono::seconds(1)).kind,
            Unsatisfiable);
}

TEST(Solver, RefutesOnlyWhatHasNoModel) {
  Terms terms;
  Solver solver(terms);
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term isLess = terms.apply(SLess, x, y);
  EXPECT_TRUE(solver.refutes(terms.both(isLess, terms.apply(SLess, y, x)), never));
  EXPECT_FALSE(
      solver.refutes(terms.both(isLess, terms.equal(x, terms.number(64, 987654321))), never));
  EXPECT_FALSE(solver.refutes(hardFormula(terms), Clock::now() + std::chrono::milliseconds(50)));
}

TEST(Solver, NamesTheLimitThatItMetAndGoesOn) {
  Terms terms;
  SolverOptions options;
  options.memoryBytes = 64 << 20;
  Solver solver(terms, options);
  EXPECT_EQ(
      solver.solve(hardFormula(terms), Clock::now() + std::chrono::milliseconds(50)).reason.kind,
      UnknownReason::Kind::OutOfTime);
  EXPECT_THAT(solver.solve(factorsExist(terms, 1024, 1'000'003), never).reason.detail,
              HasSubstr("more than 64 MiB"));
  EXPECT_EQ(solver.solve(terms.equal(terms.variable(64), terms.number(64, 987654321)), never).kind,
            Satisfiable);
}

/// Of a formula that has many.
uint64_t someModel() {
  Terms terms;
  const Term x = terms.variable(32);
  const Term y = terms.variable(32);
  const Term mixed = terms.apply(Xor, terms.apply(Add, x, y), terms.apply(Shl, x, y));
  const Term formula = terms.both(terms.apply(ULess, terms.number(32, 999'000), mixed),
                                  terms.apply(ULess, mixed, terms.number(32, 999'999)));
  return Solver(terms).solve(formula, never).model.value().bitsOf(x).getZExtValue();
}

TEST(Solver, GivesTheSameModelWhateverWasAskedBefore) {
  const uint64_t first = someModel();
  Terms terms;
  EXPECT_EQ(Solver(terms).solve(factorsExist(terms, 28, uint64_t{251} * 16'381), never).kind,
            Satisfiable);
  EXPECT_EQ(someModel(), first);
}

TEST(Solver, WorksOnSeveralThreads) {
  const uint64_t expected = someModel();
  std::array<std::future<uint64_t>, 8> models;
  for (std::future<uint64_t> &model : models)
    model = std::async(std::launch::async, someModel);
  for (std::future<uint64_t> &model : models)
    EXPECT_EQ(model.get(), expected);
}

TEST(Solver, SaysWhenItCannotDumpAQuery) {
  SolverOptions options;
  options.dumpFolder = TemporaryFolder().path();
  Terms terms;
  const Term formula = terms.equal(terms.variable(64), terms.number(64, 987654321));
  std::string error;
  options.onDumpError = [&](const std::string &text) { error = text; };
  EXPECT_EQ(Solver(terms, options).solve(formula, never).kind, Satisfiable);
  EXPECT_THAT(error, HasSubstr(options.dumpFolder));
}

} // namespace
} // namespace assay::smt
