#include "verify/Scoreboard.h"

namespace assay {

Ruling Ruling::wrong(Witness witness) {
  std::string reason =
      witness.subject + ": before, " + witness.before + "; after, " + witness.after;
  return {Verdict::Wrong, std::move(reason), std::move(witness)};
}

void Scoreboard::addFunction(llvm::StringRef name, bool changed) {
  positions[name] = result.functions.size();
  result.functions.push_back(
      {.name = name.str(), .verdict = Verdict::Proved, .changed = changed, .reason = ""});
}

void Scoreboard::ruleOnModule(const Ruling &ruling) {
  if (ruling.verdict > ofModule.verdict)
    ofModule = ruling;
  raiseCase(ruling);
}

void Scoreboard::raiseCase(const Ruling &ruling) {
  if (ruling.verdict <= result.verdict)
    return;
  result.verdict = ruling.verdict;
  result.reason = ruling.reason;
  result.witness = ruling.witness;
}

void Scoreboard::ruleOnFunction(llvm::StringRef name, const Ruling &ruling) {
  if (!hasFunction(name))
    return ruleOnModule(ruling);
  raiseCase(ruling);
  if (ruling.verdict > function(name).verdict) {
    function(name).verdict = ruling.verdict;
    function(name).reason = ruling.reason;
    function(name).witness = ruling.witness;
  }
}

void Scoreboard::ruleOnEverything(const Ruling &ruling) {
  ruleOnModule(ruling);
  for (const FunctionResult &each : result.functions)
    ruleOnFunction(each.name, ruling);
}

} // namespace assay
