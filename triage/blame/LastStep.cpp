#include "triage/blame/LastStep.h"

#include "harness/input/Printing.h"
#include "support/SharedMemory.h"

#include <unistd.h>

namespace assay {

using mlir::ModuleOp;

void findLastStep(const PipelineStage &stage, Blame &blame) {
  // Patterns that undo each other hang a pass, and then no single attempt takes long.
  constexpr size_t momentsInACycle = 20'000;
  constexpr size_t watchedMoments = 500;
  const Shared<size_t> lastMoment;
  runApart(stage.pass.limits(), blame, [&](Publish) {
    Rerun(stage).run([&](size_t moment, auto &&...) {
      *lastMoment = moment;
      if (moment == momentsInACycle)
        _exit(EXIT_SUCCESS);
      return true;
    });
  });
  const bool cycles = *lastMoment == momentsInACycle;

  runApart(stage.pass.limits(), blame, [&](Publish publish) {
    std::optional<mlir::OperationFingerPrint> print;
    mlir::OwningOpRef<ModuleOp> before;
    Rerun(stage).run([&](size_t moment, ModuleOp module, const Step &ended, const Step &next) {
      if (cycles && moment + watchedMoments >= momentsInACycle) {
        const mlir::OperationFingerPrint now(module);
        // Of those that take part, always the same one.
        if (ended.kind == Step::Kind::Pattern && print && *print != now &&
            (blame.rewrite == Blame::Rewrite::Unknown || ended.patternName() < blame.name)) {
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

} // namespace assay
