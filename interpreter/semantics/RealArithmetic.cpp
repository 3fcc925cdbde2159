#include "interpreter/semantics/RealArithmetic.h"

namespace assay {

bool computesOnReals(mlir::Operation *, const Model &model) {
  return model.assumes(Assumption::RealArithmetic) && !model.onlyReductionsAreReal;
}

} // namespace assay
