// The interpreter and the Z3 encoding must give the same result for every op. Each query offers
// Z3 all the inputs at once, so that it cannot just fold constants: its bit-blaster is tested too.

#include "tests/unit/BoundaryValues.h"
#include "tests/unit/ParsedModules.h"
#include "tests/unit/prover/EncodedCall.h"
#include "tests/unit/prover/OpSamples.h"
#include "verify/smt/Z3Session.h"

#include "llvm/ADT/StringSet.h"

#include <gtest/gtest.h>

namespace assay::prover {
namespace {

/// All combinations of boundary values, or a seeded choice of `most` of them.
std::vector<InterfaceValues> inputsFor(const core::Signature &signature, size_t most) {
  std::vector<InterfaceValues> inputs(1);
  for (const core::BoundaryType type : signature.arguments) {
    std::vector<InterfaceValues> longer;
    for (const llvm::APInt &bits : boundaryValues(type.scalar))
      for (const InterfaceValues &start : inputs)
        longer.emplace_back(start).push_back({InterfaceValue::Form::Scalar, {type.scalar, bits}});
    inputs = std::move(longer);
  }
  std::mt19937_64 random(inputs.size());
  for (; inputs.size() > most; inputs.pop_back())
    std::swap(inputs[random() % inputs.size()], inputs.back());
  return inputs;
}

void expectAgreement(llvm::ArrayRef<std::string> samples,
                     size_t mostInputs = std::numeric_limits<size_t>::max()) {
  ParsedModules modules;
  Terms terms;
  const smt::Z3Session z3({});
  for (const std::string &sample : samples) {
    EncodedCall call(modules.parse(sample), terms, /*unrollBound=*/16);
    Term disagrees = Term::False;
    for (const InterfaceValues &arguments : inputsFor(call.signature(), mostInputs))
      disagrees = terms.either(disagrees, terms.both(call.isCalledWith(arguments),
                                                     call.disagreesWithInterpreter(arguments)));
    const smt::CircuitResult outcome =
        z3.decide(smt::Circuit(terms, disagrees), smt::Effort::Unlimited, Deadline::max());
    EXPECT_EQ(outcome.kind, Satisfiability::Unsatisfiable) << sample << outcome.reason.detail;
  }
}

TEST(Agreement, OnEveryInputOfSmallIntegers) {
  for (const llvm::StringRef type : {"i1", "i2", "i3", "i4"})
    expectAgreement(integerSamples(type));
}

TEST(Agreement, OnBoundariesOfLargeIntegers) {
  expectAgreement(integerSamples("i8"));
  expectAgreement(integerSamples("i65"), 24);
}

TEST(Agreement, OnBoundariesOfIndex) { expectAgreement(indexSamples(), 24); }

TEST(Agreement, OnBoundariesOfSmallFloats) {
  expectAgreement(floatSamples("f16"));
  expectAgreement(floatSamples("bf16"), 100);
}

TEST(Agreement, OnBoundariesOfLargeFloats) {
  expectAgreement(floatSamples("f32"), 40);
  expectAgreement(floatSamples("f64"), 12);
}

TEST(Agreement, OnConversions) { expectAgreement(conversionSamples()); }

TEST(Agreement, OnControlFlowCallsAndGlobals) { expectAgreement(programSamples()); }

TEST(Agreement, TheSamplesHoldEveryScalarOp) {
  ParsedModules modules;
  llvm::StringSet<> seen;
  for (const std::vector<std::string> &samples :
       {integerSamples("i4"), indexSamples(), floatSamples("f16"), conversionSamples(),
        programSamples()})
    for (const std::string &sample : samples)
      modules.parse(sample)->walk(
          [&](mlir::Operation *op) { seen.insert(op->getName().getStringRef()); });
  // The others add no primitive, and generated modules cover them.
  const llvm::StringSet<> scalarDialects{"arith",      "cf", "func", "index",
                                         "ml_program", "ub", "util"};
  for (const llvm::StringRef name : Semantics::builtin().opNames())
    EXPECT_TRUE(seen.contains(name) || !scalarDialects.contains(name.split('.').first))
        << name.str();
}

} // namespace
} // namespace assay::prover
