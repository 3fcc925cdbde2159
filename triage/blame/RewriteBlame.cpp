#include "triage/blame/RewriteBlame.h"

#include "harness/input/FirstError.h"
#include "triage/blame/DriverReplay.h"
#include "triage/blame/LastStep.h"

#include <numeric>

namespace assay {
namespace {

using mlir::ModuleOp;
using OwnedModule = mlir::OwningOpRef<ModuleOp>;
using State = BisectionPredicate::State;

/// Between two moments of a `Rerun`.
struct Interval {
  size_t good;
  size_t bad;
};

/// Narrows the interval until no moment inside it is clear.
Interval bisect(Interval interval, llvm::function_ref<State(size_t)> stateAt) {
  constexpr size_t mostUnclear = 48;
  llvm::DenseSet<size_t> unclear;
  while (unclear.size() < mostUnclear) {
    const size_t middle = std::midpoint(interval.good, interval.bad);
    std::optional<size_t> next;
    for (size_t distance = 0; !next && distance <= unclear.size() + 1; ++distance)
      for (const size_t moment : {middle + distance, middle - distance})
        if (moment > interval.good && moment < interval.bad && !unclear.contains(moment))
          next = moment;
    if (!next)
      break;
    if (const State state = stateAt(*next); state == State::Unclear)
      unclear.insert(*next);
    else
      (state == State::Good ? interval.good : interval.bad) = *next;
  }
  return interval;
}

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

/// A conversion holds its replacements back until its end. So a pattern is to blame if it is the
/// only one that has fired on an op which that last step took away.
void blameConversion(Rerun &rerun, Interval interval, Blame &blame) {
  constexpr size_t mostMoments = 2000;
  if (interval.bad > mostMoments)
    return;
  struct Firing {
    Blame pattern;
    mlir::Operation *op;
  };
  llvm::SmallVector<Firing> firings;
  llvm::SmallVector<mlir::OperationFingerPrint> attempts;
  const auto keepThoseThat = [&](bool areThere, ModuleOp module) {
    llvm::DenseSet<mlir::Operation *> ops;
    module.walk([&](mlir::Operation *op) { ops.insert(op); });
    llvm::erase_if(firings,
                   [&](const Firing &firing) { return ops.contains(firing.op) != areThere; });
  };
  rerun.run([&](size_t moment, ModuleOp module, const Step &ended, const Step &next) {
    if (next.kind == Step::Kind::Pattern && next.depth > ended.depth) {
      attempts.emplace_back(module);
    } else if (ended.kind == Step::Kind::Pattern && next.depth < ended.depth) {
      if (attempts.pop_back_val() != mlir::OperationFingerPrint(module))
        blamePattern(ended, firings.emplace_back(Blame(), ended.op).pattern);
    }
    if (moment == interval.good || moment == interval.bad)
      keepThoseThat(/*areThere=*/moment == interval.good, module);
    return moment < interval.bad;
  });
  const auto culpritOf = [](const Firing &firing) { return firing.pattern.culprit(); };
  if (!firings.empty() && llvm::all_equal(llvm::map_range(firings, culpritOf))) {
    const Blame &only = firings.front().pattern;
    std::tie(blame.rewrite, blame.name, blame.op) = std::tie(only.rewrite, only.name, only.op);
  }
}

/// Blames the step at which one run goes from good to bad. It judges only the moments that
/// `isWorthALook` picks. Returns false if those show no such step.
bool blameInOneRun(Rerun &rerun, const BisectionPredicate &predicate, Blame &blame, Publish publish,
                   llvm::function_ref<bool(size_t moment)> isWorthALook) {
  OwnedModule good;
  Interval interval = {0, 0};
  Step::Kind kind = Step::Kind::Pass;
  std::optional<mlir::OperationFingerPrint> print;
  State state = State::Unclear;
  rerun.run([&](size_t moment, ModuleOp module, const Step &ended, const Step &) {
    if (!isWorthALook(moment))
      return true;
    if (const mlir::OperationFingerPrint now(module); print != now) {
      print = now;
      state = moment == 0 ? State::Good : predicate.test(module);
      if (state == State::Good)
        good = module.clone();
    }
    if (state == State::Good)
      interval.good = moment;
    if (state != State::Bad || !good)
      return state != State::Bad;
    interval.bad = moment;
    if (interval.good + 1 == interval.bad)
      kind = ended.kind;
    if (!ended.pass.empty() && ended.pass != blame.pass)
      blame.pass = ended.pass.str() + " inside " + blame.pass;
    if (kind == Step::Kind::Pattern) {
      blamePattern(ended, blame);
      blame.takesAnyOp = rerun.takesAnyOp(blame);
    }
    describeStep(*good, module, blame, publish);
    return false;
  });
  if (interval.bad == 0)
    return false;
  if (kind == Step::Kind::Driver)
    blameDriver(*good, predicate, blame, publish);
  if (kind == Step::Kind::Pass) {
    blameConversion(rerun, interval, blame);
    publish(blame);
  }
  return true;
}

void findFirstBadStep(Rerun &rerun, const BisectionPredicate &predicate, Blame blame,
                      Publish publish) {
  const auto stateAt = [&](size_t moment) {
    State state = State::Unclear;
    rerun.runUpTo(moment, [&](ModuleOp module, const Step &) { state = predicate.test(module); });
    return state;
  };
  const size_t last = rerun.survey();
  if (stateAt(last) == State::Good)
    return;
  const Interval interval = bisect({0, last}, stateAt);
  const auto isAnEnd = [&](size_t moment) {
    return moment == interval.good || moment == interval.bad;
  };
  // Bisection fails on a pass whose order of steps rests on addresses, as `canonicalize` may.
  if (!blameInOneRun(rerun, predicate, blame, publish, isAnEnd))
    blameInOneRun(rerun, predicate, blame, publish, [](size_t) { return true; });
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
  runApart(limits, blame, [&](Publish publish) {
    Rerun rerun(stage);
    findFirstBadStep(rerun, *predicate, blame, publish);
  });
}

} // namespace assay
