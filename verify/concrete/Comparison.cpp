#include "verify/concrete/Comparison.h"

namespace assay {

using core::Marks;

uint32_t definedSteps(const Trace &input) {
  const Ending ending = input.outcome.ending;
  return input.finishedSteps + (ending == Ending::Trapped || ending == Ending::Diverged ? 1 : 0);
}

static bool refines(const Value &input, const Value &output) {
  if (input.isPoison() || output.isPoison())
    return input.isPoison();
  return input.type == output.type &&
         (input.bits == output.bits ||
          (input.type.isNaN(input.bits) && input.type.isNaN(output.bits)));
}

namespace {

class TraceComparer {
public:
  TraceComparer(const Trace &input, const Trace &output) : input(input), output(output) {}

  Comparison compare() &&;

private:
  /// Each returns whether the comparison can go on.
  bool compareObservation();
  bool compareData(llvm::ArrayRef<Datum> expected, llvm::ArrayRef<Datum> actual, uint32_t offset);
  void compareEndings();
  void outputEnded();

  void note(DifferenceKind kind, std::optional<uint32_t> datum = std::nullopt,
            Marks inputMarks = Marks::None, Marks outputMarks = Marks::None);
  void giveUp(Agreement reason) {
    if (result.agreement == Agreement::Agreed)
      result = {reason, {.step = step, .datum = std::nullopt}};
  }

  const Trace &input;
  const Trace &output;
  uint32_t position = 0;
  uint32_t step = 0;
  Comparison result;
};

} // namespace

void TraceComparer::note(DifferenceKind kind, std::optional<uint32_t> datum, Marks inputMarks,
                         Marks outputMarks) {
  // Another choice might make the input undefined at any point of this step, and excuse all of it.
  const auto rest = llvm::ArrayRef(input.observations).drop_front(position);
  const Observation *stepEnd = llvm::find_if(rest, std::mem_fn(&Observation::endsStep));
  inputMarks |= stepEnd == rest.end() ? input.pathMarks : stepEnd->pathMarks;
  outputMarks |= position < output.observations.size() ? output.observations[position].pathMarks
                                                       : output.pathMarks;

  Agreement agreement = Agreement::Differs;
  if (hasAny(inputMarks | outputMarks, Marks::Inexact))
    agreement = Agreement::Inexact;
  else if (hasAny(inputMarks, Marks::Chosen))
    agreement = Agreement::RestsOnChoice;
  // The firmest difference wins, and the first of those.
  if (result.agreement == Agreement::Agreed || agreement < result.agreement)
    result = {agreement, {kind, step, position, datum}};
}

bool TraceComparer::compareData(llvm::ArrayRef<Datum> expected, llvm::ArrayRef<Datum> actual,
                                uint32_t offset) {
  for (const auto [index, pair] : llvm::enumerate(llvm::zip(expected, actual))) {
    const Value &before = std::get<0>(pair).value;
    const Value &after = std::get<1>(pair).value;
    if (!refines(before, after))
      note(after.isPoison() ? DifferenceKind::MorePoison : DifferenceKind::Value, offset + index,
           before.marks, after.marks);
  }
  return result.agreement != Agreement::Differs;
}

bool TraceComparer::compareObservation() {
  if (position == output.observations.size()) {
    outputEnded();
    return false;
  }
  const Observation &expected = input.observations[position];
  const Observation &actual = output.observations[position];
  if (expected.endsStep() != actual.endsStep() ||
      (expected.external && expected.external->name != actual.external->name)) {
    note(DifferenceKind::Effects);
    return false;
  }
  if (expected.external && expected.external->signature != actual.external->signature) {
    note(DifferenceKind::Interface, std::nullopt, Marks::Inexact);
    return false;
  }
  return compareData(input.values(expected), output.values(actual), 0) &&
         compareData(input.objects(expected), output.objects(actual), expected.valueCount);
}

void TraceComparer::outputEnded() {
  switch (output.outcome.ending) {
  case Ending::Undefined:
    return note(DifferenceKind::NewUndefinedBehaviour);
  case Ending::Diverged:
    return note(DifferenceKind::EndlessLoop);
  case Ending::Trapped:
  case Ending::Returned:
    return note(DifferenceKind::Effects);
  case Ending::OutOfFuel:
  case Ending::OutOfMemory:
    return giveUp(Agreement::OutputOutOfFuel);
  case Ending::Unsupported:
    return giveUp(Agreement::WithoutSemantics);
  }
}

void TraceComparer::compareEndings() {
  switch (input.outcome.ending) {
  case Ending::Returned:
  // An endless loop constrains only what was observed before it.
  case Ending::Diverged:
    return;
  case Ending::Trapped:
    if (position < output.observations.size())
      note(DifferenceKind::Effects);
    else if (output.outcome.ending != Ending::Trapped)
      outputEnded();
    return;
  case Ending::Undefined:
    return giveUp(Agreement::InputUndefined);
  case Ending::OutOfFuel:
  case Ending::OutOfMemory:
    return giveUp(Agreement::InputOutOfFuel);
  case Ending::Unsupported:
    return giveUp(Agreement::WithoutSemantics);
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

Comparison compareTraces(const Trace &input, const Trace &output) {
  return TraceComparer(input, output).compare();
}

} // namespace assay
