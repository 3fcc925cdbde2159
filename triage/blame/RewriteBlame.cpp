#include "triage/blame/RewriteBlame.h"

#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "support/SharedMemory.h"
#include "support/Subprocess.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/FoldUtils.h"
#include "mlir/Transforms/RegionUtils.h"

#include <numeric>
#include <unistd.h>

namespace assay {
namespace {

using mlir::ModuleOp;
using mlir::Operation;

/// Sends the blame so far to the parent process.
using Publish = llvm::function_ref<void(const Blame &)>;

/// Runs `work` in a subprocess, and leaves in `blame` what it published last.
void runInSubprocess(const ProcessLimits &limits, Blame &blame,
                     llvm::function_ref<void(Publish)> work) {
  const std::optional<std::unique_ptr<Subprocess>> worker = llvm::expectedToOptional(
      Subprocess::start(limits.memoryBytes, [&](const Channel &supervisor) {
        work([&](const Blame &update) { supervisor.send(update); });
      }));
  while (worker && (*worker)->answersWithin(limits.time)) {
    std::optional<Blame> update = (*worker)->channel().receive<Blame>();
    if (!update)
      break;
    blame = std::move(*update);
  }
}

void blamePattern(const Step &step, Blame &blame) {
  blame.rewrite = Blame::Rewrite::Pattern;
  blame.name = step.patternName();
  blame.op = step.opName;
}

/// Publishes each part before it computes the next, since inspecting broken IR may crash.
void describeStep(ModuleOp before, ModuleOp after, Blame &blame, Publish publish) {
  blame.before = printModule(before);
  publish(blame);
  blame.change =
      findMainChange(before, after, blame.matchesAnyOp ? ChangeDetail::Fine : ChangeDetail::Coarse);
  publish(blame);
  blame.after = printModule(after);
  publish(blame);
}

/// Blames the pattern in which a pass crashes or hangs. A first run finds the last checkpoint that
/// the pass reaches, and a second run stops there.
void findLastStep(const PipelineStage &stage, Blame &blame) {
  // A pass also hangs when patterns undo each other. It then never stops reaching checkpoints, and
  // the last few hundred before this limit show the patterns of the cycle.
  constexpr size_t checkpointsInACycle = 20'000;
  constexpr size_t watchedCheckpoints = 500;
  const Shared<size_t> lastCheckpoint;
  runInSubprocess(stage.pass.limits(), blame, [&](Publish) {
    SteppedPass(stage).run([&](size_t checkpoint, auto &&...) {
      *lastCheckpoint = checkpoint;
      if (checkpoint == checkpointsInACycle)
        _exit(EXIT_SUCCESS);
      return true;
    });
  });
  const bool cycles = *lastCheckpoint == checkpointsInACycle;

  runInSubprocess(stage.pass.limits(), blame, [&](Publish publish) {
    std::optional<mlir::OperationFingerPrint> fingerprint;
    mlir::OwningOpRef<ModuleOp> before;
    SteppedPass(stage).run(
        [&](size_t checkpoint, ModuleOp module, const Step &ended, const Step &next) {
          if (cycles && checkpoint + watchedCheckpoints >= checkpointsInACycle) {
            const mlir::OperationFingerPrint now(module);
            // Blame the least name in the cycle, so that the signature is stable.
            if (ended.kind == Step::Kind::Pattern && fingerprint && *fingerprint != now &&
                (blame.rewrite == Blame::Rewrite::Unknown || ended.patternName() < blame.name)) {
              blamePattern(ended, blame);
              describeStep(*before, module, blame, publish);
            }
            fingerprint = now;
            before = module.clone();
          }
          if (checkpoint < *lastCheckpoint)
            return true;
          if (!cycles && next.kind == Step::Kind::Pattern) {
            blamePattern(next, blame);
            publish(blame);
            blame.before = printModule(module);
            publish(blame);
          }
          _exit(EXIT_SUCCESS);
        });
  });
}

struct Erasures : mlir::RewriterBase::Listener {
  void notifyOperationErased(Operation *op) override { ops.insert(op); }

  llvm::DenseSet<Operation *> ops;
};

struct Simplification {
  llvm::StringLiteral name;
  mlir::LogicalResult (*run)(mlir::RewriterBase &, llvm::MutableArrayRef<mlir::Region>);
};

// `simplifyRegions` repeats the first two, but by then they have nothing left to do.
constexpr std::array<Simplification, 3> simplifications = {{
    {"unreachable blocks", mlir::eraseUnreachableBlocks},
    {"dead code", mlir::runRegionDCE},
    {"block merging",
     [](mlir::RewriterBase &rewriter, llvm::MutableArrayRef<mlir::Region> regions) {
       return mlir::simplifyRegions(rewriter, regions, /*mergeBlocks=*/true);
     }},
}};

/// Imitates the greedy driver's work between two patterns, one fold or erasure at a time, since
/// MLIR has no actions for those. `beforeStep` gets the blame that each step would earn, and stops
/// the replay by returning false.
void replayDriver(mlir::ModuleOp module, llvm::function_ref<bool(const Blame &)> beforeStep) {
  using enum Blame::Rewrite;
  constexpr unsigned mostRounds = 10;
  mlir::MLIRContext *context = module.getContext();
  mlir::IRRewriter plain(context);
  // In unreachable blocks an op may use its own result, which folds do not expect.
  if (!beforeStep({.rewrite = Regions, .name = simplifications[0].name.str()}))
    return;
  (void)simplifications[0].run(plain, module->getRegions());

  bool hasChanged = true;
  for (unsigned round = 0; round < mostRounds && std::exchange(hasChanged, false); ++round) {
    Erasures erased;
    mlir::IRRewriter rewriter(context, &erased);
    mlir::OperationFolder folder(context, &erased);
    llvm::SmallVector<Operation *> ops;
    module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
    for (Operation *op : ops) {
      if (erased.ops.contains(op) || op->hasTrait<mlir::OpTrait::ConstantLike>())
        continue;
      const bool isDead = mlir::isOpTriviallyDead(op);
      if (!beforeStep(
              {.rewrite = isDead ? DeadOp : Fold, .op = op->getName().getStringRef().str()}))
        return;
      if (isDead)
        rewriter.eraseOp(op);
      hasChanged |= isDead || mlir::succeeded(folder.tryToFold(op));
    }
  }

  for (const Simplification &simplification : simplifications) {
    if (!beforeStep({.rewrite = Regions, .name = simplification.name.str()}))
      return;
    (void)simplification.run(plain, module->getRegions());
  }
}

using OwnedModule = mlir::OwningOpRef<ModuleOp>;
using State = BisectionPredicate::State;

/// Two checkpoints, or two counts of driver steps, between which the failure appears.
struct Interval {
  size_t good;
  size_t bad;
};

/// Bisects until only unclear points are left inside the interval, like `git bisect` with skips.
Interval bisect(Interval interval, llvm::function_ref<State(size_t)> stateAt) {
  constexpr size_t mostUnclear = 48;
  llvm::DenseSet<size_t> unclear;
  while (unclear.size() < mostUnclear) {
    const size_t middle = std::midpoint(interval.good, interval.bad);
    std::optional<size_t> next;
    for (size_t distance = 0; !next && distance <= unclear.size() + 1; ++distance)
      for (const size_t checkpoint : {middle + distance, middle - distance})
        if (checkpoint > interval.good && checkpoint < interval.bad &&
            !unclear.contains(checkpoint))
          next = checkpoint;
    if (!next)
      break;
    if (const State state = stateAt(*next); state == State::Unclear)
      unclear.insert(*next);
    else
      (state == State::Good ? interval.good : interval.bad) = *next;
  }
  return interval;
}

/// Finds the fold, erasure or region simplification that breaks the module `good`.
void blameDriver(ModuleOp good, const BisectionPredicate &predicate, Blame &blame,
                 Publish publish) {
  size_t steps = 0;
  Blame last;
  const auto replay = [&](size_t count) {
    OwnedModule module = good.clone();
    steps = 0;
    replayDriver(*module, [&](const Blame &step) {
      if (steps == count)
        return false;
      ++steps;
      last = step;
      return true;
    });
    return module;
  };
  if (predicate.test(*replay(SIZE_MAX)) != State::Bad)
    return;
  const Interval interval =
      bisect({0, steps}, [&](size_t count) { return predicate.test(*replay(count)); });
  if (interval.good + 1 != interval.bad)
    return;
  const OwnedModule before = replay(interval.good);
  const OwnedModule after = replay(interval.bad);
  std::tie(blame.rewrite, blame.name, blame.op) = std::tie(last.rewrite, last.name, last.op);
  describeStep(*before, *after, blame, publish);
}

/// A dialect conversion defers its replacements to its last step. A pattern is therefore blamed if
/// it is the only one that fired on the ops which that step removed.
void blameConversion(SteppedPass &stepped, Interval interval, Blame &blame) {
  constexpr size_t mostCheckpoints = 2000;
  if (interval.bad > mostCheckpoints)
    return;
  struct Firing {
    Blame pattern;
    mlir::Operation *op;
  };
  std::vector<Firing> firings;
  llvm::SmallVector<mlir::OperationFingerPrint> attempts;
  const auto keepFirings = [&](bool areThere, ModuleOp module) {
    llvm::DenseSet<mlir::Operation *> ops;
    module.walk([&](mlir::Operation *op) { ops.insert(op); });
    llvm::erase_if(firings,
                   [&](const Firing &firing) { return ops.contains(firing.op) != areThere; });
  };
  stepped.run([&](size_t checkpoint, ModuleOp module, const Step &ended, const Step &next) {
    if (next.kind == Step::Kind::Pattern && next.depth > ended.depth) {
      attempts.emplace_back(module);
    } else if (ended.kind == Step::Kind::Pattern && next.depth < ended.depth) {
      if (attempts.pop_back_val() != mlir::OperationFingerPrint(module))
        blamePattern(ended, firings.emplace_back(Blame(), ended.op).pattern);
    }
    if (checkpoint == interval.good || checkpoint == interval.bad)
      keepFirings(/*areThere=*/checkpoint == interval.good, module);
    return checkpoint < interval.bad;
  });
  const auto culpritOf = [](const Firing &firing) { return firing.pattern.culprit(); };
  if (!firings.empty() && llvm::all_equal(llvm::map_range(firings, culpritOf))) {
    const Blame &only = firings.front().pattern;
    std::tie(blame.rewrite, blame.name, blame.op) = std::tie(only.rewrite, only.name, only.op);
  }
}

/// Blames the step at which a single run goes from good to bad, testing only the checkpoints that
/// `shouldTest` selects. Returns false if it finds no such step.
bool blameInOneRun(SteppedPass &stepped, const BisectionPredicate &predicate, Blame &blame,
                   Publish publish, llvm::function_ref<bool(size_t checkpoint)> shouldTest) {
  OwnedModule good;
  Interval interval = {0, 0};
  Step::Kind kind = Step::Kind::Pass;
  std::optional<mlir::OperationFingerPrint> fingerprint;
  State state = State::Unclear;
  stepped.run([&](size_t checkpoint, ModuleOp module, const Step &ended, const Step &) {
    if (!shouldTest(checkpoint))
      return true;
    if (const mlir::OperationFingerPrint now(module); fingerprint != now) {
      fingerprint = now;
      state = checkpoint == 0 ? State::Good : predicate.test(module);
      if (state == State::Good)
        good = module.clone();
    }
    if (state == State::Good)
      interval.good = checkpoint;
    if (state != State::Bad || !good)
      return state != State::Bad;
    interval.bad = checkpoint;
    if (interval.good + 1 == interval.bad)
      kind = ended.kind;
    if (!ended.pass.empty() && ended.pass != blame.pass)
      blame.pass = ended.pass.str() + " inside " + blame.pass;
    if (kind == Step::Kind::Pattern) {
      blamePattern(ended, blame);
      blame.matchesAnyOp = stepped.matchesAnyOp(ended);
    }
    describeStep(*good, module, blame, publish);
    return false;
  });
  if (interval.bad == 0)
    return false;
  if (kind == Step::Kind::Driver)
    blameDriver(*good, predicate, blame, publish);
  if (kind == Step::Kind::Pass) {
    blameConversion(stepped, interval, blame);
    publish(blame);
  }
  return true;
}

void findFirstBadStep(SteppedPass &stepped, const BisectionPredicate &predicate, Blame blame,
                      Publish publish) {
  const auto stateAt = [&](size_t checkpoint) {
    State state = State::Unclear;
    stepped.runUpTo(checkpoint,
                    [&](ModuleOp module, const Step &) { state = predicate.test(module); });
    return state;
  };
  const size_t last = stepped.survey();
  if (stateAt(last) == State::Good)
    return;
  const Interval interval = bisect({0, last}, stateAt);
  const auto isAnEnd = [&](size_t checkpoint) {
    return checkpoint == interval.good || checkpoint == interval.bad;
  };
  // Bisection needs repeatable runs. If the order of steps depends on addresses, as it may in
  // `canonicalize`, test every checkpoint of one run instead.
  if (!blameInOneRun(stepped, predicate, blame, publish, isAnEnd))
    blameInOneRun(stepped, predicate, blame, publish, [](size_t) { return true; });
}

} // namespace

void blameRewrite(const PipelineStage &stage, const BisectionPredicate *predicate, Blame &blame) {
  const FirstError quiet(*stage.input->getContext());
  if (!predicate)
    return findLastStep(stage, blame);
  // A bisection runs the pass once for each bit of its number of steps.
  constexpr unsigned mostRuns = 32;
  const ProcessLimits limits = {.time = stage.pass.limits().time * mostRuns,
                                .memoryBytes = stage.pass.limits().memoryBytes};
  runInSubprocess(limits, blame, [&](Publish publish) {
    SteppedPass stepped(stage);
    findFirstBadStep(stepped, *predicate, blame, publish);
  });
}

Validator replayValidator(const Validator &validator, llvm::StringRef scenario, unsigned samples) {
  Validator quick = validator;
  quick.options.firstScenario = scenario;
  quick.options.sampledUses = samples;
  quick.options.solverTime = {};
  quick.options.shrinksWitness = false;
  return quick;
}

BisectionPredicate::BisectionPredicate(mlir::ModuleOp input, const Validator &validator,
                                       const CaseResult &failure)
    : input(input), validator(replayValidator(validator, failure.check.witnessScenario())),
      diagnosis(Diagnosis::of(failure.check)), complaint(Symptom::of(failure).complaint) {}

BisectionPredicate::State BisectionPredicate::test(mlir::ModuleOp module) const {
  const FirstError error(*module.getContext());
  // Many passes make invalid IR temporarily.
  if (mlir::failed(mlir::verify(module)))
    return diagnosis.verdict == Verdict::Invalid &&
                   VerifierComplaint::parse(error.message()) == complaint
               ? State::Bad
               : State::Unclear;
  if (diagnosis.verdict == Verdict::Invalid)
    return State::Good;
  const State state = compareWith(module);
  if (state != State::Unclear)
    return state;
  // A pass may tag ops with temporary attributes, and an unknown attribute stops every run. Try
  // again without the attributes that the input lacks.
  llvm::DenseSet<mlir::StringAttr> known;
  input->walk([&](mlir::Operation *op) {
    known.insert_range(
        llvm::map_range(op->getDiscardableAttrs(), std::mem_fn(&mlir::NamedAttribute::getName)));
  });
  const mlir::OwningOpRef<mlir::ModuleOp> untagged = module.clone();
  untagged.get()->walk([&](mlir::Operation *op) {
    for (const mlir::NamedAttribute attribute : llvm::to_vector(op->getDiscardableAttrs()))
      if (op->isRegistered() && !known.contains(attribute.getName()))
        op->removeDiscardableAttr(attribute.getName());
  });
  return compareWith(*untagged);
}

BisectionPredicate::State BisectionPredicate::compareWith(mlir::ModuleOp module) const {
  const std::optional<CaseResult> result =
      llvm::expectedToOptional(validator.compare("", input, module));
  if (result && result->check.witness) {
    const Diagnosis found = Diagnosis::of(result->check);
    if (!found.isConditional())
      return diagnosis.isConditional() ? State::Unclear : State::Bad;
    // A step that relies on an assumption is not to blame for a failure that does not.
    return (found.needed & diagnosis.needed).empty() ? State::Good : State::Bad;
  }
  // A run whose inexact floats stay within the tolerance counts as `tested`, but not as agreed.
  const bool hasAgreed = result && (result->check.runs.agreed != 0 || result->check.tested ||
                                    validator.options.firstScenario.empty());
  return hasAgreed ? State::Good : State::Unclear;
}

} // namespace assay
