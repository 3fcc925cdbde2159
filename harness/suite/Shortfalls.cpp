#include "harness/suite/Shortfalls.h"

#include "harness/suite/Digests.h"

namespace assay {

std::vector<Shortfall> findShortfalls(const CheckResult &check, mlir::ModuleOp input,
                                      mlir::ModuleOp output) {
  std::vector<Shortfall> shortfalls;
  if (check.verdict == Verdict::Proved)
    return shortfalls;

  ModuleDigests before(input);
  ModuleDigests after(output);
  // `symbol` is empty for the whole case.
  const auto add = [&](const auto &result, const std::string &name, llvm::StringRef symbol) {
    const bool isOfWholeCase = symbol.empty();
    if (!before.defines(symbol))
      symbol = "";
    shortfalls.push_back(
        {.verdict = result.verdict,
         .function = name,
         .digest = before.ofOp(symbol),
         .isOfWholeCase = isOfWholeCase,
         .cause = result.cause,
         .tested = result.tested,
         .fingerprint = output ? digestOf(before.ofSlice(symbol) + after.ofSlice(symbol)) : ""});
  };

  for (const FunctionResult &function : check.functions)
    if (function.verdict != Verdict::Proved)
      add(function, function.name, function.name);
  const auto accountsForCase = [&](const Shortfall &shortfall) {
    return shortfall.verdict == check.verdict &&
           (check.verdict != Verdict::Unknown || check.tested || !shortfall.tested);
  };
  if (llvm::none_of(shortfalls, accountsForCase))
    add(check, before.firstSymbol(), "");
  return shortfalls;
}

} // namespace assay
