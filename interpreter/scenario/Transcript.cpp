#include "interpreter/scenario/Transcript.h"

#include "interpreter/scenario/ScenarioPrinter.h"

namespace assay {

void printTranscript(llvm::raw_ostream &out, const Scenario &scenario, const Trace &trace,
                     const core::Program &program, const Interface &interface) {
  uint32_t step = 0;
  std::string details;
  const auto printStep = [&](const std::string &result) {
    out << (step == 0 ? startUpName.str() : spell(scenario.calls[step - 1], interface)) << result
        << '\n'
        << std::exchange(details, "");
  };

  std::vector<std::string> shown;
  for (const Observation &observation : trace.observations) {
    shown.resize(std::max<size_t>(shown.size(), observation.objectCount));
    for (const auto [index, object] : llvm::enumerate(trace.objects(observation)))
      if (std::string text = spell(object, interface); text != shown[index]) {
        details += "  " + spellObject(index + 1, interface) + " = " + text + '\n';
        shown[index] = std::move(text);
      }

    const llvm::ArrayRef<Datum> values = trace.values(observation);
    if (observation.external) {
      details += "  " + spellEvent(*observation.external, values, interface) + '\n';
      continue;
    }
    if (step > 0 || !details.empty() || scenario.calls.empty())
      printStep(values.empty() ? "" : " -> " + spellResults(values, interface));
    ++step;
  }
  if (trace.outcome.ending != Ending::Returned)
    printStep(" -> " + spell(trace.outcome, program));
}

} // namespace assay
