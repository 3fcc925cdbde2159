// Compares the interpreter with native execution on generated modules.
#include "bench/native/Worker.h"
#include "fuzz/generate/Generator.h"
#include "harness/input/Contexts.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/native/Oracle.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using namespace assay::bench;
using llvm::formatv;
using llvm::outs;

namespace {

constexpr int usageError = 2;

/// As a case of a lit file, so that the tools can read it.
void printFailure(const Failure &failure) {
  outs() << "// seed: " << failure.seed << '\n';
  for (const llvm::StringRef line : llvm::split(failure.description, '\n'))
    outs() << "// " << line << '\n';
  if (!failure.scenario.empty())
    outs() << "// use: " << failure.scenario << '\n';
  outs() << failure.module << "\n// -----\n";
  outs().flush();
}

void printTally(Tally tally) {
  const std::vector<llvm::StringRef> interpreted =
      opsOfGeneratedDialects(Semantics::builtin().opNames());
  const auto missing = llvm::filter_to_vector(
      interpreted, [&](llvm::StringRef name) { return !tally[group::ops].contains(name.str()); });
  for (const char *name :
       {group::ops, group::tolerated, group::workarounds, group::skipped, group::totals}) {
    outs() << name << ":\n";
    for (const auto &[key, count] : tally[name])
      outs() << formatv("  {0,-40} {1,10}\n", key, count);
  }
  outs() << formatv("the interpreter's ops in a module with a compared run: {0} of {1}\n",
                    interpreted.size() - missing.size(), interpreted.size());
  if (!missing.empty())
    outs() << "missing: " << llvm::join(missing, " ") << '\n';
}

int refuse(llvm::Error error) {
  llvm::errs() << toString(std::move(error)) << '\n';
  return usageError;
}

int compareOneScenario(mlir::ModuleOp module, const std::string &scenario) {
  native::OracleOptions options;
  options.givenScenario = scenario;
  llvm::Expected<native::OracleResult> result =
      native::Oracle(*module.getContext(), Semantics::builtin()).compare(module, options);
  if (!result)
    return refuse(result.takeError());
  if (result->disagreement)
    outs() << result->disagreement->difference << '\n';
  else if (result->comparedRuns == 0)
    outs() << "not compared: " << result->skippedRuns.begin()->first << '\n';
  else
    outs() << formatv("agrees; values compared: {0}; workarounds: {1}\n", result->comparedValues,
                      result->workarounds.empty() ? "none" : llvm::join(result->workarounds, ", "));
  return result->comparedRuns != 0 && !result->disagreement ? 0 : 1;
}

} // namespace

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  cl::opt<uint64_t> count("count", cl::desc("How many modules to generate"), cl::init(20'000),
                          cl::cat(category));
  cl::opt<uint64_t> seed("seed", cl::desc("The seed of the first module"), cl::cat(category));
  cl::list<std::string> dialects("dialects", cl::desc("Generate only ops of these dialects"),
                                 cl::CommaSeparated, cl::cat(category));
  cl::opt<std::string> file("file", cl::desc("Use this module for every seed, and generate none"),
                            cl::cat(category));
  cl::opt<std::string> call("call", cl::desc("With --file, compare only this use"),
                            cl::cat(category));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv, "The interpreter against native execution\n",
                                   &llvm::errs()))
    return usageError;
  if (count == 0)
    return refuse(llvm::createStringError("--count must be at least 1"));
  llvm::Expected<Generator> generator = Generator::create({.dialects = dialects});
  if (!generator)
    return refuse(generator.takeError());

  const auto source = [&](mlir::MLIRContext &context, uint64_t number) {
    return file.empty() ? generator->generate(context, bytesFromSeed(number))
                        : mlir::parseSourceFile<mlir::ModuleOp>(file, &context);
  };
  if (!file.empty()) {
    const auto context = llvm::cantFail(ContextFactory::create()).newContext();
    const mlir::OwningOpRef<mlir::ModuleOp> module = source(*context, seed);
    // The parser says what is wrong.
    if (!module)
      return usageError;
    if (!call.empty())
      return compareOneScenario(*module, call);
  } else if (!call.empty()) {
    return refuse(llvm::createStringError("--call needs --file"));
  }

  uint64_t failures = 0;
  const auto work = [&](uint64_t first, uint64_t share, const Channel &supervisor) {
    compareModules(source, first, share, supervisor);
  };
  llvm::Expected<Tally> tally = runCampaign(work, seed, count, [&](const Failure &failure) {
    ++failures;
    printFailure(failure);
  });
  if (!tally)
    return refuse(tally.takeError());
  printTally(std::move(*tally));
  outs() << formatv("modules: {0}\ndisagreements, crashes and modules not compiled: {1}\n",
                    count.getValue(), failures);
  return failures == 0 ? 0 : 1;
}
