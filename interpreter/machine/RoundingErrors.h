// Running error analysis, which tells a fault in inexact float code from a rewrite that fast-math
// flags allow.
//
// Each float gets a bound on its distance from what real numbers would give. Reassociation and
// approximation keep that real value, so two results that lie further apart than their bounds
// differ at every precision. A comparison or a conversion whose result is the same for every error
// within the bounds loses its `Inexact` taint.
#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/Word.h"

namespace assay {

struct ErrorAnalysis {
  /// As `Model::floatTolerance`.
  double tolerance = 0;
  /// Set for the input of a check. Arithmetic on or to a huge number, an infinity or a NaN then has
  /// no bound, since fast-math rewrites do not preserve such values.
  bool needsModerateValues = false;

  /// Sets the error of the result of an instruction that has just run, and may clear its taint.
  void bound(const core::Instruction &instruction, core::Word *frame) const;
};

/// The tolerance, or two units in the last place if the type is too coarse for it.
double toleranceAt(core::ScalarType type, double tolerance);

} // namespace assay
