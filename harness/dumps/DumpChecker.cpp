#include "harness/dumps/DumpChecker.h"

#include "harness/dumps/Dumps.h"
#include "harness/dumps/PassTargets.h"
#include "harness/dumps/SourceSignatures.h"
#include "harness/input/Files.h"
#include "harness/input/FirstError.h"
#include "harness/suite/CaseChecker.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

#include <map>
#include <set>

namespace assay {
namespace {

using mlir::Operation;

constexpr llvm::StringLiteral inliner = "inline";

CaseId idOf(const std::string &pass, CaseInFile text) {
  return {llvm::formatv("{0} ({1})", pass, text.part.name),
          {text.file.name().str(), text.part.line, pass, /*isPipelineInName=*/true}};
}

std::string describe(Operation *op) {
  const auto [kind, symbol] = titleOf(op);
  return kind.getStringRef().str() + (symbol ? " @" + symbol.str() : "");
}

bool isSame(Operation *left, Operation *right) {
  return mlir::OperationEquivalence::isEquivalentTo(left, right,
                                                    mlir::OperationEquivalence::IgnoreLocations);
}

std::vector<mlir::Attribute> calleesIn(Operation *op) {
  std::vector<mlir::Attribute> callees;
  op->walk([&](mlir::CallOpInterface call) {
    callees.push_back(llvm::dyn_cast<mlir::SymbolRefAttr>(call.getCallableForCallee()));
  });
  return callees;
}

/// Reconstructs the whole module after each pass from a sequence of dumps, and validates each step
/// against the one before. The dump of a nested op is spliced into the last whole module. If a dump
/// cannot be read or placed, its pass is reported as `unknown`, and named along with the pass of
/// the next whole module.
class PassHistory {
public:
  PassHistory(const CaseChecker &checker, const ResultListener &listener)
      : checker(checker), listener(listener), context(checker.contexts.newContext()) {}

  /// Fails if the input does not parse.
  llvm::Error startFromInput(CaseInFile input);
  /// `file` is null if the dump comes from a log.
  void add(Dump dump, CaseInFile text, const TreeFile *file);
  void addUnreadable(const CaseId &id, Cause cause, std::string problem);
  /// Call after the last dump.
  void finish();

private:
  struct Snapshot {
    Dump dump;
    CaseId id;
    const TreeFile *file;
    mlir::OwningOpRef<mlir::ModuleOp> parsed;
    /// The op that the pass ran on: `parsed`, or an op inside it.
    mlir::Operation *op = nullptr;
  };
  /// The dumps of one pass on sibling ops, which are validated together.
  using Step = llvm::ArrayRef<const Snapshot *>;

  llvm::Error startFrom(CaseInFile text);
  /// Sets `snapshot.op`, unless the dump does not tell which op it is.
  static void findOp(Snapshot &snapshot);
  /// Returns true if the dump could be of several ops. Its pass is then added to `missedPasses`,
  /// and reported once if it may have changed anything.
  bool dropIfAmbiguous(const Snapshot &snapshot, const PassTargets &targets);
  void flushPending();
  bool isWhole(const Snapshot &snapshot) const;
  void addWhole(const Snapshot &snapshot);
  void addNested(Step step);
  /// Puts the step's ops into a copy of the module. On failure, reports why and returns false.
  bool splice(Step step, mlir::ModuleOp into);
  void validateStep(const Snapshot &snapshot, Step step, mlir::ModuleOp after);
  void reportBroken(const Snapshot &snapshot, const std::string &verifierError);
  void loseTrack(const CaseId &id, Cause cause, std::string reason);
  /// Prefixes the missed passes, as in "cse or inline", since any of them may have made a change.
  CaseId withMissedPasses(CaseId id) const;

  const CaseChecker &checker;
  const ResultListener &listener;
  /// Has read `module` before any later dump, so resources keep the names that the dumps give them.
  std::unique_ptr<mlir::MLIRContext> context;
  /// The IR after the last step. Null before the first whole module.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  SourceSignatures signatures;
  /// `module` descends from --input, so it is the outermost module, and no other run is mixed in.
  bool hasInput = false;
  /// The last dump, if it was printed before a pass.
  std::optional<CaseId> unfinished;
  /// `module` lacks a change that later nested dumps may depend on.
  bool hasLostTrack = false;
  /// The passes whose changes `module` lacks.
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> missedPasses;
  /// The missed passes that have been reported as ambiguous.
  llvm::StringSet<> ambiguous;
  /// Dumps of functions that await validation. Validating each alone would take quadratic time.
  std::vector<Snapshot> pending;
  /// The inliner's dump follows the pending ones, so the inliner may have run their passes itself.
  bool mayBeInsideInliner = false;
};

llvm::Error PassHistory::startFromInput(CaseInFile input) {
  hasInput = true;
  return startFrom(input);
}

llvm::Error PassHistory::startFrom(CaseInFile text) {
  module = nullptr;
  context = checker.contexts.newContext();
  ParsedCase parsed = checker.reader.parse(text.file, text.part, *context);
  module = std::move(parsed.module);
  missedPasses.clear();
  ambiguous.clear();
  hasLostTrack = false;
  return module ? llvm::Error::success() : llvm::createStringError(parsed.problem);
}

void PassHistory::findOp(Snapshot &snapshot) {
  Dump::Scope &scope = snapshot.dump.scope;
  mlir::Block &body = *snapshot.parsed->getBody();
  if (snapshot.file && !snapshot.file->isOfOutermostOp() && scope == Dump::Scope::Whole) {
    // A tree does not record the order among sibling ops, so their state in this dump is useless.
    llvm::SmallVector<Operation *> fitting;
    snapshot.parsed->walk([&](Operation *op) {
      if (op->getNumRegions() != 0 && snapshot.file->fits(op))
        fitting.push_back(op);
    });
    snapshot.op = fitting.size() == 1 ? fitting.front() : nullptr;
  } else if (snapshot.dump.isModule || (snapshot.file && snapshot.file->isOfOutermostOp())) {
    snapshot.op = *snapshot.parsed;
  } else if (llvm::hasSingleElement(body)) {
    snapshot.op = scope == Dump::Scope::Whole ? *snapshot.parsed : &body.front();
  }
  if (snapshot.file)
    scope = snapshot.file->isOfOutermostOp() ? Dump::Scope::Whole : Dump::Scope::Nested;
}

void PassHistory::add(Dump dump, CaseInFile text, const TreeFile *file) {
  const bool isBefore = dump.moment == Dump::Moment::Before;
  unfinished = isBefore ? std::optional(idOf(dump.pass, text)) : std::nullopt;
  CaseId id = idOf((isBefore ? "the passes before " : "") + dump.pass, text);
  ParsedCase parsed = checker.reader.parse(text.file, text.part, *context, Verification::Skip);
  Snapshot snapshot = {std::move(dump), std::move(id), file, std::move(parsed.module)};
  if (!snapshot.parsed)
    return addUnreadable(snapshot.id, parsed.cause, parsed.problem);
  findOp(snapshot);
  if (!snapshot.op)
    return addUnreadable(snapshot.id, Cause::AmbiguousDump,
                         "the dump does not say which op the pass ran on");
  if (snapshot.dump.scope != Dump::Scope::Whole)
    relinkResources(snapshot.op, text.part.text);
  const bool hasFailed = snapshot.dump.moment == Dump::Moment::AfterFailure;
  if (snapshot.dump.scope == Dump::Scope::Nested && !hasFailed && !holdsPassTargets(snapshot.op)) {
    pending.push_back(std::move(snapshot));
    return;
  }

  {
    const llvm::SaveAndRestore inside(mayBeInsideInliner,
                                      snapshot.dump.pass == inliner && !isBefore);
    flushPending();
  }
  if (!isWhole(snapshot)) {
    if (!module || !dropIfAmbiguous(snapshot, PassTargets(*module)))
      addNested(&snapshot);
    return;
  }
  if (const std::string verifierError = findVerifierError(snapshot.op);
      !verifierError.empty() || hasFailed)
    return reportBroken(snapshot, verifierError);
  addWhole(snapshot);
  snapshot.parsed = nullptr;
  if (llvm::Error error = startFrom(text))
    loseTrack(snapshot.id, Cause::UnreadableInput, llvm::toString(std::move(error)));
}

void PassHistory::addUnreadable(const CaseId &id, Cause cause, std::string problem) {
  flushPending();
  loseTrack(id, cause, std::move(problem));
}

void PassHistory::finish() {
  flushPending();
  if (unfinished)
    listener(unfinished->unknown(Cause::IncompleteDump,
                                 "no dump shows the result of this pass; --mlir-print-ir-after-all "
                                 "prints it, unless the pass crashes"));
}

bool PassHistory::isWhole(const Snapshot &snapshot) const {
  const Dump::Scope scope = snapshot.dump.scope;
  if (scope == Dump::Scope::Whole || scope == Dump::Scope::Nested)
    return scope == Dump::Scope::Whole;
  if (!module)
    return scope == Dump::Scope::LikelyWhole;
  const auto origins = PassTargets(*module).originsOf(snapshot.op, snapshot.file);
  if (scope == Dump::Scope::LikelyWhole && origins.empty())
    return true;
  return origins.size() == 1 && origins.front() == *module;
}

void PassHistory::addWhole(const Snapshot &snapshot) {
  if (!module) {
    if (snapshot.dump.moment != Dump::Moment::Before)
      listener(snapshot.id.skipped("there is no IR from before this pass; give that with --input"));
    return;
  }
  // What was taken for the whole module may turn out to be a part of this one, or its sibling.
  const auto origins = PassTargets(*snapshot.parsed).originsOf(*module, nullptr);
  const bool isSameModule = hasInput ? titleOf(snapshot.op) == titleOf(*module)
                                     : origins.size() == 1 && origins.front() == snapshot.op;
  if (isSameModule || snapshot.dump.scope == Dump::Scope::Whole)
    validateStep(snapshot, &snapshot, *snapshot.parsed);
  else
    listener(snapshot.id.unknown(Cause::AmbiguousDump,
                                 "this dump may show a different module than the previous one; "
                                 "--mlir-print-ir-tree-dir tells them apart"));
}

bool PassHistory::dropIfAmbiguous(const Snapshot &snapshot, const PassTargets &targets) {
  auto origins = targets.originsOf(snapshot.op, snapshot.file);
  if (snapshot.dump.scope == Dump::Scope::Nested)
    llvm::erase(origins, module.get().getOperation());
  if (origins.size() < 2)
    return false;
  const std::string &pass = snapshot.id.origin.pipeline;
  missedPasses.insert(pass);
  if (!ambiguous.contains(pass) &&
      llvm::none_of(origins, [&](Operation *op) { return isSame(op, snapshot.op); })) {
    ambiguous.insert(pass);
    listener(snapshot.id.unknown(Cause::AmbiguousDump,
                                 "the dump does not say which " + describe(snapshot.op) +
                                     " it shows; --mlir-print-ir-module-scope avoids that"));
  }
  return true;
}

void PassHistory::flushPending() {
  // Each op sees the passes in order, but threads interleave the ops. A step therefore holds the
  // nth dump of each op, as far as those dumps are of the same pass.
  std::map<std::pair<llvm::StringRef, std::string>, size_t> dumpsSoFar;
  std::vector<llvm::MapVector<llvm::StringRef, llvm::SmallVector<const Snapshot *>>> rounds;
  std::optional<PassTargets> targets;
  if (module && !pending.empty())
    targets.emplace(*module);
  for (const Snapshot &snapshot : pending) {
    if (targets && dropIfAmbiguous(snapshot, *targets))
      continue;
    const llvm::StringRef folder =
        snapshot.file ? llvm::sys::path::parent_path(snapshot.file->path) : "";
    const size_t round = dumpsSoFar[{folder, describe(snapshot.op)}]++;
    rounds.resize(std::max(rounds.size(), round + 1));
    rounds[round][snapshot.id.origin.pipeline].push_back(&snapshot);
  }
  for (const auto &round : rounds)
    for (const auto &[pass, step] : round)
      addNested(step);
  pending.clear();
}

void PassHistory::addNested(Step step) {
  const Snapshot &first = *step.front();
  if (!module || hasLostTrack) {
    if (first.dump.moment != Dump::Moment::Before)
      loseTrack(first.id, Cause::IncompleteDump,
                module ? "the earlier dumps could not be put together into a module"
                       : "the dump shows part of a module, and no earlier dump shows the whole; "
                         "give --input");
    return;
  }
  mlir::OwningOpRef<mlir::ModuleOp> after = module->clone();
  if (!splice(step, *after))
    return;
  validateStep(first, step, *after);
  module = std::move(after);
}

bool PassHistory::splice(Step step, mlir::ModuleOp into) {
  PassTargets targets(into);
  for (const Snapshot *snapshot : step) {
    auto origins = targets.originsOf(snapshot->op, snapshot->file);
    llvm::erase(origins, into.getOperation());
    if (origins.size() != 1 || origins.front()->getNumResults() != snapshot->op->getNumResults()) {
      loseTrack(snapshot->id, Cause::IncompleteDump,
                "the last whole module has no " + describe(snapshot->op));
      return false;
    }
    const std::string verifierError =
        findVerifierError(targets.replace(origins.front(), snapshot->op));
    if (!verifierError.empty() || snapshot->dump.moment == Dump::Moment::AfterFailure) {
      reportBroken(*snapshot, verifierError);
      return false;
    }
  }
  // A pass that runs other passes, as the inliner does, has them dumped while it is half done.
  const std::string verifierError = findVerifierError(into);
  if (!verifierError.empty())
    loseTrack(step.front()->id, Cause::IncompleteDump,
              "the dump does not fit into the last whole module: " + verifierError);
  return verifierError.empty();
}

void PassHistory::validateStep(const Snapshot &snapshot, Step step, mlir::ModuleOp after) {
  const CaseId id = holdsPassTargets(snapshot.op) ? withMissedPasses(snapshot.id) : snapshot.id;
  CaseResult result = completeResult(
      id, signatures.compare(checker.validator, id.name, *module, after), *module, after);
  // A baseline identifies a step by its pass and its function. The fingerprint covers the IR.
  for (UnprovedPart &part : result.unproved) {
    part.digest.clear();
    if (part.isOfWholeCase)
      part.function.clear();
  }
  if (snapshot.dump.moment == Dump::Moment::Before && !result.check.changed)
    return;
  if (isAlarm(result.check.verdict) && !hasInput &&
      llvm::any_of(step, [](const Snapshot *each) { return each->dump.mayOpenAnotherRun; }))
    return listener(
        id.unknown(Cause::AmbiguousDump,
                   "the IR differs, but the passes start over here, so the dump may come from "
                   "another input; dump one case at a time, and give it with --input"));
  const Verdict worst = Diagnosis::of(result.check).verdict;
  const auto isWrong = [&](const Snapshot *each) {
    const mlir::StringAttr symbol = titleOf(each->op).second;
    return symbol && llvm::any_of(result.unproved, [&](const UnprovedPart &part) {
             return isAlarm(worst) && part.diagnosis.verdict == worst && part.function == symbol;
           });
  };
  if (const auto *wrong = llvm::find_if(step, isWrong); step.size() > 1 && wrong != step.end()) {
    result.name = (*wrong)->id.name;
    result.origin = (*wrong)->id.origin;
  }
  if (isAlarm(result.check.verdict) && mayBeInsideInliner && calleesIn(*module) != calleesIn(after))
    for (std::string *name : {&result.name, &result.origin.pipeline})
      name->insert(0, (inliner + " or ").str());
  listener(std::move(result));
}

void PassHistory::reportBroken(const Snapshot &snapshot, const std::string &verifierError) {
  if (verifierError.empty())
    return loseTrack(snapshot.id, Cause::PassFailed, snapshot.dump.pass + " signalled failure");
  if (!module || hasLostTrack)
    if (snapshot.dump.moment != Dump::Moment::AfterFailure)
      return loseTrack(snapshot.id, Cause::UnreadableInput, verifierError);
  listener(completeResult(snapshot.id,
                          CaseResult::uncompared(snapshot.id.name, Verdict::Invalid, verifierError),
                          nullptr, nullptr));
  missedPasses.insert(snapshot.id.origin.pipeline);
  hasLostTrack = true;
}

void PassHistory::loseTrack(const CaseId &id, Cause cause, std::string reason) {
  listener(id.unknown(cause, std::move(reason)));
  missedPasses.insert(id.origin.pipeline);
  hasLostTrack = true;
}

CaseId PassHistory::withMissedPasses(CaseId id) const {
  std::string others;
  for (const std::string &missed : missedPasses)
    if (missed != id.origin.pipeline)
      others += missed + " or ";
  id.name.insert(0, others);
  id.origin.pipeline.insert(0, others);
  return id;
}

/// The inputs of the job. They are read before it starts, since a worker has no standard input.
struct Sources {
  std::optional<SourceFile> input;
  std::optional<DumpLog> log;
  std::vector<TreeFile> tree;
};

llvm::Expected<DumpLog> readLog(llvm::StringRef path, const InputLimits &limits) {
  llvm::Expected<std::string> bytes = readBytes(path, limits.bytes);
  if (!bytes)
    return bytes.takeError();
  return DumpLog::fromBytes(displayName(path), *bytes, limits);
}

void follow(PassHistory &history, DumpLog &log, const TreeFile *file) {
  for (auto [dump, part] : llvm::zip_equal(log.dumps, log.file.parts()))
    history.add(dump, {log.file, part}, file);
}

llvm::Error check(const CaseChecker &checker, Sources &sources, const ResultListener &listener) {
  PassHistory history(checker, listener);
  if (sources.input)
    if (llvm::Error error =
            history.startFromInput({*sources.input, sources.input->cases().front()}))
      return error;
  if (sources.log)
    follow(history, *sources.log, nullptr);
  for (const TreeFile &file : sources.tree)
    if (llvm::Expected<DumpLog> log = readLog(file.path, checker.reader.limits))
      follow(history, *log, &file);
    else
      history.addUnreadable({file.path, {file.path, 0, "an unknown pass"}}, Cause::UnreadableInput,
                            llvm::toString(log.takeError()));
  history.finish();
  return llvm::Error::success();
}

} // namespace

llvm::Expected<std::vector<Job>> planDumps(const CaseChecker &checker, llvm::StringRef path,
                                           llvm::StringRef inputPath) {
  if (path == standardInputPath && inputPath == standardInputPath)
    return llvm::createStringError("only one of --dumps and --input can be standard input");
  const InputLimits &limits = checker.reader.limits;
  auto sources = std::make_shared<Sources>();
  if (!inputPath.empty()) {
    if (llvm::Error error = SourceFile::read(inputPath, limits).moveInto(sources->input))
      return error;
    if (sources->input->cases().size() != 1)
      return llvm::createStringError("'" + sources->input->name() +
                                     "' holds several cases, but --dumps takes only one");
  }
  if (llvm::Error error = llvm::sys::fs::is_directory(path)
                              ? listDumpTree(path).moveInto(sources->tree)
                              : readLog(path, limits).moveInto(sources->log))
    return error;
  const std::string name = displayName(path).str();
  const auto run = [&checker, sources](const ResultListener &listener) {
    return check(checker, *sources, listener);
  };
  return std::vector{Job{{name, {name}}, run}};
}

} // namespace assay
