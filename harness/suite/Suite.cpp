#include "harness/suite/Suite.h"

#include "harness/input/Files.h"
#include "harness/suite/Digests.h"
#include "harness/suite/LitScript.h"
#include "interpreter/semantics/ModuleLowering.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace assay {
namespace {

Heading headingOf(llvm::StringRef path, unsigned line = 0) {
  const std::string file = displayName(path).str();
  return {line == 0 ? file : file + ":" + std::to_string(line), {file, line}};
}

/// Paths may overlap, as a folder and a file inside it do.
void dropRepeats(std::vector<std::string> &files) {
  llvm::StringSet<> seen;
  llvm::erase_if(files,
                 [&](llvm::StringRef file) { return !seen.insert(resolvedPath(file)).second; });
}

CaseResult unreadFile(const Heading &heading, llvm::Error error) {
  CaseResult result;
  llvm::handleAllErrors(std::move(error), [&](const llvm::ErrorInfoBase &info) {
    const bool isTooLarge = info.convertToErrorCode() == std::errc::file_too_large;
    result =
        heading.unknown(isTooLarge ? Cause::InputLimit : Cause::UnreadableInput, info.message());
  });
  return result;
}

CaseResult leftOut(const Heading &heading, const LitRun &run) {
  const std::string reason = "this RUN line is left out: " + run.explanation;
  if (run.obstacle == LitRun::Obstacle::NotApplicable)
    return heading.skipped(reason);
  CaseResult result = heading.unknown(
      run.obstacle == LitRun::Obstacle::MissingPass ? Cause::MissingPass : Cause::UnknownRunLine,
      reason);
  result.shortfalls.front().fingerprint = digestOf(run.command);
  return result;
}

/// The first op in pre-order that satisfies `matches`, or null.
mlir::Operation *findOp(mlir::ModuleOp module, llvm::function_ref<bool(mlir::Operation *)> isIt) {
  mlir::Operation *found = nullptr;
  module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    found = isIt(op) ? op : nullptr;
    return found ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
  });
  return found;
}

} // namespace

llvm::Expected<std::vector<Job>> Suite::plan(llvm::ArrayRef<std::string> paths) {
  llvm::Expected<std::vector<std::string>> files = expandFolders(paths, isTextOrBytecode);
  if (!files)
    return files.takeError();
  dropRepeats(*files);
  if (options.readsRunLines && underTest.tool())
    toolDialects = underTest.tool()->dialects();
  const Company company = files->size() == 1 ? Company::Alone : Company::AmongOthers;
  for (size_t index = options.shard.number - 1; index < files->size(); index += options.shard.count)
    if (llvm::Error error = planFile((*files)[index], company)) {
      if (company == Company::Alone)
        return error;
      jobs.push_back(Job::settled(unreadFile(headingOf((*files)[index]), std::move(error))));
    }
  return std::exchange(jobs, {});
}

llvm::Error Suite::planFile(const std::string &path, Company company) {
  llvm::Expected<std::string> bytes = readBytes(path, checker.reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  std::string converted;
  std::vector<LitRun> runs = {{.cutting = {.marker = splitMarker.str()}}};
  if (options.readsRunLines)
    runs = findLitRuns(decodeText(*bytes, converted), path, underTest);
  if (runs.empty())
    jobs.push_back(Job::settled(headingOf(path).skipped("no RUN line runs passes")));

  const bool isStream = path == standardInputPath || !llvm::sys::fs::is_regular_file(path);
  for (LitRun &run : runs) {
    if (run.obstacle != LitRun::Obstacle::None)
      jobs.push_back(Job::settled(leftOut(headingOf(path, run.line), run)));
    else if (llvm::Error error =
                 planRun({path, isStream ? std::optional(*bytes) : std::nullopt, std::move(run)},
                         *bytes, runs.size() == 1 ? company : Company::AmongOthers))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error Suite::planRun(Reading planned, llvm::StringRef bytes, Company company) {
  const Reading &reading = readings.emplace_back(std::move(planned));
  if (llvm::Error error = open(reading, bytes))
    return error;
  if (openFile->cases().size() != 1)
    company = Company::AmongOthers;
  for (auto [index, part] : llvm::enumerate(openFile->parts())) {
    if (part.blank)
      continue;
    Heading heading = reading.run.cutting.filePart.empty() ? CaseInFile{*openFile, part}.heading()
                                                           : headingOf(reading.path, part.line);
    heading.origin.pipeline = llvm::join(reading.run.stages, ",");
    if (options.readsRunLines && expectsDiagnostics(part.text))
      jobs.push_back(Job::settled(heading.skipped("it expects diagnostics")));
    else
      jobs.push_back(Job::of(heading, [this, &reading, index, company](const Heading &heading) {
        return check(heading, reading, index, company);
      }));
  }
  return llvm::Error::success();
}

llvm::Error Suite::open(const Reading &reading, llvm::StringRef bytes) {
  openReading = nullptr;
  if (llvm::Error error = SourceFile::fromBytes(displayName(reading.path), bytes,
                                                checker.reader.limits, reading.run.cutting)
                              .moveInto(openFile))
    return error;
  openReading = &reading;
  return llvm::Error::success();
}

llvm::Expected<CaseResult> Suite::check(const Heading &heading, const Reading &reading, size_t part,
                                        Company company) {
  if (openReading != &reading) {
    llvm::Expected<std::string> bytes =
        reading.streamed ? *reading.streamed : readBytes(reading.path, checker.reader.limits.bytes);
    if (llvm::Error error = bytes ? open(reading, *bytes) : bytes.takeError())
      return unreadFile(heading, std::move(error));
  }
  if (part >= openFile->parts().size())
    return heading.unknown(Cause::UnreadableInput, "the file changed while it was being checked");
  const CaseInFile text = {*openFile, openFile->parts()[part]};
  return checker.withInput(heading, text, company, [&](const ParsedCase &input) {
    if (options.readsRunLines)
      return replayRunLine(heading, input, text.part.text, reading.run);
    CaseResult result = transformAndCompare(heading, input, text.part.text, reading.run);
    if (mlir::Operation *op = findOp(*input.module, std::not_fn(&mlir::Operation::isRegistered));
        op && !underTest.tool())
      result.check.notes.push_back(quotedName(op) +
                                   " is not registered, so the passes ran without its folds and "
                                   "patterns; --load-dialect-plugin or --tool brings those");
    return result;
  });
}

CaseResult Suite::transformAndCompare(const Heading &heading, const ParsedCase &input,
                                      llvm::StringRef text, const LitRun &run) {
  if (!current || run.stages != startedStages) {
    startedStages = run.stages;
    current = options.readsRunLines ? underTest.withStages(run.stages) : underTest;
    started = current->tool() ? nullptr : current->start();
  }
  if (started)
    return checker.runPasses(heading, input, *started);
  return checker.runTool(heading, input, text,
                         ToolTransform(*current->tool(), current->reader(), current->limits()));
}

CaseResult Suite::replayRunLine(const Heading &heading, const ParsedCase &input,
                                llvm::StringRef text, const LitRun &run) {
  const auto notRun = [&](Cause cause, const std::string &reason) {
    return completeResult(heading, CaseResult::unknown(heading.name, cause, reason), *input.module,
                          nullptr);
  };
  const auto isKnownOnlyThere = [&](mlir::Operation *op) {
    const llvm::StringRef dialect = op->getName().getDialectNamespace();
    const bool isKnownHere = underTest.tool()
                                 ? toolDialects.empty() || llvm::is_contained(toolDialects, dialect)
                                 : op->isRegistered();
    return !isKnownHere && run.mayKnow(dialect);
  };
  if (mlir::Operation *op = findOp(*input.module, isKnownOnlyThere))
    return notRun(Cause::DialectNotLoaded,
                  "the program of the RUN line may know " + quotedName(op) + ", and " +
                      (underTest.tool()
                           ? "the tool does not; add its --load-dialect-plugin to --tool"
                           : "Assay does not; give --load-dialect-plugin, or name it in --tool"));

  CaseResult result = transformAndCompare(heading, input, text, run);
  if (result.check.cause == Cause::PassFailed)
    if (llvm::Error error = current->tryStart())
      return notRun(Cause::UnknownRunLine, "the passes of the RUN line cannot be set up: " +
                                               llvm::toString(std::move(error)));
  return result;
}

} // namespace assay
