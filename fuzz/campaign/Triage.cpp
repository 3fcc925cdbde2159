#include "fuzz/campaign/Triage.h"

#include "fuzz/campaign/Feedback.h"
#include "fuzz/finding/Replay.h"
#include "fuzz/finding/Signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace assay {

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

Triage::PrintedModule Triage::printModule(llvm::ArrayRef<uint8_t> input) const {
  const std::unique_ptr<mlir::MLIRContext> context = setup.contexts.newContext();
  const mlir::OwningOpRef<mlir::ModuleOp> module = setup.generator.generate(*context, input);
  PrintedModule printed;
  printed.ops = countOps(*module);
  llvm::raw_string_ostream out(printed.text);
  module.get().print(out);
  return printed;
}

llvm::Expected<CaseResult> Triage::replay(const Finding &finding, llvm::StringRef module) const {
  llvm::Expected<SourceFile> file =
      SourceFile::fromBytes("<generated>", printFinding(finding, CaseResult(), module), {});
  if (!file)
    return file.takeError();
  ReplayOptions options;
  options.transformTime = setup.options.limits.time;
  options.transformMemoryBytes = setup.options.limits.memoryBytes;
  llvm::Expected<Replay> replay =
      replayFinding(*file, setup.contexts, setup.judgeByRuns(), options);
  if (!replay)
    return replay.takeError();
  return std::move(replay->result);
}

llvm::Expected<bool> Triage::confirm(llvm::ArrayRef<uint8_t> input, llvm::StringRef use) {
  const PrintedModule module = printModule(input);
  Finding finding;
  finding.passes = setup.options.passes;
  finding.model = setup.options.model;
  finding.use = use;
  finding.pluginFlags = setup.options.pluginFlags;

  llvm::Expected<CaseResult> seen = replay(finding, module.text);
  if (!seen) {
    if (llvm::Error error = addFault(input, "a generated module cannot be replayed",
                                     llvm::toString(seen.takeError())))
      return error;
    return false;
  }
  const CheckResult &check = seen->check;
  if (!isFailure(check.verdict)) {
    ++unconfirmedCount;
    return false;
  }

  finding.verdict = check.verdict;
  if (check.witness)
    finding.use = check.witness->use;
  if (check.verdict == Verdict::Hang)
    finding.transformTime = setup.options.limits.time;
  if (llvm::Error error = findings.add(check.verdict, signatureOf(*seen), module.ops,
                                       printFinding(finding, *seen, module.text)))
    return error;
  return true;
}

bool Triage::wantsHang(llvm::ArrayRef<uint8_t> input) const {
  const CaseResult hang = CaseResult::uncompared("", Verdict::Hang, "");
  return findings.wants(signatureOf(hang), printModule(input).ops);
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
