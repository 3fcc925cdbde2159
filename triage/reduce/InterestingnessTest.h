#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace assay {

/// A module as it would be saved, and the witness's use if it is miscompiled.
struct Specimen {
  std::string module;
  std::string scenario = {};
};

/// How far a candidate may stray from the failure at hand. A reduction goes through these in order.
enum class Latitude : uint8_t {
  SameWitness,
  /// Other values and calls may show the same failure.
  AnyWitness,
  /// The same culprit may show in a plainer way, such as a wrong value for a wrong branch.
  AnySymptom,
};

struct ParsedText {
  mlir::ModuleOp module;
  llvm::StringRef text;
};

/// Says which candidates are still worth keeping.
class InterestingnessTest {
public:
  virtual ~InterestingnessTest() = default;

  /// `module` is `candidate.module`, parsed and verified. If it holds, the candidate is kept, with
  /// the witness that this leaves in it.
  virtual bool holds(mlir::ModuleOp module, Specimen &candidate, Latitude latitude) = 0;

  /// More than one if it is cheaper to look at several candidates at once.
  virtual size_t batchSize() const { return 1; }
  /// Hears of the candidates that come next for as long as it holds for none.
  virtual void foresee(llvm::ArrayRef<ParsedText> /*candidates*/) {}
};

} // namespace assay
