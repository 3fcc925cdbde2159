#include "bench/model/Judge.h"

#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Semantics.h"
#include "support/Subprocess.h"
#include "tests/native/Compile.h"

#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::bench {

using native::Build;

core::Program symbolsOf(mlir::ModuleOp module) {
  return lowerModule(module, Semantics::builtin(), Model());
}

llvm::Expected<Judge::Transcripts> Judge::run(mlir::ModuleOp module, Build build,
                                              const Transcripts &expected,
                                              bool stopsAtDifference) const {
  constexpr uint64_t memoryBytes = uint64_t{256} << 20;
  constexpr std::chrono::milliseconds longestRun(500);
  const core::Program program = symbolsOf(module);
  std::vector<core::FunctionId> entries;
  for (const core::FunctionId entry : findEntries(*contract))
    entries.push_back(program.findSymbol(contract->functions[entry].name)->id);
  native::WorkaroundNames needed;
  std::unique_ptr<native::Executable> executable;
  std::string problem = "LLVM crashed";
  // LLVM's instruction selection crashes on a few modules, which says nothing of the checker.
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely([&] {
    problem = llvm::toString(
        native::compile(module, program, entries, pipeline, build, needed).moveInto(executable));
  });
  llvm::CrashRecoveryContext::Disable();
  if (!executable)
    return llvm::createStringError(problem);

  Transcripts transcripts;
  std::unique_ptr<Subprocess> child;
  for (auto next = expected.begin(); next != expected.end(); ++next) {
    const auto runTheRest = [&](const Channel &parent) {
      for (const auto &[hostSeed, unread] : llvm::make_range(next, expected.end()))
        parent.send(runHost(*contract, {program, *executable}, hostSeed));
    };
    if (!child)
      if (llvm::Error error = Subprocess::start(memoryBytes, runTheRest).moveInto(child))
        return error;
    const bool ends = child->answersWithin(longestRun);
    std::optional<Transcript> transcript =
        ends ? child->channel().receive<Transcript>() : std::nullopt;
    if (!transcript) {
      transcript = {ends ? "the process " + child->stop().describe() : "the run does not end",
                    /*isUndefined=*/true};
      child.reset();
    }
    transcripts[next->first] = *transcript;
    if (stopsAtDifference && *transcript != next->second)
      break;
  }
  return transcripts;
}

llvm::Expected<Judge::Transcripts> Judge::findDefinedRuns() const {
  constexpr uint64_t runs = 24;
  Transcripts defined;
  for (const uint64_t number : llvm::seq(runs))
    defined.try_emplace(seed * runs + number);
  if (llvm::Error error =
          run(input, Build::Checked, defined, /*stopsAtDifference=*/false).moveInto(defined))
    return error;
  std::erase_if(defined, [](const auto &each) { return each.second.isUndefined; });
  llvm::Expected<Transcripts> optimized =
      run(input, Build::Optimized, defined, /*stopsAtDifference=*/false);
  if (!optimized)
    return optimized.takeError();
  std::erase_if(defined,
                [&](const auto &each) { return each.second != optimized->at(each.first); });
  return defined;
}

/// The last call that both runs share, and the first line in which they differ.
static std::string describeParting(llvm::StringRef before, llvm::StringRef after) {
  llvm::StringRef call = "start-up";
  while (!before.empty() && before.split('\n').first == after.split('\n').first) {
    if (before.starts_with("the host calls"))
      call = before.split('\n').first;
    before = before.split('\n').second;
    after = after.split('\n').second;
  }
  return llvm::formatv("{0}\n  before: {1}\n  after:  {2}", call, before.split('\n').first,
                       after.split('\n').first);
}

Judgement Judge::compare(mlir::ModuleOp output) {
  if (!contract) {
    contract = symbolsOf(input);
    if (llvm::Error error = findDefinedRuns().moveInto(definedRuns))
      whyNoRuns = "the input does not compile: " + llvm::toString(std::move(error));
  }
  if (definedRuns.empty())
    return {Judgement::Kind::NotRun, whyNoRuns};
  for (const Build build : {Build::Checked, Build::Optimized}) {
    llvm::Expected<Transcripts> runs = run(output, build, definedRuns, /*stopsAtDifference=*/true);
    if (!runs)
      return {Judgement::Kind::NotRun,
              "the output does not compile: " + llvm::toString(runs.takeError())};
    const auto &[hostSeed, last] = *runs->rbegin();
    if (const Transcript &wanted = definedRuns.at(hostSeed); last != wanted)
      return {Judgement::Kind::Different, (build == Build::Checked ? "at -O0, " : "at -O3, ") +
                                              describeParting(wanted.text, last.text)};
  }
  return {Judgement::Kind::Same};
}

} // namespace assay::bench
