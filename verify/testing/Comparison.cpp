#include "verify/testing/Comparison.h"

namespace assay {

using core::Taint;

uint32_t definedSteps(const Trace &input) {
  const bool endsEarly = input.outcome.endsProgram() || input.outcome.kind == OutcomeKind::Diverged;
  return input.finishedSteps + (endsEarly ? 1 : 0);
}

namespace {

class TraceComparer {
public:
  TraceComparer(const Trace &input, const Trace &output, FloatTolerance tolerance, Scan scan)
      : input(input), output(output), tolerance(tolerance), scan(scan) {}

  Comparison compare() &&;

private:
  /// The next four return whether the comparison can go on.
  bool compareObservation();
  bool compareData(llvm::ArrayRef<InterfaceValue> expected, llvm::ArrayRef<InterfaceValue> actual,
                   uint32_t offset);
  bool compareArray(const InterfaceValue &expected, const InterfaceValue &actual, uint32_t datum);
  bool compareMemRef(const InterfaceValue &expected, const InterfaceValue &actual, uint32_t datum);
  void compareHandedOver(const InterfaceValue &expected, const InterfaceValue &actual,
                         uint32_t datum);
  void compareEndings();
  void outputEnded();
  bool isAtOpaqueOp(const Trace &trace) const {
    return position < trace.observations.size() && trace.observations[position].isOpaqueOp();
  }

  /// `taint` is that of anything else that the difference depends on.
  void noteValue(uint32_t datum, const Value &before, const Value &after,
                 Taint taint = Taint::None);
  void noteElements(uint32_t datum, const ElementComparison &elements, Taint taint = Taint::None);
  void note(DifferenceKind kind, Taint taint = Taint::None) {
    note({.kind = kind, .datum = std::nullopt}, Uncertainty::None, taint);
  }
  /// `uncertainty` is that of the differing values alone.
  void note(Difference difference, Uncertainty uncertainty, Taint taint);
  void giveUp(RunVerdict reason, const Outcome &outcome = {}) {
    if (result.agrees())
      result = {
          reason, {.step = step, .datum = std::nullopt}, outcome.detail == Outcome::Detail::Opaque};
  }

  const Trace &input;
  const Trace &output;
  FloatTolerance tolerance;
  Scan scan;
  uint32_t position = 0;
  uint32_t step = 0;
  Comparison result;
};

} // namespace

static RunVerdict verdictGiven(Uncertainty uncertainty) {
  switch (uncertainty) {
  case Uncertainty::None:
    return RunVerdict::Differs;
  case Uncertainty::Choice:
    return RunVerdict::RestsOnChoice;
  case Uncertainty::LostPrecision:
    return RunVerdict::LosesPrecision;
  case Uncertainty::Rounding:
    return RunVerdict::Inexact;
  case Uncertainty::Unmodelled:
    return RunVerdict::Unmodelled;
  case Uncertainty::WithinTolerance:
    return RunVerdict::WithinTolerance;
  }
  llvm_unreachable("every uncertainty is listed");
}

void TraceComparer::note(Difference difference, Uncertainty uncertainty, Taint taint) {
  // What an opaque op sees may not matter to it. But it may have kept a buffer that the program
  // made, and that only the output has freed.
  const bool isFreed = difference.datum && difference.kind == DifferenceKind::MorePoison &&
                       !difference.elements.difference &&
                       difference.datum >= input.observations[position].valueCount &&
                       input.data[input.observations[position].first + *difference.datum].view;
  if ((isAtOpaqueOp(input) || isAtOpaqueOp(output)) && !isFreed)
    taint |= core::opaqueTaint;
  // Another choice might make the input undefined at any point of this step, and excuse all of it.
  const auto rest = llvm::ArrayRef(input.observations).drop_front(position);
  const Observation *stepEnd = llvm::find_if(rest, std::mem_fn(&Observation::endsStep));
  const Taint inputTaint = taint | (stepEnd == rest.end() ? input.pathTaint : stepEnd->pathTaint);
  const Taint outputTaint = position < output.observations.size()
                                ? output.observations[position].pathTaint
                                : output.pathTaint;
  uncertainty = std::max(uncertainty, uncertaintyOf(inputTaint, outputTaint));
  result.isRounded |= uncertainty == Uncertainty::Rounding || difference.elements.isRounded;

  // The most certain difference wins, and among equals the first.
  const RunVerdict verdict = verdictGiven(uncertainty);
  if (result.verdict != RunVerdict::Agreed &&
      (verdict >= result.verdict || verdict == RunVerdict::WithinTolerance))
    return;
  difference.step = step;
  difference.observation = position;
  difference.taint |= inputTaint | outputTaint;
  result = {verdict, std::move(difference), /*metOpaqueOp=*/false, result.isRounded};
}

static Difference differenceOf(uint32_t datum, const Value &before, const Value &after) {
  return {.kind = after.isPoison() ? DifferenceKind::MorePoison : DifferenceKind::Value,
          .datum = datum,
          .taint = before.taint | after.taint,
          .isOfFloats = before.type.isFloat()};
}

void TraceComparer::noteValue(uint32_t datum, const Value &before, const Value &after,
                              Taint taint) {
  note(differenceOf(datum, before, after), tolerance.uncertaintyOf(before, after), taint);
}

void TraceComparer::noteElements(uint32_t datum, const ElementComparison &elements, Taint taint) {
  const ElementDifference &element = *elements.difference;
  Difference difference = differenceOf(datum, element.before, element.after);
  difference.elements = elements;
  note(std::move(difference), element.uncertainty, taint);
}

static std::optional<llvm::ArrayRef<int64_t>> sizesOf(const InterfaceValue &datum) {
  return datum.view ? std::optional(llvm::ArrayRef(datum.view->layout.sizes)) : std::nullopt;
}

static bool isPartlyHidden(const InterfaceValue &object) {
  return object.view && object.view->isPartlyHidden;
}

bool TraceComparer::compareArray(const InterfaceValue &expected, const InterfaceValue &actual,
                                 uint32_t datum) {
  const Value &before = expected.value;
  const Value &after = actual.value;
  if (before.isPoison() || (expected.view && expected.view->isWhollyPoison))
    return true;
  const Taint uncertainty =
      isPartlyHidden(expected) || isPartlyHidden(actual) ? core::aliasedTaint : Taint::None;
  if (after.isPoison() || before.type != after.type || sizesOf(expected) != sizesOf(actual)) {
    noteValue(datum, before, after, uncertainty);
    return false;
  }
  const ElementComparison elements =
      compareArrays(before, after, sizesOf(expected), tolerance, scan);
  if (elements.difference)
    noteElements(datum, elements, uncertainty);
  if (!elements.isComplete)
    giveUp(RunVerdict::TooLarge);
  return true;
}

static bool leadToSamePositions(const View &lhs, const View &rhs) {
  const auto start = [](const View &view) { return view.layout.base + view.layout.offset; };
  const auto hasSameStride = [&](size_t dim) {
    return lhs.layout.sizes[dim] == 1 || lhs.layout.strides[dim] == rhs.layout.strides[dim];
  };
  return llvm::is_contained(lhs.layout.sizes, 0) ||
         (start(lhs) == start(rhs) &&
          llvm::all_of(llvm::seq(lhs.layout.sizes.size()), hasSameStride));
}

// A memref's contents are compared as part of its buffer, as long as the sides point at the same
// place. Where they do not, the environment cannot treat them alike afterwards.
bool TraceComparer::compareMemRef(const InterfaceValue &expected, const InterfaceValue &actual,
                                  uint32_t datum) {
  const Value &before = expected.value;
  const Value &after = actual.value;
  if (before.isPoison() || after.isPoison() || before.bits.isZero() || after.bits.isZero()) {
    if (!refines(before, after))
      noteValue(datum, before, after);
    return true;
  }
  if (sizesOf(expected) != sizesOf(actual)) {
    noteValue(datum, before, after);
    return false;
  }
  const InterfaceValue &buffer =
      input.objects(input.observations[position])[before.bits.getZExtValue() - 1];
  const InterfaceValue &other =
      output.objects(output.observations[position])[after.bits.getZExtValue() - 1];
  const bool isSamePlace =
      before.bits == after.bits && leadToSamePositions(*expected.view, *actual.view);
  const bool isHidden = isPartlyHidden(buffer) || isPartlyHidden(other);
  if (isSamePlace && !isHidden)
    return true;

  if (!buffer.value.isPoison())
    if (const ElementComparison elements =
            compareViews(buffer.value, *expected.view, other.value, *actual.view, tolerance, scan);
        elements.difference)
      noteElements(datum, elements);
  if (isSamePlace && isPartlyHidden(buffer) == isPartlyHidden(other))
    return true;
  const bool showsAliasing =
      !isHidden && !buffer.value.isPoison() && !llvm::is_contained(*sizesOf(expected), 0);
  noteValue(datum, before, after, showsAliasing ? Taint::None : core::aliasedTaint);
  return false;
}

void TraceComparer::compareHandedOver(const InterfaceValue &expected, const InterfaceValue &actual,
                                      uint32_t datum) {
  const Value &before = expected.value;
  const Value &after = actual.value;
  if (before.isPoison())
    return;
  if (after.isPoison() || sizesOf(expected) != sizesOf(actual) ||
      (actual.view->isUnowned && !expected.view->isUnowned))
    return noteValue(datum, before, after);
  const ElementComparison elements =
      compareViews(before, *expected.view, after, *actual.view, tolerance, scan);
  if (elements.difference)
    noteElements(datum, elements);
  if (!elements.isComplete)
    giveUp(RunVerdict::TooLarge);
}

bool TraceComparer::compareData(llvm::ArrayRef<InterfaceValue> expected,
                                llvm::ArrayRef<InterfaceValue> actual, uint32_t offset) {
  for (const auto [index, pair] : llvm::enumerate(llvm::zip(expected, actual))) {
    const auto &[before, after] = pair;
    if (before.form == InterfaceValue::Form::NewObject) {
      compareHandedOver(before, after, offset + index);
    } else if (before.value.type.isArray()) {
      if (!compareArray(before, after, offset + index))
        return false;
    } else if (before.view && after.view) {
      if (!compareMemRef(before, after, offset + index))
        return false;
    } else if (!refines(before.value, after.value)) {
      noteValue(offset + index, before.value, after.value);
    }
  }
  return result.verdict != RunVerdict::Differs;
}

bool TraceComparer::compareObservation() {
  if (position == output.observations.size()) {
    outputEnded();
    return false;
  }
  const Observation &expected = input.observations[position];
  const Observation &actual = output.observations[position];
  if (expected.endsStep() != actual.endsStep() ||
      (expected.external && (expected.external->name != actual.external->name ||
                             expected.external->isPrint != actual.external->isPrint)) ||
      expected.endsCallback() != actual.endsCallback()) {
    note(DifferenceKind::Effects);
    return false;
  }
  if (expected.external && expected.external->signature != actual.external->signature) {
    note(DifferenceKind::Interface, core::opaqueTaint);
    return false;
  }
  return compareData(input.values(expected), output.values(actual), 0) &&
         compareData(input.objects(expected), output.objects(actual), expected.valueCount);
}

void TraceComparer::outputEnded() {
  // An opaque op that is still to come may be what ends the input in the same way.
  const auto rest = llvm::ArrayRef(input.observations)
                        .drop_front(position)
                        .take_until(std::mem_fn(&Observation::endsStep));
  const Taint taint =
      llvm::any_of(rest, std::mem_fn(&Observation::isOpaqueOp)) ? core::opaqueTaint : Taint::None;
  switch (output.outcome.kind) {
  case OutcomeKind::Undefined:
    if (output.outcome.detail == Outcome::Detail::Excluded)
      return giveUp(RunVerdict::OutputExcluded);
    return note(DifferenceKind::NewUndefinedBehaviour, taint);
  case OutcomeKind::Diverged:
    return note(DifferenceKind::EndlessLoop, taint);
  case OutcomeKind::Trapped:
  case OutcomeKind::Exited:
  case OutcomeKind::Returned:
    return note(DifferenceKind::Effects, taint);
  case OutcomeKind::OutOfFuel:
  case OutcomeKind::OutOfMemory:
    return giveUp(RunVerdict::OutputOutOfFuel);
  case OutcomeKind::Unsupported:
    return giveUp(RunVerdict::WithoutSemantics, output.outcome);
  }
}

void TraceComparer::compareEndings() {
  switch (input.outcome.kind) {
  case OutcomeKind::Returned:
  // The output has made the same call, so it has exited too.
  case OutcomeKind::Exited:
  // An endless loop constrains only what was observed before it.
  case OutcomeKind::Diverged:
    return;
  case OutcomeKind::Trapped:
    if (position < output.observations.size())
      note(DifferenceKind::Effects);
    else if (output.outcome.kind != OutcomeKind::Trapped)
      outputEnded();
    return;
  case OutcomeKind::Undefined:
    return giveUp(RunVerdict::InputUndefined);
  case OutcomeKind::OutOfFuel:
  case OutcomeKind::OutOfMemory:
    return giveUp(RunVerdict::InputOutOfFuel);
  case OutcomeKind::Unsupported:
    return giveUp(RunVerdict::WithoutSemantics, input.outcome);
  }
}

Comparison TraceComparer::compare() && {
  const uint32_t steps = definedSteps(input);
  for (; position < input.observations.size() && step < steps; ++position) {
    if (!compareObservation())
      return result;
    step += input.observations[position].endsStep();
  }
  compareEndings();
  return result;
}

Comparison compareTraces(const Trace &input, const Trace &output, FloatTolerance tolerance,
                         Scan scan) {
  Comparison result = TraceComparer(input, output, tolerance, scan).compare();
  // A run on the stand-ins of an opaque op can show a difference, but vouches for nothing.
  const auto opaque = llvm::find_if(input.observations, std::mem_fn(&Observation::isOpaqueOp));
  if (opaque == input.observations.end() ||
      llvm::is_contained({RunVerdict::Differs, RunVerdict::Unmodelled, RunVerdict::RestsOnChoice},
                         result.verdict))
    return result;
  const auto step = static_cast<uint32_t>(
      std::count_if(input.observations.begin(), opaque, std::mem_fn(&Observation::endsStep)));
  if (!result.agrees() && result.difference.step < step)
    return result;
  return {
      RunVerdict::WithoutSemantics, {.step = step, .datum = std::nullopt}, /*metOpaqueOp=*/true};
}

} // namespace assay
