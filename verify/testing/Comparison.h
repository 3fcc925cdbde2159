#pragma once

#include "interpreter/scenario/Trace.h"
#include "verify/Verdict.h"
#include "verify/testing/Refinement.h"

namespace assay {

/// The outcome of running one scenario on both sides.
enum class RunVerdict : uint8_t {
  Agreed,
  /// No choice of the input and no rounding could remove the difference.
  Differs,
  /// Another choice of the input might match.
  RestsOnChoice,
  /// Floats without an exact answer differ by far more than the input's rounding explains.
  LosesPrecision,
  /// Floats without an exact answer differ beyond the tolerance, but rounding might explain that.
  Inexact,
  /// The difference rests on something that has no semantics, or that cannot be compared.
  Unmodelled,
  /// Floats without an exact answer differ, but by no more than they may.
  WithinTolerance,
  InputUndefined,
  InputOutOfFuel,
  OutputOutOfFuel,
  WithoutSemantics,
  /// The output alone broke a rule that only the input must keep, such as that affine expressions
  /// do not overflow. See `Opcode::ExcludedIf`.
  OutputExcluded,
  /// Two arrays, such as different constants, had too many elements to compare.
  TooLarge,
};

/// The point at which two traces differ.
struct Difference {
  DifferenceKind kind = DifferenceKind::Value;
  /// A *step* is start-up (0) or the `n`th call of the scenario (`n`).
  uint32_t step = 0;
  /// An index into the observations. A trace that has no such observation has ended by then.
  uint32_t observation = 0;
  /// An index into the observation's values and then its objects. Absent if the sides make
  /// different observations.
  std::optional<uint32_t> datum;
  /// Set if the datum is shaped, and differs only in its elements.
  ElementComparison elements = {};
  /// The taint of the two values, and of the conditions that steered the runs.
  core::Taint taint = core::Taint::None;
  bool isOfFloats = false;
};

/// The result of `compareTraces`.
struct Comparison {
  RunVerdict verdict = RunVerdict::Agreed;
  /// If a run stopped early or an array was too large, only `step` is set, to the step in question.
  Difference difference;
  /// For `WithoutSemantics`: the run stopped at an op that the prover can go past.
  bool metOpaqueOp = false;
  /// Some difference may be due to rounding, which an error analysis might settle.
  bool isRounded = false;

  bool agrees() const {
    return verdict == RunVerdict::Agreed || verdict == RunVerdict::WithinTolerance;
  }
};

/// Checks that the output's trace refines the input's, over the steps that the input finishes.
/// Undefined behaviour in a later step does not excuse those, because the calls before it are a
/// scenario too.
Comparison compareTraces(const Trace &input, const Trace &output, FloatTolerance tolerance,
                         Scan scan = Scan::UntilFault);

/// How many steps of the input's trace constrain the output.
uint32_t definedSteps(const Trace &input);

} // namespace assay
