#include "verify/concrete/Description.h"

#include "interpreter/use/UsePrinter.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

static const Observation *observationAt(const Trace &trace, const Difference &difference) {
  return difference.observation < trace.observations.size()
             ? &trace.observations[difference.observation]
             : nullptr;
}

static std::string describeSubject(const Sides &sides, const Use &use, const Trace &input,
                                   const Difference &difference) {
  std::string step = difference.step == 0 ? startUpName.str()
                                          : spell(use.calls[difference.step - 1], sides.interface);
  if (!difference.datum)
    return step;
  const Observation &observation = *observationAt(input, difference);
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
    return "calls " + spellName(observation->external->name) + spell(values, interface);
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

Witness describeDifference(const Sides &sides, const Use &use, const Trace &input,
                           const Trace &output, const Difference &difference) {
  Witness witness{.kind = difference.kind,
                  .use = spell(use, sides.interface),
                  .subject = describeSubject(sides, use, input, difference),
                  .before = describeSide(sides.input, sides.interface, input, difference),
                  .after = describeSide(sides.output, sides.interface, output, difference),
                  .beforeSite = findSite(sides.input, input, difference),
                  .afterSite = findSite(sides.output, output, difference)};
  if (const std::optional<ElementDifference> &element = difference.element) {
    witness.subject = llvm::formatv(
        "element [{0}] of {1}", llvm::make_range(element->indices.begin(), element->indices.end()),
        witness.subject);
    witness.before = spell(element->before);
    witness.after = spell(element->after);
  }
  return witness;
}

} // namespace assay
