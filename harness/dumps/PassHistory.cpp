#include "harness/dumps/PassHistory.h"

#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <map>

namespace assay {
namespace {

using mlir::Operation;

Heading headingOf(const Dump &dump, CaseInFile text) {
  const std::string pass =
      dump.moment == Dump::Moment::Before ? "the passes before " + dump.pass : dump.pass;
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

} // namespace

llvm::Error PassHistory::startFrom(CaseInFile input) {
  module = nullptr;
  context = checker.contexts.newContext();
  ParsedCase parsed = checker.reader.parse(input.file, input.part, *context);
  module = std::move(parsed.module);
  suspects.clear();
  hasLostTrack = false;
  return module ? llvm::Error::success() : llvm::createStringError(parsed.problem);
}

void PassHistory::add(const Dump &dump, CaseInFile text, const TreeFile *file) {
  ParsedCase parsed = checker.reader.parse(text.file, text.part, *context, Verification::Skip);
  Piece piece = {dump, headingOf(dump, text), file, std::move(parsed.module)};
  if (!piece.parsed)
    return addUnreadable(piece.heading, parsed.problem);
  if (!dump.isModule && !llvm::hasSingleElement(*piece.parsed->getBody()))
    return addUnreadable(piece.heading, "the dump does not hold one op");
  if (dump.scope != Dump::Scope::Whole)
    relinkResources(piece.op(), text.part.text);
  if (dump.scope == Dump::Scope::Nested && dump.moment != Dump::Moment::AfterFailure &&
      !holdsPassTargets(piece.op())) {
    waiting.push_back(std::move(piece));
    return;
  }

  finish();
  if (!isWhole(piece))
    return addNested(&piece);
  const std::string violation = findViolation(*piece.parsed);
  if (!violation.empty() || dump.moment == Dump::Moment::AfterFailure)
    return reportBroken(piece, violation);
  addWhole(piece);
  piece.parsed = nullptr;
  if (llvm::Error error = startFrom(text))
    loseTrack(piece.heading, llvm::toString(std::move(error)));
}

void PassHistory::addUnreadable(const Heading &heading, std::string problem) {
  finish();
  loseTrack(heading, std::move(problem));
}

bool PassHistory::isWhole(const Piece &piece) const {
  const Dump::Scope scope = piece.dump.scope;
  if (scope == Dump::Scope::Whole || scope == Dump::Scope::Nested)
    return scope == Dump::Scope::Whole;
  if (!module)
    return scope == Dump::Scope::OnlyModule;
  const auto origins = PassTargets(*module).originsOf(piece.op(), piece.file);
  return origins.size() == 1 && origins.front() == *module;
}

void PassHistory::addWhole(const Piece &piece) {
  if (module)
    judge(piece, &piece, *piece.parsed);
  else if (piece.dump.moment != Dump::Moment::Before)
    listener(piece.heading.skipped("there is no IR from before it; give that with --input"));
}

void PassHistory::finish() {
  // Each op meets the passes in order, but threads interleave the ops. A step holds the nth dump of
  // each op, so far as they are of one pass.
  std::map<std::pair<llvm::StringRef, std::string>, size_t> dumpsSoFar;
  std::vector<llvm::MapVector<llvm::StringRef, llvm::SmallVector<const Piece *>>> rounds;
  for (const Piece &piece : waiting) {
    const llvm::StringRef folder = piece.file ? llvm::sys::path::parent_path(piece.file->path) : "";
    const size_t round = dumpsSoFar[{folder, describe(piece.op())}]++;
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
      loseTrack(first.heading, module ? "the dumps before it could not be followed"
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
  bool isAnyPlaced = false;
  for (const Piece *piece : step) {
    auto origins = targets.originsOf(piece->op(), piece->file);
    if (piece->dump.scope == Dump::Scope::Nested)
      llvm::erase(origins, into.getOperation());
    if (origins.empty() || origins.front()->getNumResults() != piece->op()->getNumResults()) {
      loseTrack(piece->heading, "the last whole module has no " + describe(piece->op()));
      return false;
    }
    if (origins.size() == 1) {
      const std::string violation = findViolation(targets.replace(origins.front(), piece->op()));
      if (!violation.empty() || piece->dump.moment == Dump::Moment::AfterFailure) {
        reportBroken(*piece, violation);
        return false;
      }
      isAnyPlaced = true;
    } else if (llvm::none_of(origins, [&](Operation *op) { return isSame(op, piece->op()); })) {
      suspects.insert(piece->heading.origin.pipeline);
      listener(piece->heading.unknown("the dump does not say which " + describe(piece->op()) +
                                      " it is of; --mlir-print-ir-module-scope avoids that"));
    }
  }
  if (!isAnyPlaced)
    return false;
  // A pass that runs others, as the inliner does, has them dumped when it is half done.
  const std::string violation = findViolation(into);
  if (!violation.empty())
    loseTrack(step.front()->heading, "it does not fit the last whole module: " + violation);
  return violation.empty();
}

void PassHistory::judge(const Piece &piece, Step step, mlir::ModuleOp after) {
  const Heading heading =
      holdsPassTargets(piece.op()) ? withSuspects(piece.heading) : piece.heading;
  CaseResult result = headed(heading, checker.judge.compare(heading.name, *module, after), nullptr);
  if (piece.dump.moment == Dump::Moment::Before && !result.check.changed)
    return;
  const auto isWrong = [&](const Piece *each) {
    const mlir::StringAttr symbol = titleOf(each->op()).second;
    return symbol && llvm::any_of(result.shortfalls, [&](const Shortfall &shortfall) {
             return isFailure(shortfall.verdict) && shortfall.function == symbol;
           });
  };
  if (const auto *wrong = llvm::find_if(step, isWrong); step.size() > 1 && wrong != step.end()) {
    result.name = (*wrong)->heading.name;
    result.origin = (*wrong)->heading.origin;
  }
  listener(std::move(result));
}

void PassHistory::reportBroken(const Piece &piece, const std::string &violation) {
  if (violation.empty())
    return loseTrack(piece.heading, piece.dump.pass + " signalled failure");
  if (!module || hasLostTrack)
    if (piece.dump.moment != Dump::Moment::AfterFailure)
      return loseTrack(piece.heading, violation);
  listener(headed(piece.heading,
                  CaseResult::uncompared(piece.heading.name, Verdict::Invalid, violation),
                  nullptr));
  suspects.insert(piece.heading.origin.pipeline);
  hasLostTrack = true;
}

void PassHistory::loseTrack(const Heading &heading, std::string reason) {
  listener(heading.unknown(std::move(reason)));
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
