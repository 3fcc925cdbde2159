#pragma once

#include "interpreter/scenario/Runner.h"
#include "verify/CheckOptions.h"
#include "verify/CheckResult.h"
#include "verify/Sides.h"
#include "verify/testing/Comparison.h"

#include <chrono>

namespace assay {

/// What the output may spend on a use for which the input needed `inputFuel`.
Limits limitsOfOutput(const Limits &inputLimits, uint64_t inputFuel);

/// A use that is asked for gets so many times the fuel of one that is sampled.
constexpr uint64_t replayFuelFactor = 256;

constexpr std::chrono::nanoseconds usualTimeOfStep(60);

/// Tells a `WorkMeter` of the run that has just ended.
void chargeForLastRun(const Runner &runner);

/// Runs uses on both sides and says what they show. Every `wrong` comes from here.
class DifferentialRunner {
public:
  DifferentialRunner(const Sides &sides, const CheckOptions &options);

  uint64_t fuel() const { return inputLimits.fuel; }
  void setFuel(uint64_t fuel) { inputLimits.fuel = fuel; }
  /// By all the runs of the last use judged. One that bounds errors counts several times.
  uint64_t fuelSpent() const { return spent; }

  Comparison compare(const Scenario &scenario);
  /// Lets `inputSource` complete the use as the input runs. See `Runner::improvise`.
  Comparison compare(Scenario &scenario, InputSource &inputSource);

  /// Runs the input alone.
  const Trace &runInputOnly(Scenario &scenario, InputSource &inputSource);

  /// Puts into words the difference that the last use judged showed.
  Witness describe(const Scenario &scenario);
  /// Why the last use judged, on which the sides neither agreed nor differed, showed nothing.
  Limitation explain(const Comparison &comparison, const Scenario &scenario) const;

  void startProfiling();
  const Trace &lastTrace(Side side) const {
    return (side == Side::Input ? input : output).lastTrace();
  }
  uint64_t inputFuelSpent() const { return input.fuelSpent(); }
  /// The choices that the output made in the last use judged.
  llvm::ArrayRef<Choice> outputChoices() const { return output.choices().made(); }
  /// How many steps the input finished in the last use judged, with its default choices.
  uint32_t finishedSteps() const { return defaultSteps; }
  /// Whether the last use judged named an object that the input did not share.
  bool missedObject() const { return input.lastTrace().missedObject; }

private:
  /// For the use that the input has just run.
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
  /// What the output may need beyond its share, however much the input is allowed.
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
