#include "fuzz/generate/Generator.h"
#include "tests/unit/BoundaryValues.h"
#include "tests/unit/verify/EncodedCall.h"

#include <gtest/gtest.h>

namespace assay::prover {
namespace {

// The terms are evaluated here, not solved: this is about paths, calls, memory and simplification.
TEST(Agreement, OnGeneratedModules) {
  const Generator generator = llvm::cantFail(Generator::create({}));
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  std::mt19937_64 random(1);
  constexpr uint64_t modules = 1500;
  uint64_t compared = 0;
  for (uint64_t seed = 0; seed < modules; ++seed) {
    const mlir::OwningOpRef<mlir::ModuleOp> module =
        generator.generate(context, bytesFromSeed(seed));
    Terms terms;
    EncodedCall call(*module, terms, /*unrollBound=*/3);
    for (unsigned run = 0; call && run < 4; ++run) {
      Data arguments;
      Assignment model(terms);
      for (const auto [type, variable] :
           llvm::zip_equal(call.signature().arguments, call.parameters())) {
        const std::vector<llvm::APInt> values = boundaryValues(type.scalar);
        arguments.push_back({Datum::Form::Scalar, {type.scalar, values[random() % values.size()]}});
        model.set(variable, arguments.back().value.bits);
      }
      if (model.holds(call.exceedsBound()))
        continue;
      ++compared;
      ASSERT_FALSE(model.holds(call.disagreesWithInterpreter(arguments))) << "seed " << seed;
    }
  }
  EXPECT_GT(compared, 2 * modules);
}

} // namespace
} // namespace assay::prover
