#include "fuzz/triage/RewriteBlame.h"

#include "fuzz/triage/Change.h"
#include "fuzz/triage/DriverReplay.h"
#include "fuzz/triage/Steps.h"
#include "harness/input/FirstError.h"
#include "harness/input/Printing.h"
#include "harness/transform/PipelineText.h"
#include "harness/transform/Shared.h"

#include "mlir/Pass/PassManager.h"
#include "llvm/Support/FormatVariadic.h"

#include <numeric>
#include <unistd.h>

namespace assay {
namespace {

using mlir::ModuleOp;
using OwnedModule = mlir::OwningOpRef<ModuleOp>;
using State = Touchstone::State;
using enum Blame::Rewrite;

/// Moment `n` is the end of step `n`, and moment 0 is before the first.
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

/// Runs one pass on copies of one module, as often as wanted.
class Rerun {
public:
  using Listener =
      llvm::function_ref<bool(size_t moment, ModuleOp, const Step &ended, const Step &next)>;

  Rerun(const Accused &pass, ModuleOp input)
      : input(input), manager(input.getContext(), ModuleOp::getOperationName()) {
    llvm::cantFail(addPasses(pass.spec().passes, manager));
    manager.enableVerifier(false);
  }

  /// Returns the last moment that the listener heard of.
  size_t run(Listener listener) {
    // It is never freed, since it may end too broken to take apart, and the process is short-lived.
    const ModuleOp module = input.clone();
    size_t moments = 0;
    const auto count = [&](const Step &ended, const Step &next) {
      return listener(moments++, module, ended, next);
    };
    const StepWatcher watcher(*input.getContext(), count);
    (void)manager.run(module);
    return moments - 1;
  }

  /// Runs it to the end, and returns the last moment.
  size_t survey() {
    return run([&](size_t, ModuleOp, const Step &ended, const Step &next) {
      if (next.kind == Step::Kind::Pattern && next.depth > ended.depth &&
          next.op->hasTrait<mlir::OpTrait::ReturnLike>())
        triedOnReturn[next.patternName()] = next.opName;
      return true;
    });
  }

  /// After a survey. MLIR does not tell, but no pattern for one kind of op meets a return as well.
  bool takesAnyOp(const Blame &pattern) const {
    const auto found = triedOnReturn.find(pattern.name);
    return !pattern.name.empty() && found != triedOnReturn.end() && found->second != pattern.op;
  }

  void runUpTo(size_t last, llvm::function_ref<void(ModuleOp, const Step &ended)> visit) {
    run([&](size_t moment, ModuleOp module, const Step &ended, const Step &) {
      if (moment == last)
        visit(module, ended);
      return moment < last;
    });
  }

private:
  ModuleOp input;
  mlir::PassManager manager;
  /// The op, by the name of the pattern.
  llvm::StringMap<llvm::StringRef> triedOnReturn;
};

void blamePattern(const Step &step, Blame &blame) {
  blame.rewrite = Pattern;
  blame.name = step.patternName();
  blame.op = step.opName;
}

using Publish = llvm::function_ref<void(const Blame &)>;

/// Each part goes out before the next is made, since a look at broken IR may be the worker's last.
void describeStep(ModuleOp before, ModuleOp after, Blame &blame, Publish publish) {
  blame.before = printModule(before);
  publish(blame);
  blame.change = summarizeChange(before, after, blame.takesAnyOp ? Naming::Close : Naming::ByRole);
  publish(blame);
  blame.after = printModule(after);
  publish(blame);
}

void blameDriver(ModuleOp good, const Touchstone &touchstone, Blame &blame, Publish publish) {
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
  if (touchstone.test(*replay(SIZE_MAX)) != State::Bad)
    return;
  const Interval interval =
      bisect({0, steps}, [&](size_t count) { return touchstone.test(*replay(count)); });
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
bool blameInOneRun(Rerun &rerun, const Touchstone &touchstone, Blame &blame, Publish publish,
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
      state = moment == 0 ? State::Good : touchstone.test(module);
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
    blameDriver(*good, touchstone, blame, publish);
  if (kind == Step::Kind::Pass) {
    blameConversion(rerun, interval, blame);
    publish(blame);
  }
  return true;
}

void findFirstBadStep(Rerun &rerun, const Touchstone &touchstone, Blame blame, Publish publish) {
  const auto stateAt = [&](size_t moment) {
    State state = State::Unclear;
    rerun.runUpTo(moment, [&](ModuleOp module, const Step &) { state = touchstone.test(module); });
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
  if (!blameInOneRun(rerun, touchstone, blame, publish, isAnEnd))
    blameInOneRun(rerun, touchstone, blame, publish, [](size_t) { return true; });
}

/// Runs `work` in a worker process, and leaves in `blame` what that published last.
void runApart(const TransformLimits &limits, Blame &blame, llvm::function_ref<void(Publish)> work) {
  const std::optional<std::unique_ptr<WorkerProcess>> worker = llvm::expectedToOptional(
      WorkerProcess::start(limits.memoryBytes, [&](const Channel &supervisor) {
        work([&](const Blame &news) { supervisor.send(llvm::formatv("{0}", toJSON(news)).str()); });
      }));
  while (worker && !WorkerProcess::waitForAny({worker->get()}, limits.time).empty()) {
    const std::optional<std::string> message = (*worker)->channel().receive();
    if (!message)
      break;
    fromJSON(llvm::cantFail(llvm::json::parse(*message)), blame);
  }
}

/// For a pass that crashes or hangs.
void findLastStep(const Accused &pass, ModuleOp input, Blame &blame) {
  // Patterns that undo each other hang a pass, and then no single attempt takes long.
  constexpr size_t momentsInACycle = 20'000;
  constexpr size_t watchedMoments = 500;
  const Shared<size_t> lastMoment;
  runApart(pass.limits(), blame, [&](Publish) {
    Rerun(pass, input).run([&](size_t moment, auto &&...) {
      *lastMoment = moment;
      if (moment == momentsInACycle)
        _exit(EXIT_SUCCESS);
      return true;
    });
  });
  const bool cycles = *lastMoment == momentsInACycle;

  runApart(pass.limits(), blame, [&](Publish publish) {
    std::optional<mlir::OperationFingerPrint> print;
    OwnedModule before;
    Rerun(pass, input)
        .run([&](size_t moment, ModuleOp module, const Step &ended, const Step &next) {
          if (cycles && moment + watchedMoments >= momentsInACycle) {
            const mlir::OperationFingerPrint now(module);
            // Of those that take part, always the same one.
            if (ended.kind == Step::Kind::Pattern && print && *print != now &&
                (blame.rewrite == Unknown || ended.patternName() < blame.name)) {
              blamePattern(ended, blame);
              describeStep(*before, module, blame, publish);
            }
            print = now;
            before = module.clone();
          }
          if (moment < *lastMoment)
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

} // namespace

void blameRewrite(const Accused &pass, ModuleOp input, const Touchstone *touchstone, Blame &blame) {
  const FirstError quiet(*input.getContext());
  if (!touchstone)
    return findLastStep(pass, input, blame);
  // A bisection runs the pass once for each bit of its number of steps.
  constexpr unsigned mostRuns = 32;
  const TransformLimits limits = {.time = pass.limits().time * mostRuns,
                                  .memoryBytes = pass.limits().memoryBytes};
  runApart(limits, blame, [&](Publish publish) {
    Rerun rerun(pass, input);
    findFirstBadStep(rerun, *touchstone, blame, publish);
  });
}

} // namespace assay
