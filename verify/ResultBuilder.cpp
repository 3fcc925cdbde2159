#include "verify/ResultBuilder.h"

namespace assay {

PartialVerdict PartialVerdict::wrong(Witness witness) {
  std::string reason =
      witness.subject + ": before, " + witness.before + "; after, " + witness.after;
  return {Verdict::Wrong, Cause::None, std::move(reason), std::move(witness)};
}

void ResultBuilder::addFunction(llvm::StringRef name, bool changed) {
  positions[name] = result.functions.size();
  result.functions.push_back(
      {.name = name.str(), .verdict = Verdict::Proved, .changed = changed, .reason = ""});
}

void ResultBuilder::ruleOnModule(const PartialVerdict &partial) {
  raiseTo(ofModule, partial);
  raiseTo(result, partial);
}

void ResultBuilder::ruleOnFunction(llvm::StringRef name, const PartialVerdict &partial) {
  if (!hasFunction(name))
    return ruleOnModule(partial);
  raiseTo(function(name), partial);
  raiseTo(result, partial);
}

void ResultBuilder::ruleOnEverything(const PartialVerdict &partial) {
  ruleOnModule(partial);
  for (const FunctionResult &each : result.functions)
    ruleOnFunction(each.name, partial);
}

} // namespace assay
