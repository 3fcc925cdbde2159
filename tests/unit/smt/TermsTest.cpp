#include "verify/smt/Terms.h"

#include "tests/unit/BoundaryValues.h"

#include <gtest/gtest.h>

namespace assay::smt {
namespace {

using core::Operator;
using core::Primitive;
using core::ScalarType;
using llvm::APInt;

/// Builds random terms, and beside each the value that it must have under one assignment.
class TermFuzzer {
public:
  explicit TermFuzzer(uint64_t seed) : random(seed), assignment(terms) {
    for (const ScalarType type : types)
      for (unsigned count = 0; count < 4; ++count) {
        const std::vector<APInt> values = boundaryValues(type);
        const APInt &bits = values[random() % values.size()];
        const Term term = count < 2 ? terms.variable(type.width()) : terms.constant(bits);
        assignment.set(term, bits);
        known[type.width()].push_back({term, bits});
      }
  }

  /// Returns whether the new term has the right value.
  bool grow() {
    const ScalarType type = types[random() % types.size()];
    const Known lhs = pick(type);
    const Known rhs = pick(type);
    Known result = lhs;
    if (const uint64_t shape = random() % 6; shape == 0) {
      const Known condition = pick(ScalarType::boolean());
      result = {terms.ite(condition.term, lhs.term, rhs.term),
                condition.bits.isOne() ? lhs.bits : rhs.bits};
    } else if (shape == 1 && type.isFloat()) {
      result = {terms.withNaN(type, lhs.term, rhs.term),
                type.isNaN(lhs.bits) && type.isNaN(rhs.bits) ? rhs.bits : lhs.bits};
    } else if (shape == 2) {
      result = {terms.equalModuloNaN(type, lhs.term, rhs.term),
                APInt(1, lhs.bits == rhs.bits || (type.isNaN(lhs.bits) && type.isNaN(rhs.bits)))};
    } else {
      const Operator op = pickOperator(type);
      result = {terms.apply(op, lhs.term, rhs.term), core::evaluate(op, lhs.bits, rhs.bits)};
    }
    known[result.bits.getBitWidth()].push_back(result);
    return assignment.bitsOf(result.term) == result.bits;
  }

private:
  struct Known {
    Term term;
    APInt bits;
  };

  /// The three types of one width share their terms, as they do after a bitcast.
  static constexpr std::array types = {ScalarType::integer(1), ScalarType::integer(2),
                                       ScalarType::integer(16),
                                       ScalarType::floating(core::FloatFormat::Half),
                                       ScalarType::floating(core::FloatFormat::BFloat)};

  Known pick(ScalarType type) {
    const std::vector<Known> &candidates = known[type.width()];
    const bool wantsRecent = random() % 2 == 0;
    return candidates[candidates.size() - 1 - random() % (wantsRecent ? 2 : candidates.size())];
  }

  /// Not the one with three operands.
  Primitive pickBetween(Primitive first, Primitive last) {
    const auto low = static_cast<uint64_t>(first);
    const auto picked =
        static_cast<Primitive>(low + random() % (static_cast<uint64_t>(last) - low + 1));
    // The transcendental ones would crowd out the rest, and have no rewrites.
    return picked == Primitive::FMulAdd || isTranscendental(picked) ? pickBetween(first, last)
                                                                    : picked;
  }

  Operator pickOperator(ScalarType type) {
    if (type.isFloat())
      return Operator::on(pickBetween(Primitive::FAdd, Primitive::FIsNegative), type);
    const ScalarType other = types[random() % 3];
    if (other == type || random() % 2 == 0)
      return Operator::on(pickBetween(Primitive::Add, Primitive::SMulOverflows), type);
    return {.primitive = other.width() < type.width()
                             ? Primitive::Trunc
                             : pickBetween(Primitive::ZExt, Primitive::SExt),
            .operand = type,
            .result = other};
  }

  std::mt19937_64 random;
  Terms terms;
  Assignment assignment;
  std::map<unsigned, std::vector<Known>> known;
};

TEST(Terms, SimplificationKeepsEveryBit) {
  for (uint64_t seed = 0; seed < 10'000; ++seed) {
    TermFuzzer fuzzer(seed);
    for (unsigned step = 0; step < 60; ++step)
      ASSERT_TRUE(fuzzer.grow()) << "seed " << seed << ", step " << step;
  }
}

TEST(Terms, NarrowingUndoesWidening) {
  Terms terms;
  const ScalarType half = ScalarType::floating(core::FloatFormat::Half);
  const ScalarType single = ScalarType::floating(core::FloatFormat::Single);
  const auto roundTrip = [&](ScalarType from, ScalarType via) {
    const Term start = terms.variable(from.width());
    const Term there = terms.apply(
        {.primitive = Primitive::FConvert, .operand = from, .result = via}, start, start);
    return terms.equalModuloNaN(
        from, start,
        terms.apply({.primitive = Primitive::FConvert, .operand = via, .result = from}, there,
                    there));
  };
  EXPECT_EQ(roundTrip(half, single), Term::True);
  EXPECT_NE(roundTrip(single, half), Term::True);
}

TEST(Terms, LongChainsNeedNoNativeStack) {
  Terms terms;
  const ScalarType half = ScalarType::floating(core::FloatFormat::Half);
  const Term start = terms.variable(16);
  const Term other = terms.variable(16);
  Term chain = start;
  for (unsigned link = 0; link < 200'000; ++link)
    chain = terms.ite(terms.variable(1), other, chain);
  Assignment assignment(terms);
  assignment.set(start, half.defaultNaN());
  EXPECT_TRUE(assignment.holds(terms.isNaN(half, chain)));
}

} // namespace
} // namespace assay::smt
