#include "verify/prover/BoundedProver.h"

#include "interpreter/core/CallGraph.h"
#include "verify/prover/CegisSolver.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

static ProofResult unknown(Limitation limitation) {
  return {PartialVerdict::unknown(std::move(limitation))};
}

ProofResult BoundedProver::proveStartUp(Deadline deadline) {
  return prove({.entries = {}, .hasDefinedScenario = tester.startUp().sawDefined}, deadline);
}

ProofResult BoundedProver::proveCall(EntryId entry, Deadline deadline) {
  return prove({.entries = entry, .hasDefinedScenario = tester.entry(entry).sawDefined}, deadline);
}

ProofResult BoundedProver::proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline) {
  const auto sawDefined = [&](EntryId entry) { return tester.entry(entry).sawDefined; };
  return prove({.entries = entries,
                .isSequence = true,
                .hasDefinedScenario = llvm::any_of(entries, sawDefined)},
               deadline);
}

bool BoundedProver::isVacuous(llvm::ArrayRef<EntryId> entries, Deadline deadline) {
  BoundedEncoding encoding(sides, terms, environment, options.unrollBound, deadline);
  if (!entries.empty())
    encoding.addCall(entries);
  return !encoding.gaveUp() &&
         solver.refutes(terms.negate(encoding.inputExits().undefined), deadline);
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

bool BoundedProver::dropPossible(std::vector<Probe *> &probes,
                                 llvm::function_ref<Term(const Probe &)> conditionOf,
                                 Deadline deadline) {
  // One model often hits many probes.
  while (!probes.empty()) {
    Term any = Term::False;
    for (const Probe *probe : probes)
      any = terms.either(any, conditionOf(*probe));
    SolverResult answer = solver.solve(any, deadline);
    if (!answer.model)
      return answer.kind == Satisfiability::Unsatisfiable;
    llvm::erase_if(probes,
                   [&](const Probe *probe) { return answer.model->holds(conditionOf(*probe)); });
  }
  return true;
}

std::vector<Probe *> BoundedProver::findVacuousProbes(llvm::ArrayRef<EntryId> entries,
                                                      unsigned calls, std::vector<Probe *> probes,
                                                      Deadline deadline) {
  constexpr unsigned fewRounds = 2;
  const bool needsFullBound = llvm::any_of(probes, [](const Probe *probe) {
    return probe->isSuspect || probe->kind == Probe::Kind::Yields;
  });
  BoundedEncoding encoding(sides, terms, environment,
                           std::max(needsFullBound ? options.unrollBound : 0, fewRounds), deadline,
                           probes);
  const auto isMeaningful = [&](const Probe &probe) {
    // Past the bound anything may happen, unless runs have shown otherwise.
    const ExitConditions exits = encoding.inputExits();
    const Term ends = terms.implies(exits.exceeded, exits.spins);
    const Term isDefined =
        terms.both(terms.negate(exits.undefined), probe.isSuspect ? ends : Term::True);
    return terms.both(isDefined, encoding.conditionsOf(probe).isHit);
  };
  bool isDecided = true;
  for (unsigned length = 0; length < calls && !probes.empty() && isDecided; ++length) {
    if (!entries.empty())
      encoding.addCall(entries);
    isDecided = !encoding.gaveUp() && dropPossible(probes, isMeaningful, deadline);
  }

  // Runs have reached the suspect probes. Any other may be dead code, for which a proof does hold.
  std::vector<Probe *> unreached;
  llvm::copy_if(probes, std::back_inserter(unreached), std::not_fn(std::mem_fn(&Probe::isSuspect)));
  const auto isReached = [&](const Probe &probe) {
    // Larger sizes may make the input defined.
    if (encoding.hasOpenSizes() && probe.kind != Probe::Kind::Yields)
      return Term::False;
    const Term counts =
        probe.side == Side::Input ? Term::True : terms.negate(encoding.inputExits().undefined);
    return terms.both(counts, encoding.conditionsOf(probe).isReached);
  };
  if (isDecided)
    dropPossible(unreached, isReached, deadline);
  const llvm::SmallPtrSet<Probe *, 8> deadCode(llvm::from_range, unreached);
  llvm::erase_if(probes, [&](Probe *probe) { return deadCode.contains(probe); });
  return probes;
}

static std::string flagsFor(bool isSequence, bool isExceeded) {
  if (isSequence && isExceeded)
    return "--calls and --unroll raise the bound";
  return isSequence ? "--calls raises the bound" : "--unroll raises the bound";
}

// Small bounds first, since they find most faults.
ProofResult BoundedProver::prove(Scope scope, Deadline deadline) {
  // The bound grows past the requested one only while some function cannot return within it, or
  // changed code is left out.
  constexpr unsigned largestUnroll = 256;
  const unsigned mostCalls = scope.isSequence ? options.callBound : 1;
  if (coverage)
    scope.probes = coverage->probesOf(scope.entries);
  llvm::erase_if(scope.probes, [](const Probe *probe) {
    return probe->kind == Probe::Kind::Enters || probe->kind == Probe::Kind::Yields;
  });

  std::string finished;
  // The best proof at a bound that is at least the requested one.
  std::optional<ProofResult> best;
  for (Bound bound{1, 1};; bound.calls = std::min(bound.calls + 1, mostCalls)) {
    const Deadline start = Clock::now();
    BoundResult next = tryBound(scope, bound, deadline);
    if (next.proof.wasCutShort && best) {
      best->wasCutShort = true;
      return *best;
    }
    if (next.proof.wasCutShort && !finished.empty())
      next.proof.partial.reason += "; there is no difference within " + finished;
    if (!next.isOpen)
      return next.proof;
    if (next.proof.partial.verdict == Verdict::Bounded)
      finished = next.limits;
    if (bound.unroll < options.unrollBound || bound.calls < mostCalls) {
      bound.unroll = std::max(bound.unroll, std::min(2 * bound.unroll, options.unrollBound));
      continue;
    }

    const auto missed = llvm::find_if(scope.probes, [&](const Probe *probe) {
      return probe->wasHit || reachability.mayHit(scope.entries, *probe);
    });
    scope.probes.erase(scope.probes.begin(), missed);
    if (!scope.probes.empty() && next.proof.partial.verdict == Verdict::Bounded)
      next.proof.partial = PartialVerdict::unknown(
          Cause::NotCompared,
          "the solver never compared " + scope.probes.front()->describe() +
              (next.limits.empty()
                   ? ", since no scenario reaches it without undefined behaviour"
                   : ", since no defined scenario reaches it within " + next.limits));
    if (!next.limits.empty())
      next.proof.partial.reason += "; " + flagsFor(scope.isSequence, next.isExceeded);
    if (!best || next.proof.partial.verdict <= best->partial.verdict)
      best = next.proof;

    // Doubling the bound takes several times as long.
    const Deadline now = Clock::now();
    const bool wantsMore = next.needsMoreRounds || (next.isExceeded && !scope.probes.empty());
    if (!wantsMore || bound.unroll >= largestUnroll || !findHugeOp(sides, scope.entries).empty())
      return *best;
    if (now + 3 * (now - start) > deadline) {
      best->wasCutShort = true;
      return *best;
    }
    bound.unroll = std::min(2 * bound.unroll, largestUnroll);
  }
}

static std::string count(unsigned number, llvm::StringRef noun) {
  return llvm::formatv("{0} {1}{2}", number, noun, number == 1 ? "" : "s");
}

BoundedProver::BoundResult BoundedProver::tryBound(Scope &scope, Bound bound, Deadline deadline) {
  const bool isAskedFor = bound.unroll >= options.unrollBound &&
                          (!scope.isSequence || bound.calls == options.callBound);
  BoundedEncoding encoding(sides, terms, environment, bound.unroll, deadline,
                           isAskedFor ? llvm::ArrayRef(scope.probes) : llvm::ArrayRef<Probe *>());
  const auto isCompared = [&](const Probe &probe) {
    return terms.both(encoding.fitsBound(), encoding.conditionsOf(probe).isHit);
  };
  // Callbacks multiply the size of the encoding, so only the short sequences have them.
  constexpr unsigned mostCallsWithCallbacks = 2;
  if (scope.isSequence && bound.calls <= mostCallsWithCallbacks &&
      !sides.interface.assumed.has(Assumption::NoCallbacks))
    encoding.allowCallbacks(scope.entries);
  BoundResult result;
  bool variedStartUp = false;
  // Each length is checked by itself, since a longer scenario may be undefined where a shorter one
  // is not.
  for (unsigned length = 1; length <= bound.calls; ++length) {
    if (scope.isSequence)
      encoding.addCall(scope.entries);
    else if (!scope.entries.empty())
      encoding.addCallAfterAnyHistory(scope.entries.front());
    if (encoding.gaveUp())
      return cutShort(
          Clock::now() > deadline
              ? limitationOf({UnknownReason::Kind::OutOfTime})
              : Limitation{Cause::TooLarge, "the unrolled program is too large for the solver"});

    if (std::optional<BoundResult> stop =
            findDifference(encoding, Term::True, variedStartUp, deadline)) {
      // The interpreter cannot replay a run through an opaque op, but a witness may avoid it.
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
    if (result.proof.partial.verdict != Verdict::Bounded)
      break;
    if (isAskedFor && !dropPossible(scope.probes, isCompared, deadline))
      return cutShort(limitationOf({UnknownReason::Kind::OutOfTime}));
  }

  result.proof.needsSequences = variedStartUp;
  if (result.isOpen)
    explainBound(scope, bound, encoding, result);
  return result;
}

void BoundedProver::explainBound(const Scope &scope, Bound bound, const BoundedEncoding &encoding,
                                 BoundResult &result) {
  PartialVerdict &partial = result.proof.partial;
  partial.cause = Cause::IndexOverflow;
  llvm::SmallVector<std::string> limits;
  const auto limit = [&](Cause cause, std::string text) {
    partial.cause = cause;
    limits.push_back(std::move(text));
  };
  if (scope.isSequence)
    limit(Cause::CallBound, count(bound.calls, "call"));
  if (encoding.hasLoops())
    limit(Cause::IterationBound, count(bound.unroll, "iteration") + " of each loop or recursion");
  if (encoding.hasOpenSizes())
    limit(Cause::SizeBound,
          "dynamic sizes up to " +
              std::to_string(std::min(bound.unroll, Environment::largestSizeBound)));
  result.limits = llvm::join(limits, " and ");
  result.isExceeded = encoding.hasLoops() || encoding.hasOpenSizes();

  if (partial.verdict == Verdict::Bounded) {
    partial.reason = limits.empty() ? "no difference" : "no difference within " + result.limits;
    if (limits.empty() ||
        solver.solve(encoding.excludesOutput(), Deadline()).kind != Satisfiability::Unsatisfiable)
      partial.reason += ", assuming that no size overflows in the output";
  } else if (limits.empty()) {
    partial.reason = "a size always overflows in the output";
  } else {
    partial =
        PartialVerdict::unknown(Cause::NotCompared, "no scenario finishes within " + result.limits);
    if (const llvm::StringRef hugeOp = findHugeOp(sides, scope.entries); !hugeOp.empty())
      partial = PartialVerdict::unknown(Cause::TooLarge, partial.reason + "; " + hugeOp.str() +
                                                             " is too large to run");
  }
}

Limitation BoundedProver::explainReplayMismatch(const BoundedEncoding &encoding) const {
  if (const std::string opaque = sides.nameOpaqueValues(); !opaque.empty())
    return {Cause::NoSemantics,
            "the input and the output may differ, but there are no semantics for " + opaque};
  if (encoding.approximates())
    return limitationOf({UnknownReason::Kind::InexactOperation});
  return {Cause::ReplayMismatch,
          "the solver found a difference that the interpreter does not reproduce"};
}

BoundedProver::BoundResult BoundedProver::cutShort(Limitation limitation) {
  return {{.partial = PartialVerdict::unknown(std::move(limitation)), .wasCutShort = true}};
}

RunVerdict BoundedProver::replay(const BoundedEncoding &encoding, Assignment &model,
                                 bool noChoiceMatches) {
  ModelInputSource source(environment, model);
  return tester.tryScenario(encoding.draftScenario(model), source, noChoiceMatches).verdict;
}

std::optional<BoundedProver::BoundResult>
BoundedProver::findDifference(const BoundedEncoding &encoding, Term among, bool &variedStartUp,
                              Deadline deadline) {
  constexpr unsigned mostCandidates = 32;
  CegisSolver cegis(encoding, among, terms, solver, deadline);
  for (unsigned candidates = 0; candidates < mostCandidates; ++candidates) {
    SolverResult counterexample = cegis.findCounterexample();
    if (counterexample.kind == Satisfiability::Undecided)
      return cutShort(limitationOf(counterexample.reason));
    if (counterexample.kind == Satisfiability::Unsatisfiable) {
      variedStartUp |= cegis.variedStartUp();
      return std::nullopt;
    }

    const RunVerdict verdict = replay(encoding, *counterexample.model);
    if (verdict == RunVerdict::Differs)
      return BoundResult{ProofResult::endedByWitness()};
    if (cegis.inputHasChoices()) {
      const CegisSolver::Progress progress = cegis.learnFrom(*counterexample.model);
      if (progress == CegisSolver::Progress::NewCandidate)
        continue;
      if (progress == CegisSolver::Progress::NoChoiceMatches &&
          !environment.assumesStalePoison(*counterexample.model) &&
          replay(encoding, *counterexample.model, /*noChoiceMatches=*/true) == RunVerdict::Differs)
        return BoundResult{ProofResult::endedByWitness()};
    }

    const bool replaySawNothing =
        verdict == RunVerdict::Agreed || verdict == RunVerdict::InputUndefined;
    ProofResult proof = unknown(replaySawNothing ? explainReplayMismatch(encoding)
                                                 : tester.explainLastInconclusive());
    proof.needsSequences = environment.assumesStalePoison(*counterexample.model);
    return BoundResult{std::move(proof)};
  }
  return cutShort({Cause::OpenChoice, "the input has too many choices to search"});
}

std::optional<BoundedProver::BoundResult>
BoundedProver::findUnsupported(const BoundedEncoding &encoding, Deadline deadline) {
  SolverResult answer = solver.solve(encoding.meetsUnsupported(), deadline);
  if (answer.kind == Satisfiability::Unsatisfiable)
    return std::nullopt;
  if (answer.kind == Satisfiability::Undecided)
    return cutShort(limitationOf(answer.reason));
  return BoundResult{unknown(encoding.nameUnsupported(*answer.model))};
}

std::optional<BoundedProver::BoundResult>
BoundedProver::findEndlessLoop(const BoundedEncoding &encoding, Deadline deadline) {
  std::vector<Term> queries{encoding.differsBySpinning()};
  llvm::append_range(queries, encoding.outputOnlyOverruns());
  for (const Term query : queries) {
    SolverResult answer = solver.solve(query, deadline);
    if (answer.kind == Satisfiability::Undecided)
      return cutShort(limitationOf(answer.reason));
    if (answer.kind == Satisfiability::Unsatisfiable)
      continue;
    const RunVerdict verdict = replay(encoding, *answer.model);
    if (verdict == RunVerdict::Differs)
      return BoundResult{ProofResult::endedByWitness()};
    if (verdict == RunVerdict::OutputOutOfFuel ||
        (verdict == RunVerdict::WithoutSemantics && query == queries.front()))
      return BoundResult{unknown(tester.explainLastInconclusive())};
  }
  return std::nullopt;
}

BoundedProver::BoundResult BoundedProver::concludeFirstCall(const Scope &scope,
                                                            const BoundedEncoding &encoding,
                                                            Deadline deadline) {
  const auto isImpossible = [&](Term formula) {
    return solver.solve(formula, deadline).kind == Satisfiability::Unsatisfiable;
  };
  if (!scope.hasDefinedScenario && isImpossible(terms.negate(encoding.inputExits().undefined)))
    return {{.partial = {}, .isVacuous = true}};
  // Overflow is hard to rule out, so half the time is kept for showing `bounded`.
  const Deadline halfway = Clock::now() + (deadline - Clock::now()) / 2;
  if (!scope.isSequence && isImpossible(encoding.exceedsBound()) &&
      solver.solve(encoding.excludesOutput(), halfway).kind == Satisfiability::Unsatisfiable)
    return {};

  const SolverResult fit = solver.solve(encoding.fitsBound(), deadline);
  if (fit.kind == Satisfiability::Undecided)
    return cutShort(limitationOf(fit.reason));
  const Verdict verdict =
      fit.kind == Satisfiability::Satisfiable ? Verdict::Bounded : Verdict::Unknown;
  const Term getsThrough = terms.both(encoding.fitsBound(), encoding.inputGetsThrough());
  const bool needsMoreRounds = llvm::any_of(encoding.lastCalls(), [&](Term isCalled) {
    return encoding.exceedsBound() != Term::False &&
           isImpossible(terms.both(isCalled, getsThrough)) &&
           !isImpossible(terms.both(isCalled, encoding.exceedsBound()));
  });
  return {.proof = {{verdict}}, .isOpen = true, .needsMoreRounds = needsMoreRounds};
}

} // namespace assay::prover
