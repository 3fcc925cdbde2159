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

void ResultBuilder::addForModule(const PartialVerdict &partial) {
  raiseTo(ofModule, partial);
  raiseTo(result, partial);
}

void ResultBuilder::addForFunction(llvm::StringRef name, const PartialVerdict &partial) {
  if (!hasFunction(name))
    return addForModule(partial);
  raiseTo(function(name), partial);
  raiseTo(result, partial);
}

void ResultBuilder::addForAll(const PartialVerdict &partial) {
  addForModule(partial);
  for (const FunctionResult &each : result.functions)
    addForFunction(each.name, partial);
}

} // namespace assay
