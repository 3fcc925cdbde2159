#include "harness/suite/Suite.h"

#include "harness/input/Files.h"
#include "harness/suite/Digests.h"
#include "harness/suite/LitScript.h"
#include "harness/suite/SourceAndTarget.h"
#include "interpreter/semantics/ModuleLowering.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace assay {
namespace {

CaseId idOf(llvm::StringRef path, unsigned line = 0) {
  const std::string file = displayName(path).str();
  return {line == 0 ? file : file + ":" + std::to_string(line), {file, line}};
}

/// Paths may overlap, as a folder and a file inside it do.
void dropRepeats(std::vector<std::string> &files) {
  llvm::StringSet<> seen;
  llvm::erase_if(files,
                 [&](llvm::StringRef file) { return !seen.insert(resolvedPath(file)).second; });
}

CaseResult unreadFile(const CaseId &id, llvm::Error error) {
  CaseResult result;
  llvm::handleAllErrors(std::move(error), [&](const llvm::ErrorInfoBase &info) {
    const bool isTooLarge = info.convertToErrorCode() == std::errc::file_too_large;
    result = id.unknown(isTooLarge ? Cause::InputLimit : Cause::UnreadableInput, info.message());
  });
  return result;
}

CaseResult leftOut(const CaseId &id, const LitRun &run) {
  const std::string reason = "this RUN line is left out: " + run.explanation;
  if (run.obstacle == LitRun::Obstacle::NotApplicable)
    return id.skipped(reason);
  CaseResult result = id.unknown(
      run.obstacle == LitRun::Obstacle::MissingPass ? Cause::MissingPass : Cause::UnknownRunLine,
      reason);
  result.unproved.front().fingerprint = digestOf(run.command);
  return result;
}

/// The first op in pre-order that satisfies `matches`, or null.
mlir::Operation *findOp(mlir::ModuleOp module,
                        llvm::function_ref<bool(mlir::Operation *)> matches) {
  mlir::Operation *found = nullptr;
  module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    found = matches(op) ? op : nullptr;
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
  if (options.readsRunLines && transform.tool())
    toolDialects = transform.tool()->dialects();
  const OnUnreadable onUnreadable =
      files->size() == 1 ? OnUnreadable::Fail : OnUnreadable::ReportUnknown;
  for (size_t index = options.shard.number - 1; index < files->size(); index += options.shard.count)
    if (llvm::Error error = planFile((*files)[index], onUnreadable)) {
      if (onUnreadable == OnUnreadable::Fail)
        return error;
      jobs.push_back(Job::withResult(unreadFile(idOf((*files)[index]), std::move(error))));
    }
  return std::exchange(jobs, {});
}

llvm::Error Suite::planFile(const std::string &path, OnUnreadable onUnreadable) {
  if (options.comparesSourceAndTarget && namesSourceAndTarget(path, checker.reader.limits)) {
    llvm::Expected<std::vector<Job>> pairs = planSourcesAndTargets(checker, path, onUnreadable);
    if (pairs)
      llvm::append_range(jobs, *pairs);
    return pairs.takeError();
  }
  llvm::Expected<std::string> bytes = readBytes(path, checker.reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  std::string converted;
  std::vector<LitRun> runs = {{.split = {.marker = splitMarker.str()}}};
  if (options.readsRunLines)
    runs = findLitRuns(decodeText(*bytes, converted), path, transform);
  if (runs.empty())
    jobs.push_back(Job::withResult(idOf(path).skipped("no RUN line runs passes")));

  const bool isStream = path == standardInputPath || !llvm::sys::fs::is_regular_file(path);
  for (LitRun &run : runs) {
    if (run.obstacle != LitRun::Obstacle::None)
      jobs.push_back(Job::withResult(leftOut(idOf(path, run.line), run)));
    else if (llvm::Error error =
                 planRun({path, isStream ? std::optional(*bytes) : std::nullopt, std::move(run)},
                         *bytes, runs.size() == 1 ? onUnreadable : OnUnreadable::ReportUnknown))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error Suite::planRun(FileRun planned, llvm::StringRef bytes, OnUnreadable onUnreadable) {
  const FileRun &fileRun = fileRuns.emplace_back(std::move(planned));
  if (llvm::Error error = open(fileRun, bytes))
    return error;
  if (openFile->cases().size() != 1)
    onUnreadable = OnUnreadable::ReportUnknown;
  for (auto [index, part] : llvm::enumerate(openFile->parts())) {
    if (part.blank)
      continue;
    CaseId id = fileRun.run.split.filePart.empty() ? CaseInFile{*openFile, part}.id()
                                                   : idOf(fileRun.path, part.line);
    id.origin.pipeline = llvm::join(fileRun.run.stages, ",");
    if (options.readsRunLines && expectsDiagnostics(part.text))
      jobs.push_back(Job::withResult(id.skipped("the case expects diagnostics")));
    else
      jobs.push_back(Job::of(id, [this, &fileRun, index, onUnreadable](const CaseId &id) {
        return check(id, fileRun, index, onUnreadable);
      }));
  }
  return llvm::Error::success();
}

llvm::Error Suite::open(const FileRun &fileRun, llvm::StringRef bytes) {
  openRun = nullptr;
  if (llvm::Error error = SourceFile::fromBytes(displayName(fileRun.path), bytes,
                                                checker.reader.limits, fileRun.run.split)
                              .moveInto(openFile))
    return error;
  openRun = &fileRun;
  return llvm::Error::success();
}

llvm::Expected<CaseResult> Suite::check(const CaseId &id, const FileRun &fileRun, size_t part,
                                        OnUnreadable onUnreadable) {
  if (openRun != &fileRun) {
    llvm::Expected<std::string> bytes =
        fileRun.streamed ? *fileRun.streamed : readBytes(fileRun.path, checker.reader.limits.bytes);
    if (llvm::Error error = bytes ? open(fileRun, *bytes) : bytes.takeError())
      return unreadFile(id, std::move(error));
  }
  if (part >= openFile->parts().size())
    return id.unknown(Cause::UnreadableInput, "the file changed while it was being checked");
  const CaseInFile text = {*openFile, openFile->parts()[part]};
  return checker.withInput(id, text, onUnreadable, [&](const ParsedCase &input) {
    if (options.readsRunLines)
      return replayRunLine(id, input, text.part.text, fileRun.run);
    CaseResult result = transformAndCompare(id, input, text.part.text, fileRun.run);
    if (mlir::Operation *op = findOp(*input.module, std::not_fn(&mlir::Operation::isRegistered));
        op && !transform.tool())
      result.check.notes.push_back(quotedName(op) +
                                   " is not registered, so the passes ran without its folds and "
                                   "patterns; --load-dialect-plugin or --tool brings those");
    return result;
  });
}

CaseResult Suite::transformAndCompare(const CaseId &id, const ParsedCase &input,
                                      llvm::StringRef text, const LitRun &run) {
  if (!current || run.stages != startedStages) {
    startedStages = run.stages;
    current = options.readsRunLines ? transform.withStages(run.stages) : transform;
    started = current->tool() ? nullptr : current->start();
  }
  if (started)
    return checker.runPasses(id, input, *started);
  return checker.runTool(id, input, text,
                         ToolTransform(*current->tool(), current->reader(), current->limits()));
}

CaseResult Suite::replayRunLine(const CaseId &id, const ParsedCase &input, llvm::StringRef text,
                                const LitRun &run) {
  const auto notRun = [&](Cause cause, const std::string &reason) {
    return completeResult(id, CaseResult::unknown(id.name, cause, reason), *input.module, nullptr);
  };
  const auto isKnownOnlyThere = [&](mlir::Operation *op) {
    const llvm::StringRef dialect = op->getName().getDialectNamespace();
    const bool isKnownHere = transform.tool()
                                 ? toolDialects.empty() || llvm::is_contained(toolDialects, dialect)
                                 : op->isRegistered();
    return !isKnownHere && run.mayKnow(dialect);
  };
  if (mlir::Operation *op = findOp(*input.module, isKnownOnlyThere))
    return notRun(Cause::DialectNotLoaded,
                  "the program of the RUN line may know " + quotedName(op) + ", and " +
                      (transform.tool()
                           ? "the tool does not; add its --load-dialect-plugin to --tool"
                           : "Assay does not; give --load-dialect-plugin, or name it in --tool"));

  CaseResult result = transformAndCompare(id, input, text, run);
  if (result.check.cause == Cause::PassFailed)
    if (llvm::Error error = current->tryStart())
      return notRun(Cause::UnknownRunLine, "the passes of the RUN line cannot be set up: " +
                                               llvm::toString(std::move(error)));
  return result;
}

} // namespace assay
