// Running error analysis, which tells a fault in inexact float code from a licensed rewrite.
//
// Each float gets a bound on its distance from what real numbers would give. A regrouping or an
// approximation keeps that real value, so two results that lie further apart than their bounds
// differ at every precision. A comparison or a conversion that no error within the bounds can tip
// loses its `Inexact` mark, and so taints nothing after it.
#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/Word.h"

namespace assay {

struct ErrorAnalysis {
  /// As `Model::floatTolerance`.
  double tolerance = 0;
  /// For the input of a check: arithmetic on or to a huge number, an infinity or a NaN has no
  /// bound, since rewrites that are licensed do not keep those.
  bool needsModerateValues = false;

  /// Sets the error of the result of an instruction that has just run, and may clear its mark.
  void bound(const core::Instruction &instruction, core::Word *frame) const;
};

/// The tolerance, or two units in the last place if the type is too coarse for it.
double toleranceAt(core::ScalarType type, double tolerance);

} // namespace assay
