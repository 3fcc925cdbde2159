#pragma once

#include "interpreter/scenario/Trace.h"
#include "verify/Verdict.h"
#include "verify/testing/Refinement.h"

namespace assay {

/// What running one use on both sides showed.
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
  /// The output alone broke a rule that is only the input's to keep. See `Opcode::ExcludedIf`.
  OutputExcluded,
  /// Constants that are not the same one had too many elements to go through.
  TooLarge,
};

/// Where two traces part.
struct Difference {
  DifferenceKind kind = DifferenceKind::Value;
  uint32_t step = 0;
  /// A trace that has no such observation has ended by then.
  uint32_t observation = 0;
  /// Among the observation's values and then its objects. Absent if the sides do different things.
  std::optional<uint32_t> datum;
  /// Has a difference if the datum is shaped, and the same but for elements.
  ElementComparison elements = {};
  /// Of the two values, and of what steered the runs.
  core::Taint taint = core::Taint::None;
  bool isOfFloats = false;
};

struct Comparison {
  RunVerdict verdict = RunVerdict::Agreed;
  /// If the sides neither agree nor differ, only its step is set: the one that showed nothing.
  Difference difference;
  /// For `WithoutSemantics`: the run stopped at an op that the prover can go past.
  bool metOpaqueOp = false;
  /// Some difference is in doubt for a reason that an error analysis might settle.
  bool isRounded = false;

  bool agrees() const {
    return verdict == RunVerdict::Agreed || verdict == RunVerdict::WithinTolerance;
  }
};

/// Compares the steps that the input gets through. A later step that is undefined does not excuse
/// them, because the calls before it are a use too.
Comparison compareTraces(const Trace &input, const Trace &output, FloatTolerance tolerance,
                         Scan scan = Scan::UntilFault);

/// How many steps of the input's trace constrain the output.
uint32_t definedSteps(const Trace &input);

} // namespace assay
