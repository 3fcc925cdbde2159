#pragma once

#include "interpreter/Model.h"
#include "triage/reduce/InterestingnessTest.h"

namespace assay {
class Semantics;
} // namespace assay

namespace assay::reduce {

struct SearchSetup {
  mlir::MLIRContext &context;
  const Semantics &semantics;
  const Model &model;
  InterestingnessTest &criterion;
  Latitude mostLatitude;
  /// Asked before anything that may crash or hang, with a key that is the same in every process.
  llvm::function_ref<bool(uint64_t key)> mayTry;
  llvm::function_ref<void(const Specimen &)> onSmaller;
};

/// Applies edits for as long as one gives a smaller module for which the criterion holds.
void search(const Specimen &start, const SearchSetup &setup);

} // namespace assay::reduce
