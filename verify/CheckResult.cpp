#include "verify/CheckResult.h"

#include "mlir/IR/Operation.h"

namespace assay {

SourceSite SourceSite::of(mlir::Operation *op) {
  SourceSite site;
  if (!op)
    return site;
  site.opName = op->getName().getStringRef();
  if (const auto location = op->getLoc()->findInstanceOf<mlir::FileLineColRange>()) {
    site.file = location.getFilename().getValue();
    site.line = location.getStartLine();
    site.column = location.getStartColumn();
  }
  return site;
}

uint64_t RunCounts::total() const {
  return agreed + inputUndefined + inputOutOfFuel + outputOutOfFuel + withoutSemantics +
         inconclusive;
}

RunCounts &RunCounts::operator+=(const RunCounts &other) {
  agreed += other.agreed;
  inputUndefined += other.inputUndefined;
  inputOutOfFuel += other.inputOutOfFuel;
  outputOutOfFuel += other.outputOutOfFuel;
  withoutSemantics += other.withoutSemantics;
  inconclusive += other.inconclusive;
  return *this;
}

} // namespace assay
