#include "verify/testing/Description.h"

#include "interpreter/scenario/ScenarioPrinter.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

static const Observation *observationAt(const Trace &trace, const Difference &difference) {
  return difference.observation < trace.observations.size()
             ? &trace.observations[difference.observation]
             : nullptr;
}

std::string abbreviate(std::string text) {
  constexpr size_t longest = 100;
  const size_t cut = text.size() > longest ? text.rfind(", ", longest) : std::string::npos;
  if (cut == std::string::npos)
    return text;
  text.resize(cut);
  std::string closers;
  for (const char c : text)
    if (c == '(' || c == '[')
      closers.insert(0, c == '(' ? ")" : "]");
    else if (closers.starts_with(c))
      closers.erase(0, 1);
  return text + ", ..." + closers;
}

static std::string describeExtent(const ElementComparison &elements) {
  const DifferingElements &extent = elements.extent;
  llvm::SmallVector<std::string> ranges;
  for (const auto [low, high] : llvm::zip_equal(extent.lowest, extent.highest))
    ranges.push_back(std::to_string(low) + (low == high ? "" : ".." + std::to_string(high)));
  const bool isPlural = extent.total.value_or(extent.count) != 1;
  return llvm::formatv(
      "{0}{1:N}{2} element{3} differ{4} [{5}]", elements.isComplete ? "" : "at least ",
      extent.count, extent.total ? llvm::formatv(" of {0:N}", *extent.total).str() : "",
      isPlural ? "s" : "", extent.count == 1 ? "s, at" : ", within", llvm::join(ranges, ", "));
}

static std::string describeSubject(const Sides &sides, const Scenario &scenario, const Trace &input,
                                   const Difference &difference) {
  std::string step = difference.step == 0
                         ? startUpName.str()
                         : abbreviate(spell(scenario.calls[difference.step - 1], sides.interface));
  if (!difference.datum)
    return step;
  const Observation &observation = *observationAt(input, difference);
  if (observation.external && observation.external->isPrint)
    return "a value printed in " + step;
  const std::string call =
      observation.external ? "the call to " + spellName(observation.external->name) + " in " : "";
  if (*difference.datum < observation.valueCount)
    return (observation.external ? "argument " : "result ") + std::to_string(*difference.datum) +
           " of " + call + step;
  const Handle handle = *difference.datum - observation.valueCount + 1;
  return (handle <= sides.interface.publicGlobals.size() ? "global " : "object ") +
         spellObject(handle, sides.interface) + (observation.external ? " at " : " after ") + call +
         step;
}

static std::string describeSide(const core::Program &program, const Interface &interface,
                                const Trace &trace, const Difference &difference) {
  const Observation *observation = observationAt(trace, difference);
  if (!observation)
    return spell(trace.outcome, program);
  if (difference.datum)
    return spell(trace.data[observation->first + *difference.datum], interface);
  const llvm::ArrayRef<Datum> values = trace.values(*observation);
  if (observation->external)
    return spellEvent(*observation->external, values, interface);
  return values.empty() ? "returns" : "returns " + spellResults(values, interface);
}

/// For a differing result or argument, the op that made it says more than the one that hands it
/// out.
static SourceSite findSite(const core::Program &program, const Trace &trace,
                           const Difference &difference) {
  const Observation *observation = observationAt(trace, difference);
  const core::SiteId site = observation ? observation->site : trace.outcome.site;
  if (site == Observation::nowhere)
    return {};
  mlir::Operation *op = program.sites[site].op;
  if (difference.datum && *difference.datum < observation->valueCount &&
      op->getNumOperands() >= observation->valueCount) {
    const mlir::Value value =
        op->getOperands().take_back(observation->valueCount)[*difference.datum];
    if (mlir::Operation *definition = value.getDefiningOp();
        definition && !SourceSite::of(definition).file.empty())
      op = definition;
  }
  return SourceSite::of(op);
}

Witness describeDifference(const Sides &sides, const Scenario &scenario, const Trace &input,
                           const Trace &output, const Difference &difference) {
  Witness witness{
      .kind = difference.kind,
      .scenario = spell(scenario, sides.interface),
      .subject = describeSubject(sides, scenario, input, difference),
      .before = abbreviate(describeSide(sides.input, sides.interface, input, difference)),
      .after = abbreviate(describeSide(sides.output, sides.interface, output, difference)),
      .beforeSite = findSite(sides.input, input, difference),
      .afterSite = findSite(sides.output, output, difference)};
  if (const std::optional<ElementDifference> &element = difference.elements.difference) {
    witness.subject = llvm::formatv(
        "element [{0}] of {1}", llvm::make_range(element->indices.begin(), element->indices.end()),
        witness.subject);
    witness.before = spell(element->before);
    witness.after = spell(element->after);
    witness.elements = describeExtent(difference.elements);
  }
  return witness;
}

} // namespace assay
