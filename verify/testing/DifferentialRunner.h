#pragma once

#include "interpreter/scenario/Runner.h"
#include "verify/CheckOptions.h"
#include "verify/PartialVerdict.h"
#include "verify/Sides.h"
#include "verify/testing/Comparison.h"

#include <chrono>

namespace assay {

/// What the output may spend on a scenario for which the input needed `inputFuel`.
Limits limitsOfOutput(const Limits &inputLimits, uint64_t inputFuel);

/// A replayed witness or model gets this many times the fuel of a sampled scenario.
constexpr uint64_t replayFuelFactor = 256;

/// The nominal time of one interpreted instruction, which a `WorkMeter` is charged.
constexpr std::chrono::nanoseconds timeOfInstruction(60);

/// Tells a `WorkMeter` of the run that has just ended.
void chargeForLastRun(const Runner &runner);

/// Differential testing of one scenario: interprets it on both sides and compares the traces. Where
/// a difference may be due to a choice or to rounding, it reruns with the input's other choices or
/// with error bounds. Every `wrong` verdict about behaviour comes from here.
class DifferentialRunner {
public:
  DifferentialRunner(const Sides &sides, const CheckOptions &options);

  uint64_t fuel() const { return inputLimits.fuel; }
  void setFuel(uint64_t fuel) { inputLimits.fuel = fuel; }
  /// The fuel of all runs in the last comparison. A run with error bounds counts several times.
  uint64_t fuelSpent() const { return spent; }

  Comparison compare(const Scenario &scenario);
  /// Lets `inputSource` complete the scenario as the input runs. See `Runner::record`.
  Comparison compare(Scenario &scenario, InputSource &inputSource);

  const Trace &runInputOnly(Scenario &scenario, InputSource &inputSource);

  /// If the input was undefined after an external call in the last comparison, makes that call end
  /// the program and returns true. What came before the call then counts.
  bool exitAtLastCall(Scenario &scenario) const;

  /// Turns the difference that the last comparison found into a witness.
  Witness describe(const Scenario &scenario);
  /// Why the last comparison, in which the sides neither agreed nor differed, was inconclusive.
  Limitation explain(const Comparison &comparison, const Scenario &scenario) const;

  /// Names the first opaque op that the last runs went past, among these observations.
  Limitation nameOpaqueOp(size_t first = 0, size_t count = SIZE_MAX) const;

  void startProfiling();
  const Trace &lastTrace(Side side) const {
    return (side == Side::Input ? input : output).lastTrace();
  }
  uint64_t inputFuelSpent() const { return input.fuelSpent(); }
  /// The choices that the output made in the last comparison.
  llvm::ArrayRef<Choice> outputChoices() const { return output.choices().made(); }
  /// How many steps the input finished in the last comparison, with its default choices.
  uint32_t finishedSteps() const { return defaultSteps; }
  /// Whether the last scenario named an object that the input did not share.
  bool missedObject() const { return input.lastTrace().missedObject; }

private:
  /// The limits for the scenario that the input has just run.
  Limits outputLimits() const {
    return limitsOfOutput({std::min(inputLimits.fuel, mostSpareFuel), inputLimits.memoryBytes},
                          input.fuelSpent());
  }
  Comparison compareWithOutput(const Trace &inputTrace, const Scenario &scenario);
  Comparison compareAgainst(const Trace &inputTrace, const Scenario &scenario);
  void beginScenario();
  void charge(const Runner &runner);
  /// Whether the runs from now on have an `ErrorAnalysis`.
  void boundErrors(bool isOn);
  Limitation explainUnmodelled(const Difference &difference, const std::string &when) const;
  Comparison searchInputChoices(const Scenario &scenario, const Trace &outputTrace,
                                Comparison first);

  const Sides &sides;
  Limits inputLimits;
  /// Caps the fuel that the output gets on top of its multiple of the input's.
  uint64_t mostSpareFuel;
  FloatTolerance tolerance;
  Runner input;
  Runner output;
  uint64_t spent = 0;
  uint32_t defaultSteps = 0;
  /// The last traces are not those of the input's default choices.
  bool hasVariedChoices = false;
};

} // namespace assay
