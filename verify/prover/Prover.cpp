#include "verify/prover/Prover.h"

#include "interpreter/core/Effects.h"
#include "verify/prover/ChoiceSearch.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

using AnswerKind = Answer::Kind;

static Proof unknown(std::string reason) { return {Ruling::unknown(std::move(reason))}; }

Proof Prover::proveStartUp(Deadline deadline) {
  return prove({.entries = {}, .hasDefinedUse = tester.startUp().sawDefined}, deadline);
}

Proof Prover::proveCall(EntryId entry, Deadline deadline) {
  return prove({.entries = entry, .hasDefinedUse = tester.entry(entry).sawDefined}, deadline);
}

Proof Prover::proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline) {
  const auto sawDefined = [&](EntryId entry) { return tester.entry(entry).sawDefined; };
  return prove(
      {.entries = entries, .isSequence = true, .hasDefinedUse = llvm::any_of(entries, sawDefined)},
      deadline);
}

bool Prover::isVacuous(llvm::ArrayRef<EntryId> entries, Deadline deadline) {
  Encoding encoding(sides, terms, outside, options.unrollBound, deadline);
  if (!entries.empty())
    encoding.addCall(entries);
  return !encoding.gaveUp() &&
         solver.refutes(terms.negate(encoding.inputMishaps().undefined), deadline);
}

/// The `hugeOp` of a function that start-up or these entries may reach. Empty if there is none.
static llvm::StringRef findHugeOp(const Sides &sides, llvm::ArrayRef<EntryId> entries) {
  std::vector<core::FunctionId> roots = sides.input.initializers;
  for (const EntryId entry : entries)
    roots.push_back(functionOf(sides.input, sides.interface, entry));
  llvm::StringRef found;
  core::ReachableCode code(sides.input, core::ReachableCode::Calls::All);
  for (const core::FunctionId root : roots)
    code.visitFrom(root, [&](const core::Function &function, const core::Instruction &) {
      if (found.empty())
        found = function.hugeOp;
    });
  return found;
}

// Small bounds first: they find most faults, and give something to report if time runs out.
Proof Prover::prove(const Scope &scope, Deadline deadline) {
  // The bound goes past the one asked for only while it is cramped.
  constexpr unsigned furthestStretch = 256;
  const unsigned mostCalls = scope.isSequence ? options.callBound : 1;
  std::optional<Proof> bounded;
  for (Bound bound{1, 1};; bound.calls = std::min(bound.calls + 1, mostCalls)) {
    const BoundResult next = tryBound(scope, bound, deadline);
    if (next.proof.wasCutShort && bounded) {
      bounded->wasCutShort = true;
      return *bounded;
    }
    if (!next.isOpen)
      return next.proof;
    if (next.proof.ruling.verdict == Verdict::Bounded)
      bounded = next.proof;
    const bool mayStretch = next.isCramped && findHugeOp(sides, scope.entries).empty();
    const unsigned mostUnroll = std::max(options.unrollBound, mayStretch ? furthestStretch : 0);
    if (bound.unroll >= mostUnroll && bound.calls == mostCalls)
      return bounded.value_or(next.proof);
    bound.unroll = std::max(bound.unroll, std::min(2 * bound.unroll, mostUnroll));
  }
}

static std::string count(unsigned number, llvm::StringRef noun) {
  return llvm::formatv("{0} {1}{2}", number, noun, number == 1 ? "" : "s");
}

Prover::BoundResult Prover::tryBound(const Scope &scope, Bound bound, Deadline deadline) {
  Encoding encoding(sides, terms, outside, bound.unroll, deadline);
  BoundResult result;
  bool variedStartUp = false;
  // Each length by itself, since a longer use may be undefined where a shorter one is not.
  for (unsigned length = 1; length <= bound.calls; ++length) {
    if (scope.isSequence)
      encoding.addCall(scope.entries);
    else if (!scope.entries.empty())
      encoding.addCallAfterAnyHistory(scope.entries.front());
    if (encoding.gaveUp())
      return tooHard("the unrolled program is too large for the solver, or for --solver-time");

    if (std::optional<BoundResult> stop =
            findDifference(encoding, Term::True, variedStartUp, deadline)) {
      // No witness goes through an opaque op, but one may go round it.
      if (!stop->proof.wasCutShort && encoding.meetsOpaqueOp() != Term::False)
        findDifference(encoding, terms.negate(encoding.meetsOpaqueOp()), variedStartUp, deadline);
      return *stop;
    }
    if (std::optional<BoundResult> stop = findUnsupported(encoding, deadline))
      return *stop;
    if (std::optional<BoundResult> stop = findEndlessLoop(encoding, deadline))
      return *stop;
    if (length == 1)
      result = concludeFirstCall(scope, encoding, deadline);
    if (result.proof.ruling.verdict != Verdict::Bounded)
      break;
  }

  result.proof.needsSequences = variedStartUp;
  const std::string limits = describeBound(scope, bound, encoding);
  std::string &reason = result.proof.ruling.reason;
  if (result.proof.ruling.verdict == Verdict::Bounded) {
    reason = limits.empty() ? "no difference" : "no difference within " + limits;
    if (limits.empty() ||
        solver.solve(encoding.excludesOutput(), Deadline()).kind != AnswerKind::Unsatisfiable)
      reason += ", where no affine expression or size overflows in the output";
  } else if (result.isOpen) {
    reason = limits.empty() ? "an affine expression or a size always overflows in the output"
                            : "no whole use fits within " + limits;
    if (const llvm::StringRef hugeOp = findHugeOp(sides, scope.entries); !hugeOp.empty())
      reason += ("; " + hugeOp + " is too large to run").str();
  }
  return result;
}

std::string Prover::describeBound(const Scope &scope, Bound bound, const Encoding &encoding) {
  llvm::SmallVector<std::string> limits;
  if (scope.isSequence)
    limits.push_back(count(bound.calls, "call"));
  if (encoding.hasLoops())
    limits.push_back(count(bound.unroll, "iteration") + " of each loop or recursion");
  if (encoding.hasOpenSizes())
    limits.push_back("dynamic sizes up to " +
                     std::to_string(std::min(bound.unroll, Outside::largestSizeBound)));
  return llvm::join(limits, " and ");
}

std::string Prover::explainUnseen(const Encoding &encoding) const {
  if (const std::string opaque = sides.nameOpaqueValues(); !opaque.empty())
    return "the sides may differ, but there are no semantics for " + opaque;
  return encoding.approximates() ? "the sides may differ in a value that has no exact answer"
                                 : unseenDifference.str();
}

Prover::BoundResult Prover::tooHard(std::string reason) {
  return {{.ruling = Ruling::unknown(std::move(reason)), .wasCutShort = true}};
}

Agreement Prover::replay(const Encoding &encoding, Assignment &model, bool noChoiceMatches) {
  ModelPlayer player(outside, model);
  return tester.tryUse(encoding.draftUse(model), player, noChoiceMatches).agreement;
}

std::optional<Prover::BoundResult> Prover::findDifference(const Encoding &encoding, Term among,
                                                          bool &variedStartUp, Deadline deadline) {
  constexpr unsigned mostGuesses = 32;
  ChoiceSearch search(encoding, among, terms, solver, deadline);
  for (unsigned guesses = 0; guesses < mostGuesses; ++guesses) {
    Answer candidate = search.findCandidate();
    if (candidate.kind == AnswerKind::Undecided)
      return tooHard(candidate.reason);
    if (candidate.kind == AnswerKind::Unsatisfiable) {
      variedStartUp |= search.variedStartUp();
      return std::nullopt;
    }

    const Agreement agreement = replay(encoding, *candidate.model);
    if (agreement == Agreement::Differs)
      return BoundResult{Proof::endedByWitness()};
    if (search.inputHasChoices()) {
      const ChoiceSearch::Lesson lesson = search.learnFrom(*candidate.model);
      if (lesson == ChoiceSearch::Lesson::NewGuess)
        continue;
      if (lesson == ChoiceSearch::Lesson::NoChoiceMatches &&
          !outside.assumesStalePoison(*candidate.model) &&
          replay(encoding, *candidate.model, /*noChoiceMatches=*/true) == Agreement::Differs)
        return BoundResult{Proof::endedByWitness()};
    }

    const bool replaySawNothing =
        agreement == Agreement::Agreed || agreement == Agreement::InputUndefined;
    Proof proof = unknown(replaySawNothing ? explainUnseen(encoding) : tester.explainLastSkip());
    proof.needsSequences = outside.assumesStalePoison(*candidate.model);
    return BoundResult{std::move(proof)};
  }
  return tooHard("the input has too many choices to search");
}

std::optional<Prover::BoundResult> Prover::findUnsupported(const Encoding &encoding,
                                                           Deadline deadline) {
  const Term isMet =
      terms.either(encoding.inputMishaps().unsupported, encoding.outputMishaps().unsupported);
  Answer answer =
      solver.solve(terms.both(terms.negate(encoding.inputMishaps().undefined), isMet), deadline);
  if (answer.kind == AnswerKind::Unsatisfiable)
    return std::nullopt;
  if (answer.kind == AnswerKind::Undecided)
    return tooHard(answer.reason);
  return BoundResult{unknown("no semantics for " + encoding.nameUnsupported(*answer.model).str())};
}

std::optional<Prover::BoundResult> Prover::findEndlessLoop(const Encoding &encoding,
                                                           Deadline deadline) {
  std::vector<Term> suspects{encoding.differsBySpinning()};
  llvm::append_range(suspects, encoding.lonelyOverruns());
  for (const Term suspect : suspects) {
    Answer answer = solver.solve(suspect, deadline);
    if (answer.kind == AnswerKind::Undecided)
      return tooHard(answer.reason);
    if (answer.kind == AnswerKind::Unsatisfiable)
      continue;
    const Agreement agreement = replay(encoding, *answer.model);
    if (agreement == Agreement::Differs)
      return BoundResult{Proof::endedByWitness()};
    if (agreement == Agreement::OutputOutOfFuel ||
        (agreement == Agreement::WithoutSemantics && suspect == suspects.front()))
      return BoundResult{unknown(tester.explainLastSkip())};
  }
  return std::nullopt;
}

Prover::BoundResult Prover::concludeFirstCall(const Scope &scope, const Encoding &encoding,
                                              Deadline deadline) {
  const auto isImpossible = [&](Term formula) {
    return solver.solve(formula, deadline).kind == AnswerKind::Unsatisfiable;
  };
  if (!scope.hasDefinedUse && isImpossible(terms.negate(encoding.inputMishaps().undefined)))
    return {{.ruling = {}, .isVacuous = true}};
  // Overflow is hard to rule out, and `bounded` is better than no answer.
  const Deadline halfway = Clock::now() + (deadline - Clock::now()) / 2;
  if (!scope.isSequence && isImpossible(encoding.exceedsBound()) &&
      solver.solve(encoding.excludesOutput(), halfway).kind == AnswerKind::Unsatisfiable)
    return {};

  const Answer fit = solver.solve(encoding.fitsBound(), deadline);
  if (fit.kind == AnswerKind::Undecided)
    return tooHard(fit.reason);
  const Verdict verdict = fit.kind == AnswerKind::Satisfiable ? Verdict::Bounded : Verdict::Unknown;
  const Term getsThrough = terms.both(encoding.fitsBound(), encoding.inputGetsThrough());
  const bool isCramped = llvm::any_of(encoding.lastCalls(), [&](Term isCalled) {
    return encoding.exceedsBound() != Term::False &&
           isImpossible(terms.both(isCalled, getsThrough)) &&
           !isImpossible(terms.both(isCalled, encoding.exceedsBound()));
  });
  return {.proof = {{verdict, "", std::nullopt}}, .isOpen = true, .isCramped = isCramped};
}

} // namespace assay::prover
