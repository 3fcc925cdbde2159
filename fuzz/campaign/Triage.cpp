#include "fuzz/campaign/Triage.h"

#include "fuzz/triage/Minimize.h"
#include "harness/input/Printing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace assay {

Triage::Triage(const Setup &setup)
    : setup(setup), setting{setup.options.model, setup.options.pluginFlags,
                            setup.accused.tool() ? setup.accused.tool()->version() : ""},
      findings(subfolder("findings")) {}

llvm::Expected<Triage> Triage::create(const Setup &setup) {
  Triage triage(setup);
  if (llvm::Error error = prepareFolder(triage.subfolder("findings")))
    return error;
  return triage;
}

std::string Triage::subfolder(llvm::StringRef name) const {
  llvm::SmallString<128> path(setup.options.outputFolder);
  llvm::sys::path::append(path, name);
  return path.str().str();
}

bool Triage::isWorthReducing(const Failure &failure) {
  // The shape bears on the signature only where no rewrite and no stack does.
  const Verdict verdict = failure.seen.check.verdict;
  const bool needsShape = verdict <= Verdict::Invalid && failure.blame.culprit().empty();
  constexpr unsigned triesForASmallerOne = 2;
  return needsShape ||
         reductions[failure.signature()]++ < (verdict == Verdict::Hang ? 1 : triesForASmallerOne);
}

llvm::Error Triage::examine(llvm::ArrayRef<uint8_t> input, const Suspect &suspect, uint64_t modules,
                            const std::function<bool()> &shouldStop) {
  if (!novelty.admits(suspect, modules))
    return llvm::Error::success();
  const std::unique_ptr<mlir::MLIRContext> context = setup.contexts.newContext();
  const Inquest inquest(setup.judgeByRuns());
  llvm::Expected<Failure> failure = inquest.replay(
      setup.accused, {printModule(*setup.generator.generate(*context, input)), suspect.use});
  if (!failure)
    return addFault(input, "a generated module cannot be replayed",
                    llvm::toString(failure.takeError()));
  if (!isFailure(failure->seen.check.verdict)) {
    ++unconfirmedCount;
    return llvm::Error::success();
  }

  inquest.blame(*failure);
  if (!isWorthReducing(*failure)) {
    novelty.record(/*wasNew=*/false, {});
    return llvm::Error::success();
  }
  if (setup.options.reduces)
    failure =
        minimize(std::move(*failure), inquest, {.seeksRootCause = true, .shouldStop = shouldStop});
  if (!failure)
    return failure.takeError();
  const size_t known = findings.size();
  if (llvm::Error error = findings.add(failure->seen.check.verdict, failure->signature(),
                                       failure->ops, printFinding(*failure, setting)))
    return error;
  novelty.record(findings.size() != known, {failure->blame.change});
  return llvm::Error::success();
}

llvm::Error Triage::addFault(llvm::ArrayRef<uint8_t> input, const std::string &description,
                             std::string output) {
  const auto known = llvm::find_if(
      ownFaults, [&](const Fault &fault) { return fault.description == description; });
  if (known != ownFaults.end()) {
    ++known->count;
    return llvm::Error::success();
  }
  llvm::Expected<SavedFile> file =
      saveFile(subfolder("faults"), description, ".bytes", llvm::toStringRef(input));
  if (!file)
    return file.takeError();
  ownFaults.push_back({description, 1, file->path, std::move(output)});
  return llvm::Error::success();
}

void Triage::noteEndOfWorker(llvm::ArrayRef<uint8_t> input) {
  fatalInputs.insert(llvm::xxh3_64bits(input));
}

bool Triage::hasEndedAWorker(llvm::ArrayRef<uint8_t> input) const {
  return fatalInputs.contains(llvm::xxh3_64bits(input));
}

} // namespace assay
