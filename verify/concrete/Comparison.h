#pragma once

#include "interpreter/use/Trace.h"
#include "verify/Verdict.h"

namespace assay {

/// What running one use on both sides showed.
enum class Agreement : uint8_t {
  Agreed,
  /// No choice of the input and no rounding could remove the difference.
  Differs,
  /// Another choice of the input might match.
  RestsOnChoice,
  /// The difference is in something that has no exact answer, or that cannot be compared.
  Inexact,
  InputUndefined,
  InputOutOfFuel,
  OutputOutOfFuel,
  WithoutSemantics,
};

/// Where two traces part.
struct Difference {
  DifferenceKind kind = DifferenceKind::Value;
  uint32_t step = 0;
  /// A trace that has no such observation has ended by then.
  uint32_t observation = 0;
  /// Among the observation's values and then its objects. Absent if the sides do different things.
  std::optional<uint32_t> datum;
};

struct Comparison {
  Agreement agreement = Agreement::Agreed;
  /// If the sides neither agree nor differ, only its step is set: the one that showed nothing.
  Difference difference;
};

/// Compares the steps that the input gets through. A later step that is undefined does not excuse
/// them, because the calls before it are a use too.
Comparison compareTraces(const Trace &input, const Trace &output);

/// How many steps of the input's trace constrain the output.
uint32_t definedSteps(const Trace &input);

} // namespace assay
