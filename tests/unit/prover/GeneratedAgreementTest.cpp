#include "fuzz/generate/Generator.h"
#include "tests/unit/BoundaryValues.h"
#include "tests/unit/GeneratorNames.h"
#include "tests/unit/prover/EncodedCall.h"

#include "llvm/ADT/StringSet.h"

#include <gtest/gtest.h>

namespace assay::prover {
namespace {

// The terms are evaluated here, not solved: this is about paths, calls, memory and simplification.
// Gives the ops of the modules that had a defined run.
llvm::StringSet<> expectAgreement(const GeneratorOptions &options, uint64_t modules) {
  const Generator generator = llvm::cantFail(Generator::create(options));
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  std::mt19937_64 random(1);
  llvm::StringSet<> covered;
  uint64_t compared = 0;
  for (uint64_t seed = 0; seed < modules; ++seed) {
    const mlir::OwningOpRef<mlir::ModuleOp> module =
        generator.generate(context, bytesFromSeed(seed));
    Terms terms;
    EncodedCall call(*module, terms, /*unrollBound=*/3, seed);
    for (unsigned run = 0; call && run < 4; ++run) {
      InterfaceValues arguments;
      Assignment model(terms);
      for (const auto [type, variable] :
           llvm::zip_equal(call.signature().arguments, call.parameters())) {
        const std::vector<llvm::APInt> values = boundaryValues(type.scalar);
        arguments.push_back(
            {InterfaceValue::Form::Scalar, {type.scalar, values[random() % values.size()]}});
        model.set(variable, arguments.back().value.bits);
      }
      if (model.holds(call.exceedsBound()))
        continue;
      ++compared;
      EXPECT_FALSE(model.holds(call.disagreesWithInterpreter(arguments))) << "seed " << seed;
      if (call.wasDefined())
        module.get()->walk(
            [&](mlir::Operation *op) { covered.insert(op->getName().getStringRef()); });
    }
  }
  EXPECT_GT(compared, 2 * modules);
  return covered;
}

TEST(Agreement, OnGeneratedModules) {
  GeneratorOptions options{.dialects = scalarDialects};
  llvm::StringSet<> covered = expectAgreement(options, 1500);
  llvm::append_range(options.dialects, shapedDialects);
  covered.insert_range(expectAgreement(options, 1500).keys());
  covered.insert_range(expectAgreement({.dialects = {"arith", "llvm"}}, 6000).keys());
  expectAgreement({.dialects = {"complex", "tosa"}}, 200);
  for (const llvm::StringRef name : opsOfGeneratedDialects(Semantics::builtin().opNames()))
    EXPECT_TRUE(covered.contains(name)) << name.str();
}

} // namespace
} // namespace assay::prover
