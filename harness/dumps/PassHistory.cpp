#include "harness/dumps/PassHistory.h"

#include "harness/input/FirstError.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

#include <map>

namespace assay {
namespace {

using mlir::Operation;

constexpr llvm::StringLiteral inliner = "inline";

Heading headingOf(const std::string &pass, CaseInFile text) {
  return {llvm::formatv("{0} ({1})", pass, text.part.name),
          {text.file.name().str(), text.part.line, pass}};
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

} // namespace

llvm::Error PassHistory::startFromInput(CaseInFile input) {
  hasInput = true;
  return startFrom(input);
}

llvm::Error PassHistory::startFrom(CaseInFile text) {
  module = nullptr;
  context = checker.contexts.newContext();
  ParsedCase parsed = checker.reader.parse(text.file, text.part, *context);
  module = std::move(parsed.module);
  suspects.clear();
  ambiguous.clear();
  hasLostTrack = false;
  return module ? llvm::Error::success() : llvm::createStringError(parsed.problem);
}

void PassHistory::findOp(Piece &piece) {
  Dump::Scope &scope = piece.dump.scope;
  mlir::Block &body = *piece.parsed->getBody();
  if (piece.file && !piece.file->isOfOutermostOp() && scope == Dump::Scope::Whole) {
    // A tree does not record the order among sibling ops, so their state in this dump is useless.
    llvm::SmallVector<Operation *> fitting;
    piece.parsed->walk([&](Operation *op) {
      if (op->getNumRegions() != 0 && piece.file->fits(op))
        fitting.push_back(op);
    });
    piece.op = fitting.size() == 1 ? fitting.front() : nullptr;
  } else if (piece.dump.isModule || (piece.file && piece.file->isOfOutermostOp())) {
    piece.op = *piece.parsed;
  } else if (llvm::hasSingleElement(body)) {
    piece.op = scope == Dump::Scope::Whole ? *piece.parsed : &body.front();
  }
  if (piece.file)
    scope = piece.file->isOfOutermostOp() ? Dump::Scope::Whole : Dump::Scope::Nested;
}

void PassHistory::add(Dump dump, CaseInFile text, const TreeFile *file) {
  const bool isBefore = dump.moment == Dump::Moment::Before;
  unfinished = isBefore ? std::optional(headingOf(dump.pass, text)) : std::nullopt;
  Heading heading = headingOf((isBefore ? "the passes before " : "") + dump.pass, text);
  ParsedCase parsed = checker.reader.parse(text.file, text.part, *context, Verification::Skip);
  Piece piece = {std::move(dump), std::move(heading), file, std::move(parsed.module)};
  if (!piece.parsed)
    return addUnreadable(piece.heading, parsed.cause, parsed.problem);
  findOp(piece);
  if (!piece.op)
    return addUnreadable(piece.heading, Cause::AmbiguousDump,
                         "the dump does not say which op the pass ran on");
  if (piece.dump.scope != Dump::Scope::Whole)
    relinkResources(piece.op, text.part.text);
  const bool hasFailed = piece.dump.moment == Dump::Moment::AfterFailure;
  if (piece.dump.scope == Dump::Scope::Nested && !hasFailed && !holdsPassTargets(piece.op)) {
    waiting.push_back(std::move(piece));
    return;
  }

  {
    const llvm::SaveAndRestore inside(mayBeInsideInliner, piece.dump.pass == inliner && !isBefore);
    judgeWaiting();
  }
  if (!isWhole(piece)) {
    if (!module || !dropIfAmbiguous(piece, PassTargets(*module)))
      addNested(&piece);
    return;
  }
  if (const std::string violation = findViolation(piece.op); !violation.empty() || hasFailed)
    return reportBroken(piece, violation);
  addWhole(piece);
  piece.parsed = nullptr;
  if (llvm::Error error = startFrom(text))
    loseTrack(piece.heading, Cause::UnreadableInput, llvm::toString(std::move(error)));
}

void PassHistory::addUnreadable(const Heading &heading, Cause cause, std::string problem) {
  judgeWaiting();
  loseTrack(heading, cause, std::move(problem));
}

void PassHistory::finish() {
  judgeWaiting();
  if (unfinished)
    listener(unfinished->unknown(
        Cause::IncompleteDump,
        "no dump shows its result; --mlir-print-ir-after-all prints it, unless the pass crashes"));
}

bool PassHistory::isWhole(const Piece &piece) const {
  const Dump::Scope scope = piece.dump.scope;
  if (scope == Dump::Scope::Whole || scope == Dump::Scope::Nested)
    return scope == Dump::Scope::Whole;
  if (!module)
    return scope == Dump::Scope::LikelyWhole;
  const auto origins = PassTargets(*module).originsOf(piece.op, piece.file);
  if (scope == Dump::Scope::LikelyWhole && origins.empty())
    return true;
  return origins.size() == 1 && origins.front() == *module;
}

void PassHistory::addWhole(const Piece &piece) {
  if (!module) {
    if (piece.dump.moment != Dump::Moment::Before)
      listener(piece.heading.skipped("there is no IR from before it; give that with --input"));
    return;
  }
  // What was taken for the whole module may turn out to be a part of this one, or its sibling.
  const auto origins = PassTargets(*piece.parsed).originsOf(*module, nullptr);
  const bool isSameModule = hasInput ? titleOf(piece.op) == titleOf(*module)
                                     : origins.size() == 1 && origins.front() == piece.op;
  if (isSameModule || piece.dump.scope == Dump::Scope::Whole)
    judge(piece, &piece, *piece.parsed);
  else
    listener(piece.heading.unknown(Cause::AmbiguousDump,
                                   "it may be of another module than the dump before; "
                                   "--mlir-print-ir-tree-dir tells them apart"));
}

bool PassHistory::dropIfAmbiguous(const Piece &piece, const PassTargets &targets) {
  auto origins = targets.originsOf(piece.op, piece.file);
  if (piece.dump.scope == Dump::Scope::Nested)
    llvm::erase(origins, module.get().getOperation());
  if (origins.size() < 2)
    return false;
  const std::string &pass = piece.heading.origin.pipeline;
  suspects.insert(pass);
  if (!ambiguous.contains(pass) &&
      llvm::none_of(origins, [&](Operation *op) { return isSame(op, piece.op); })) {
    ambiguous.insert(pass);
    listener(piece.heading.unknown(Cause::AmbiguousDump,
                                   "the dump does not say which " + describe(piece.op) +
                                       " it is of; --mlir-print-ir-module-scope avoids that"));
  }
  return true;
}

void PassHistory::judgeWaiting() {
  // Each op sees the passes in order, but threads interleave the ops. A step therefore holds the
  // nth dump of each op, as far as those dumps are of the same pass.
  std::map<std::pair<llvm::StringRef, std::string>, size_t> dumpsSoFar;
  std::vector<llvm::MapVector<llvm::StringRef, llvm::SmallVector<const Piece *>>> rounds;
  std::optional<PassTargets> targets;
  if (module && !waiting.empty())
    targets.emplace(*module);
  for (const Piece &piece : waiting) {
    if (targets && dropIfAmbiguous(piece, *targets))
      continue;
    const llvm::StringRef folder = piece.file ? llvm::sys::path::parent_path(piece.file->path) : "";
    const size_t round = dumpsSoFar[{folder, describe(piece.op)}]++;
    rounds.resize(std::max(rounds.size(), round + 1));
    rounds[round][piece.heading.origin.pipeline].push_back(&piece);
  }
  for (const auto &round : rounds)
    for (const auto &[pass, step] : round)
      addNested(step);
  waiting.clear();
}

void PassHistory::addNested(Step step) {
  const Piece &first = *step.front();
  if (!module || hasLostTrack) {
    if (first.dump.moment != Dump::Moment::Before)
      loseTrack(first.heading, Cause::IncompleteDump,
                module ? "the dumps before it could not be followed"
                       : "there is no whole module to put it in; give --input");
    return;
  }
  mlir::OwningOpRef<mlir::ModuleOp> after = module->clone();
  if (!splice(step, *after))
    return;
  judge(first, step, *after);
  module = std::move(after);
}

bool PassHistory::splice(Step step, mlir::ModuleOp into) {
  PassTargets targets(into);
  for (const Piece *piece : step) {
    auto origins = targets.originsOf(piece->op, piece->file);
    llvm::erase(origins, into.getOperation());
    if (origins.size() != 1 || origins.front()->getNumResults() != piece->op->getNumResults()) {
      loseTrack(piece->heading, Cause::IncompleteDump,
                "the last whole module has no " + describe(piece->op));
      return false;
    }
    const std::string violation = findViolation(targets.replace(origins.front(), piece->op));
    if (!violation.empty() || piece->dump.moment == Dump::Moment::AfterFailure) {
      reportBroken(*piece, violation);
      return false;
    }
  }
  // A pass that runs other passes, as the inliner does, has them dumped while it is half done.
  const std::string violation = findViolation(into);
  if (!violation.empty())
    loseTrack(step.front()->heading, Cause::IncompleteDump,
              "it does not fit the last whole module: " + violation);
  return violation.empty();
}

void PassHistory::judge(const Piece &piece, Step step, mlir::ModuleOp after) {
  const Heading heading = holdsPassTargets(piece.op) ? withSuspects(piece.heading) : piece.heading;
  CaseResult result = completeResult(
      heading, checker.validator.compare(heading.name, *module, after), *module, after);
  // A baseline identifies a step by its pass and its function. The fingerprint covers the IR.
  for (Shortfall &shortfall : result.shortfalls) {
    shortfall.digest.clear();
    if (shortfall.isOfWholeCase)
      shortfall.function.clear();
  }
  if (piece.dump.moment == Dump::Moment::Before && !result.check.changed)
    return;
  if (isFailure(result.check.verdict) && !hasInput &&
      llvm::any_of(step, [](const Piece *each) { return each->dump.mayOpenAnotherRun; }))
    return listener(heading.unknown(
        Cause::AmbiguousDump,
        "the IR differs, but the passes start over here, so it may be another input's; "
        "dump one case at a time, and give it with --input"));
  const auto isWrong = [&](const Piece *each) {
    const mlir::StringAttr symbol = titleOf(each->op).second;
    return symbol && llvm::any_of(result.shortfalls, [&](const Shortfall &shortfall) {
             return isFailure(shortfall.verdict) && shortfall.function == symbol;
           });
  };
  if (const auto *wrong = llvm::find_if(step, isWrong); step.size() > 1 && wrong != step.end()) {
    result.name = (*wrong)->heading.name;
    result.origin = (*wrong)->heading.origin;
  }
  if (isFailure(result.check.verdict) && mayBeInsideInliner &&
      calleesIn(*module) != calleesIn(after))
    for (std::string *naming : {&result.name, &result.origin.pipeline})
      naming->insert(0, (inliner + " or ").str());
  listener(std::move(result));
}

void PassHistory::reportBroken(const Piece &piece, const std::string &violation) {
  if (violation.empty())
    return loseTrack(piece.heading, Cause::PassFailed, piece.dump.pass + " signalled failure");
  if (!module || hasLostTrack)
    if (piece.dump.moment != Dump::Moment::AfterFailure)
      return loseTrack(piece.heading, Cause::UnreadableInput, violation);
  listener(completeResult(piece.heading,
                          CaseResult::uncompared(piece.heading.name, Verdict::Invalid, violation),
                          nullptr, nullptr));
  suspects.insert(piece.heading.origin.pipeline);
  hasLostTrack = true;
}

void PassHistory::loseTrack(const Heading &heading, Cause cause, std::string reason) {
  listener(heading.unknown(cause, std::move(reason)));
  suspects.insert(heading.origin.pipeline);
  hasLostTrack = true;
}

Heading PassHistory::withSuspects(Heading heading) const {
  std::string others;
  for (const std::string &suspect : suspects)
    if (suspect != heading.origin.pipeline)
      others += suspect + " or ";
  heading.name.insert(0, others);
  heading.origin.pipeline.insert(0, others);
  return heading;
}

} // namespace assay
