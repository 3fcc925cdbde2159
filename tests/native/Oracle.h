// Checks the interpreter against machine code from MLIR's and LLVM's own lowerings.
#pragma once

#include "interpreter/Limits.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/native/Pipeline.h"

#include <map>

namespace assay::native {

struct OracleOptions {
  uint64_t seed = 0;
  unsigned sampledUses = 8;
  /// If not empty, it runs in place of those.
  std::string givenScenario;
  unsigned mostCalls = 3;
  /// Native code recurses on the real stack, so the interpreter must give up first.
  Limits limits = {.fuel = 200'000, .memoryBytes = uint64_t{1} << 20};
  /// As in `Expectation`. It suits only modules in which no error can grow.
  std::optional<uint64_t> tolerance;
  /// Called with each scenario before native code runs it, which may kill the process.
  std::function<void(const std::string &scenario)> beforeRun;
};

struct Disagreement {
  /// As `assay run --call` takes it.
  std::string scenario;
  std::string difference;
};

struct OracleResult {
  uint64_t comparedRuns = 0;
  uint64_t comparedValues = 0;
  /// The runs in which no call could be compared, by reason.
  std::map<llvm::StringRef, uint64_t> skippedRuns;
  WorkaroundNames workarounds;
  std::optional<Disagreement> disagreement;
};

class Oracle {
public:
  /// Loads the dialects that it needs. `context` and `semantics` must outlive it.
  Oracle(mlir::MLIRContext &context, const Semantics &semantics,
         std::vector<Workaround> chosen = workarounds())
      : semantics(semantics), pipeline(context, std::move(chosen)) {}

  /// Runs sampled scenarios of every function, private ones too, both ways, up to the first
  /// disagreement. Fails if the module cannot be compiled.
  llvm::Expected<OracleResult> compare(mlir::ModuleOp module, const OracleOptions &options) const;

private:
  const Semantics &semantics;
  Pipeline pipeline;
};

} // namespace assay::native
