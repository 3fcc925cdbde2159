#include "harness/transform/Stability.h"

#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "verify/StructuralEquality.h"

#include "mlir/Parser/Parser.h"

namespace assay {
namespace {

using mlir::ModuleOp;

/// Custom form may print two spellings of one op alike, such as a default value and no value.
bool printAlike(ModuleOp first, ModuleOp second, const mlir::OpPrintingFlags &flags = {}) {
  const mlir::OwningOpRef<ModuleOp> renamed = withResourcesOfInput(first, second);
  return printModule(first, flags) == printModule(renamed ? *renamed : second, flags);
}

/// The parser simplifies affine expressions, and builds the hidden body of a named op anew.
bool isRewrittenByParser(ModuleOp module) {
  const auto check = [](mlir::Operation *op) {
    const llvm::StringRef dialect = op->getName().getDialectNamespace();
    return mlir::WalkResult(mlir::failure(dialect == "affine" || dialect == "linalg"));
  };
  return module->walk(check).wasInterrupted();
}

class StabilityCheckedTransform : public Transform {
public:
  StabilityCheckedTransform(StabilityChecks stability, std::unique_ptr<Transform> inner)
      : stability(stability), inner(std::move(inner)) {}

  TransformResult apply(ModuleOp input) override {
    // An order that depends on addresses may repeat by chance, so one rerun is not enough.
    constexpr unsigned repeats = 8;
    TransformResult output = inner->apply(input);
    if (!output.module)
      return output;
    return findInstability(*inner, input, *output.module, stability, repeats)
        .value_or(std::move(output));
  }

private:
  StabilityChecks stability;
  std::unique_ptr<Transform> inner;
};

} // namespace

// A context renames a resource that it reads twice, and never makes a distinct attribute twice.
bool areAlike(ModuleOp first, ModuleOp second) {
  return areIdentical(first, second) ||
         printAlike(first, second, mlir::OpPrintingFlags().printGenericOpForm());
}

std::string findRoundTripFault(ModuleOp module, const mlir::OpPrintingFlags &flags,
                               RoundTripMatch match) {
  const FirstError error(*module.getContext());
  const mlir::OwningOpRef<ModuleOp> again = mlir::parseSourceString<ModuleOp>(
      printModule(module, flags), mlir::ParserConfig(module.getContext()));
  if (!again)
    return "it does not parse once printed: " + error.message();
  const bool roundTrips = isRewrittenByParser(module) || areAlike(module, *again) ||
                          (match == RoundTripMatch::Text && printAlike(module, *again));
  return roundTrips ? "" : "it changes when printed and parsed";
}

std::optional<TransformResult> findInstability(Transform &transform, ModuleOp input,
                                               ModuleOp output, StabilityChecks stability,
                                               unsigned repeats) {
  const auto invalid = [](const std::string &fault, std::string detail = "") {
    return TransformResult::invalid("the output is unstable", fault, std::move(detail));
  };
  if (stability.roundTrip && !hasFaultySyntax(output))
    if (const std::string fault = findRoundTripFault(output);
        !fault.empty() && findRoundTripFault(input).empty())
      return invalid(fault, printModule(output, mlir::OpPrintingFlags().printGenericOpForm()));

  // Earlier outputs stay alive, so that each run gets other addresses.
  std::vector<TransformResult> others;
  while (stability.determinism && others.size() < repeats) {
    const TransformResult &other = others.emplace_back(transform.apply(input));
    if (other.module && !areAlike(output, *other.module))
      return invalid("it differs from run to run",
                     printModule(output) + "\n" + printModule(*other.module));
  }
  return std::nullopt;
}

std::unique_ptr<Transform> withStabilityChecks(StabilityChecks stability,
                                               std::unique_ptr<Transform> transform) {
  if (!stability.any())
    return transform;
  return std::make_unique<StabilityCheckedTransform>(stability, std::move(transform));
}

TransformFactory withStabilityChecks(StabilityChecks stability, TransformFactory factory) {
  return wrapTransforms(std::move(factory), [stability](std::unique_ptr<Transform> transform) {
    return withStabilityChecks(stability, std::move(transform));
  });
}

} // namespace assay
