#include "fuzz/campaign/Triage.h"

#include "fuzz/loop/Breeder.h"
#include "harness/input/Files.h"
#include "harness/transform/PipelineText.h"
#include "triage/blame/FailureAnalyzer.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

namespace assay {

using llvm::StringRef;

/// Other files are passed over, and so are those that another campaign has just replaced.
static llvm::Error
forEachFinding(const std::string &path,
               llvm::function_ref<void(const std::string &, const Finding &, StringRef)> visit) {
  llvm::Expected<std::vector<std::string>> files =
      llvm::sys::fs::is_directory(path) ? filesBelow(path, isMlirFile) : expandFolders(path);
  if (!files)
    return files.takeError();
  for (const std::string &each : *files)
    if (const std::optional<SourceFile> file = llvm::expectedToOptional(SourceFile::read(each, {})))
      if (const StringRef text = file->parts().front().text;
          const std::optional<Finding> finding = llvm::expectedToOptional(parseFinding(text)))
        visit(each, *finding, text);
  return llvm::Error::success();
}

static StringRef withoutHeader(StringRef text) {
  while (text.starts_with("//"))
    text = text.split('\n').second;
  return text;
}

llvm::Expected<Triage> Triage::create(const Setup &setup) {
  Triage triage(setup);
  for (const std::string &path : setup.options.knownPaths) {
    bool hasAny = false;
    if (llvm::Error error =
            forEachFinding(path, [&](auto &, const Finding &finding, StringRef text) {
              hasAny = true;
              triage.learn(finding, text);
            }))
      return error;
    if (!hasAny && !llvm::sys::fs::is_directory(path))
      return llvm::createStringError("--known names '" + path + "', which is not a finding");
  }
  const std::string folder = setup.options.inOutputFolder("findings");
  if (llvm::Error error = prepareFolder(folder))
    return error;
  removeUnfinished(folder);
  if (llvm::Error error = forEachFinding(folder, std::bind_front(&Triage::resume, &triage)))
    return error;
  return triage;
}

std::optional<Failure> Triage::replay(const Finding &finding, StringRef text) const {
  const Tool *tool = setup.underTest.tool();
  if (finding.tool.empty() == (tool != nullptr))
    return std::nullopt;
  // A reduction has dropped the passes that the failure does not need.
  llvm::StringSet<> needed;
  for (const std::string &stage :
       tool ? tool->stagesIn(finding.tool) : splitPipeline(finding.passes))
    needed.insert(passNameOf(stage));
  const auto stages = llvm::filter_to_vector(setup.underTest.stages(), [&](StringRef stage) {
    return needed.contains(passNameOf(stage));
  });
  if (stages.size() < needed.size())
    return std::nullopt;

  const FailureAnalyzer analyzer(setup.judgeByRuns());
  std::optional<Failure> failure =
      analyzer.confirm(setup.underTest.withStages(stages).demanding(finding.demands),
                       {withoutHeader(text).str(), finding.scenario});
  if (!failure || failure->seen.check.verdict != finding.verdict)
    return std::nullopt;
  analyzer.blame(*failure);
  return failure;
}

void Triage::learn(const Finding &finding, StringRef text) {
  if (!finding.signature.empty())
    known[finding.signature];
  // Another release, of Assay or of the pass, may have spelled its signature otherwise.
  if (const std::optional<Failure> failure = replay(finding, text)) {
    known[failure->signature()];
    novelty.learn(finding.verdict, fingerprintOf(*failure));
  }
}

void Triage::resume(const std::string &path, const Finding &finding, StringRef text) {
  if (known.contains(finding.signature) || findings.has(finding.signature))
    return;
  const std::optional<Failure> failure = replay(finding, text);
  // As in `learn`, its signature may now be spelled otherwise.
  if (!failure || known.contains(failure->signature()) || findings.has(failure->signature()))
    return;
  StoredFinding stored = Examination::summarize(*failure);
  stored.file.path = path;
  findings.adopt(std::move(stored));
  novelty.learn(finding.verdict, fingerprintOf(*failure));
}

bool Triage::admits(const FailureSummary &suspect, uint64_t modules) {
  return setup.options.mode == CampaignMode::Replay || novelty.admits(suspect, modules);
}

bool Triage::isWorthReducing(const Failure &failure) const {
  const std::string signature = failure.signature();
  if (known.contains(signature) || !findings.wants(signature, 0))
    return false;
  // The shape bears on the signature only where no rewrite and no stack does.
  const Verdict verdict = failure.seen.check.verdict;
  const bool needsShape = verdict <= Verdict::Invalid && !failure.blame.namesOneRewrite();
  constexpr unsigned triesForASmallerOne = 2;
  return needsShape ||
         reductions.lookup(signature) < (verdict == Verdict::Hang ? 1 : triesForASmallerOne);
}

Examination Triage::examine(StringRef source, const FailureSummary &suspect,
                            const std::function<bool()> &shouldStop) const {
  return Examination::of(setup, source, suspect, std::bind_front(&Triage::isWorthReducing, this),
                         shouldStop);
}

llvm::Error Triage::record(const FailureSummary &suspect, Examination examination) {
  if (examination.firstSignature.empty()) {
    ++unconfirmedCount;
    novelty.recordUnconfirmed(suspect);
    const std::string folder = setup.options.inOutputFolder(unconfirmedFolder);
    if (findSavedFile(folder, suspect.guess))
      return llvm::Error::success();
    return saveFile(folder, suspect.guess, ".mlir", examination.text).takeError();
  }
  ++reductions[examination.firstSignature];
  const size_t before = findings.size();
  const Verdict verdict = examination.finding.verdict;
  const bool hasFile = !examination.text.empty();
  if (const auto met =
          known.find(hasFile ? examination.finding.signature : examination.firstSignature);
      met != known.end())
    ++met->second;
  else if (hasFile)
    if (llvm::Error error = findings.add(std::move(examination.finding), examination.text))
      return llvm::make_error<UnsavedFinding>(llvm::toString(std::move(error)), examination.text);
  // Without a reduction, one bug of a tool has a new signature in nearly every module.
  const bool signaturesTell = setup.options.reduces || !setup.underTest.tool();
  novelty.record(suspect, signaturesTell && findings.size() != before);
  novelty.learn(verdict, std::move(examination.fingerprint));
  return llvm::Error::success();
}

llvm::Error Triage::addFault(StringRef input, const std::string &description, std::string output) {
  const auto earlier = llvm::find_if(
      ownFaults, [&](const Fault &fault) { return fault.description == description; });
  if (earlier != ownFaults.end()) {
    ++earlier->count;
    return llvm::Error::success();
  }
  llvm::Expected<SavedFile> file = saveFile(setup.options.inOutputFolder("faults"), description,
                                            isText(input) ? ".mlir" : ".bytes", input);
  if (!file)
    return file.takeError();
  ownFaults.push_back({description, 1, file->path, std::move(output)});
  return llvm::Error::success();
}

void Triage::noteEndOfWorker(StringRef input) { fatalInputs.insert(llvm::xxh3_64bits(input)); }

bool Triage::hasEndedAWorker(StringRef input) const {
  return fatalInputs.contains(llvm::xxh3_64bits(input));
}

std::vector<NamedCount> Triage::knownSignaturesMet() const {
  std::vector<NamedCount> met;
  for (const auto &[signature, count] : known)
    if (count != 0)
      met.push_back({signature, count});
  return met;
}

} // namespace assay
