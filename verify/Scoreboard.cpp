#include "verify/Scoreboard.h"

namespace assay {

Ruling Ruling::wrong(Witness witness) {
  std::string reason =
      witness.subject + ": before, " + witness.before + "; after, " + witness.after;
  return {Verdict::Wrong, Cause::None, std::move(reason), std::move(witness)};
}

void Scoreboard::addFunction(llvm::StringRef name, bool changed) {
  positions[name] = result.functions.size();
  result.functions.push_back(
      {.name = name.str(), .verdict = Verdict::Proved, .changed = changed, .reason = ""});
}

void Scoreboard::ruleOnModule(const Ruling &ruling) {
  raiseTo(ofModule, ruling);
  raiseTo(result, ruling);
}

void Scoreboard::ruleOnFunction(llvm::StringRef name, const Ruling &ruling) {
  if (!hasFunction(name))
    return ruleOnModule(ruling);
  raiseTo(function(name), ruling);
  raiseTo(result, ruling);
}

void Scoreboard::ruleOnEverything(const Ruling &ruling) {
  ruleOnModule(ruling);
  for (const FunctionResult &each : result.functions)
    ruleOnFunction(each.name, ruling);
}

} // namespace assay
