#include "bench/model/Checks.h"

#include "bench/model/Disguises.h"
#include "bench/model/Judge.h"
#include "bench/model/Mutations.h"
#include "bench/model/Toggles.h"
#include "bench/proofs/Pairs.h"
#include "harness/input/FirstError.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/PassPipeline.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/native/Compile.h"
#include "verify/Check.h"
#include "verify/StructuralEquality.h"

#include "mlir/IR/IRMapping.h"

#include <set>

namespace assay::bench {
namespace {

using mlir::ModuleOp;
using mlir::Operation;
using OwnedModule = mlir::OwningOpRef<ModuleOp>;

/// The dialects are those whose runs the host can judge. `util` would bring pointers, and `math`
/// inexact results.
Generator createGenerator(std::initializer_list<const char *> moreDialects) {
  std::vector<std::string> dialects = {"arith", "cf", "func", "index", "llvm", "ml_program", "scf"};
  dialects.insert(dialects.end(), moreDialects.begin(), moreDialects.end());
  return llvm::cantFail(Generator::create({.dialects = dialects, .allowsHazards = false}));
}

/// Gives each op a location of its own, which a pass keeps and which identifies the op.
void numberOps(ModuleOp module) {
  unsigned number = 0;
  module.walk([&](Operation *op) {
    op->setLoc(mlir::FileLineColLoc::get(op->getContext(), "input", ++number, 1));
  });
}

/// What an op keeps if a pass leaves it alone, given `numberOps`.
std::vector<const void *> fingerprintOf(Operation *op) {
  std::vector<const void *> parts = {op->getLoc().getAsOpaquePointer(),
                                     op->getName().getAsOpaquePointer(),
                                     op->getAttrDictionary().getAsOpaquePointer()};
  if (Operation *parent = op->getParentOp())
    parts.push_back(parent->getLoc().getAsOpaquePointer());
  for (const mlir::Value operand : op->getOperands())
    parts.push_back(operand.getLoc().getAsOpaquePointer());
  return parts;
}

class ModelWorker {
public:
  ModelWorker(const ModelCheckOptions &options, const Channel &supervisor);

  void checkSeed(uint64_t nextSeed);

private:
  /// A small module that has an op for which `isWanted` holds.
  OwnedModule findModule(llvm::function_ref<bool(Operation *)> isWanted);
  /// The mutations take turns to choose the module, so that the rare ones get their share.
  OwnedModule findModuleFor(llvm::ArrayRef<Mutation> mutations);
  /// No two are identical.
  std::vector<Mutant> drawMutants(ModuleOp module, llvm::ArrayRef<Mutation> mutations,
                                  llvm::function_ref<bool(Operation *)> filter = nullptr);
  Verdict verdictOn(ModuleOp before, ModuleOp after) const;
  bool passes(ModuleOp before, ModuleOp after) const {
    return verdictOn(before, after) <= Verdict::Bounded;
  }
  /// Checks a pair, and asks `judge` about `nativeAfter`, which behaves as `after` may.
  void tryPair(llvm::StringRef kind, ModuleOp before, ModuleOp after, Judge &judge,
               ModuleOp nativeAfter);

  void checkMutants();
  void checkOpaque();
  void checkScaled();
  void checkChangedOps();
  void checkToggles();

  const ModelCheckOptions &options;
  const Channel &supervisor;
  ContextFactory contexts = llvm::cantFail(ContextFactory::create());
  std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  native::Pipeline pipeline{*context, native::workarounds()};
  std::vector<Generator> generators;
  std::vector<Pass> stockPasses;
  /// How often each kind of toggle may still be tried.
  std::map<std::string, unsigned> triesLeft;

  // The state of the present seed.
  uint64_t seed = 0;
  Random random;
  Tally tally;
  unsigned pairNumber = 0;
};

ModelWorker::ModelWorker(const ModelCheckOptions &options, const Channel &supervisor)
    : options(options), supervisor(supervisor) {
  generators = {createGenerator({}), createGenerator({"affine", "memref"}),
                createGenerator({"affine", "linalg", "memref", "tensor", "vector"})};
  if (options.check == ModelCheck::Toggles)
    generators.push_back(createGenerator({"bufferization", "math", "memref", "tensor", "vector"}));
  if (options.check == ModelCheck::ChangedOps)
    for (const char *name : {"canonicalize", "cse", "sccp", "control-flow-sink",
                             "loop-invariant-code-motion", "convert-scf-to-cf"})
      stockPasses.push_back(
          {name, llvm::cantFail(IsolatedTransform::create(passPipeline(name), contexts, {}))});
}

OwnedModule ModelWorker::findModule(llvm::function_ref<bool(Operation *)> isWanted) {
  constexpr unsigned fewestOps = 12;
  constexpr unsigned mostOps = 60;
  while (true) {
    const Generator generator = drawFrom(generators, random);
    OwnedModule module = generator.generate(*context, bytesFromSeed(random()));
    llvm::SmallVector<Operation *> ops;
    module->getBody()->walk([&](Operation *op) { ops.push_back(op); });
    if (ops.size() >= fewestOps && ops.size() <= mostOps && llvm::any_of(ops, isWanted))
      return module;
  }
}

OwnedModule ModelWorker::findModuleFor(llvm::ArrayRef<Mutation> mutations) {
  return findModule(mutations[seed % mutations.size()].fits);
}

std::vector<Mutant> ModelWorker::drawMutants(ModuleOp module, llvm::ArrayRef<Mutation> mutations,
                                             llvm::function_ref<bool(Operation *)> filter) {
  constexpr unsigned drawsOfEach = 2;
  std::vector<Mutant> mutants;
  for (const Mutation &mutation : mutations) {
    const auto isSite = [&](Operation *op) {
      return mutation.fits(op) ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
    };
    if (!module.getBody()->walk(isSite).wasInterrupted())
      continue;
    for (unsigned draw = 0; draw < drawsOfEach; ++draw)
      if (std::optional<Mutant> mutant = mutate(module, mutation, random(), filter);
          mutant && llvm::none_of(mutants, [&](const Mutant &earlier) {
            return areIdentical(*earlier.module, *mutant->module);
          }))
        mutants.push_back(std::move(*mutant));
  }
  return mutants;
}

Verdict ModelWorker::verdictOn(ModuleOp before, ModuleOp after) const {
  CheckOptions usual;
  if (options.assumesAll)
    usual.model.assumed = AssumptionSet::all();
  usual.solverTime = options.solverTime;
  // This is too little for sequences of hundreds of calls, which would take most of the time.
  usual.longRunFuel = 900'000;
  usual.shrinksWitness = false;
  return llvm::cantFail(checkRefinement(before, after, Semantics::builtin(), usual)).verdict;
}

void ModelWorker::tryPair(llvm::StringRef kind, ModuleOp before, ModuleOp after, Judge &judge,
                          ModuleOp nativeAfter) {
  constexpr unsigned rejectedPerRun = 8;
  auto &counts = tally[kind.str()];
  ++counts[column::pairs];
  ++pairNumber;
  const bool isSampled = random() % rejectedPerRun == 0;
  const bool isPassed = passes(before, after);
  counts[column::passed] += isPassed ? 1 : 0;
  if (!isPassed && !isSampled)
    return;
  const Judgement judgement = judge.compare(nativeAfter);
  if (judgement.kind == Judgement::Kind::NotRun)
    return;
  ++counts[isPassed ? column::run : column::rejected];
  if (judgement.kind == Judgement::Kind::Same)
    return;
  ++counts[isPassed ? column::falsePasses : column::toldApart];
  if (!isPassed)
    return;
  const std::string name = llvm::formatv("{0}-{1}", seed, pairNumber);
  std::string failure = llvm::formatv("{0}/{1} ({2}) exits 0, but {3}", options.offenders, name,
                                      kind, judgement.reason);
  if (llvm::Error error = savePair(options.offenders, name, before, after))
    failure += "\n" + llvm::toString(std::move(error));
  supervisor.send(Message{.failure = std::move(failure)});
}

void ModelWorker::checkMutants() {
  const OwnedModule input = findModuleFor(options.mutations);
  Judge judge(*input, pipeline, seed);
  for (const auto &[mutation, mutant] : drawMutants(*input, options.mutations))
    tryPair(mutation, *input, *mutant, judge, *mutant);
}

void ModelWorker::checkOpaque() {
  const OwnedModule input = findModule(callsExternal);
  const OwnedModule before = opaqueCalls.applyToCopyOf(*input);
  Judge judge(*input, pipeline, seed);
  for (const auto mutations : {guardAndOrderMutations(), valueMutations()})
    for (const auto &[mutation, mutant] : drawMutants(*input, mutations))
      tryPair(mutation, *before, *opaqueCalls.applyToCopyOf(*mutant), judge, *mutant);
}

void ModelWorker::checkScaled() {
  const OwnedModule input = findModuleFor(options.mutations);
  std::vector<Mutant> caught = drawMutants(*input, options.mutations);
  llvm::erase_if(caught, [&](const Mutant &mutant) {
    return verdictOn(*input, *mutant.module) != Verdict::Wrong;
  });
  for (const Disguise &scaling : scalings()) {
    const OwnedModule before = scaling.applyToCopyOf(*input);
    if (areIdentical(*input, *before))
      continue;
    Judge judge(*before, pipeline, seed);
    for (const Mutant &mutant : caught) {
      const OwnedModule after = scaling.applyToCopyOf(*mutant.module);
      tryPair(scaling.name, *before, *after, judge, *after);
    }
  }
}

void ModelWorker::checkChangedOps() {
  const OwnedModule input = findModule([](Operation *) { return true; });
  numberOps(*input);
  std::set<std::vector<const void *>> unchanged;
  input.get()->walk([&](Operation *op) { unchanged.insert(fingerprintOf(op)); });
  const auto isChanged = [&](Operation *op) { return !unchanged.contains(fingerprintOf(op)); };
  Judge judge(*input, pipeline, seed);
  for (const auto &[name, transform] : stockPasses) {
    const OwnedModule output = transform->apply(*input).module;
    if (!output || areIdentical(*input, *output) || !passes(*input, *output))
      continue;
    for (const Mutant &mutant : drawMutants(*output, valueMutations(), isChanged))
      tryPair(name, *input, *mutant.module, judge, *mutant.module);
  }
}

void ModelWorker::checkToggles() {
  constexpr unsigned mostTries = 60;
  const OwnedModule input = findModule([](Operation *) { return true; });
  const auto translate = [&](ModuleOp module) {
    return llvm::expectedToOptional(native::translateToLLVM(module, symbolsOf(module), pipeline));
  };
  const std::optional<std::string> original = translate(*input);
  if (!original)
    return;
  std::set<std::string> triedHere;
  const auto tryToggle = [&](Operation *op, const Toggle &toggle) {
    const std::string kind = toggle.owner + ": " + toggle.attribute.str();
    unsigned &left = triesLeft.try_emplace(kind, mostTries).first->second;
    if (left == 0 || !triedHere.insert(kind).second)
      return;
    --left;
    mlir::IRMapping copies;
    const OwnedModule output = mlir::cast<ModuleOp>(input.get()->clone(copies));
    toggle.apply(copies.lookup(op));
    if (!findVerifierError(*output).empty() || translate(*output).value_or(*original) == *original)
      return;
    ++tally[kind][column::pairs];
    if (passes(*input, *output) && passes(*output, *input))
      ++tally[kind][column::passed];
    else
      left = 0;
  };
  input.get()->walk([&](Operation *op) {
    std::vector<Toggle> toggles = listInherentToggles(op);
    llvm::append_range(toggles, listFunctionToggles(op));
    llvm::shuffle(toggles.begin(), toggles.end(), random);
    for (const Toggle &toggle : toggles)
      tryToggle(op, toggle);
  });
}

void ModelWorker::checkSeed(uint64_t nextSeed) {
  seed = nextSeed;
  random.seed(seed);
  tally.clear();
  pairNumber = 0;
  switch (options.check) {
  case ModelCheck::Mutants:
    checkMutants();
    break;
  case ModelCheck::Opaque:
    checkOpaque();
    break;
  case ModelCheck::Scaled:
    checkScaled();
    break;
  case ModelCheck::ChangedOps:
    checkChangedOps();
    break;
  case ModelCheck::Toggles:
    checkToggles();
    break;
  }
  supervisor.send(Message{.counts = listCounts(tally)});
}

} // namespace

void checkModel(const ModelCheckOptions &options, uint64_t firstSeed, uint64_t count,
                const Channel &supervisor) {
  ModelWorker worker(options, supervisor);
  for (uint64_t index = 0; index < count; ++index)
    worker.checkSeed(firstSeed + index);
}

} // namespace assay::bench
