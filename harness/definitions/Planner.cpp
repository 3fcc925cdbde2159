#include "harness/definitions/Planner.h"

#include "harness/definitions/Template.h"
#include "harness/definitions/TypeConversion.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"

namespace assay::definitions {

using namespace mlir;

/// A lowering may meet an op again on simpler types, but not for ever.
constexpr ptrdiff_t mostNestedDefinitionsOfAnOp = 3;
constexpr unsigned longestChainOfProducers = 4;

/// Whether a copy of the op could stand at a user of its result.
static bool isSelfContained(Operation *op) {
  return op && op->getNumResults() == 1 && op->getNumRegions() == 0 && !namesSymbol(op);
}

static bool isConstant(Operation *op) {
  return isSelfContained(op) && op->getNumOperands() == 0 &&
         (op->isRegistered() ? op->hasTrait<OpTrait::ConstantLike>()
                             : static_cast<bool>(attributeOf(op, "value")));
}

static bool hasNoEffect(ModuleOp definition) {
  return llvm::all_of(definition.getBody()->back().getRegion(0).getOps(),
                      [](Operation &op) { return isMemoryEffectFree(&op); });
}

const Answer *Planner::lookUp(const Source &source, ProbeKey key,
                              function_ref<OwningOpRef<ModuleOp>()> build) {
  const auto [found, isNew] = answers.try_emplace({&source, std::move(key)});
  if (isNew)
    questions[&source].push_back({Probe(build(), model), &found->second});
  return found->second ? &*found->second : nullptr;
}

const Answer *Planner::lookUp(const Source &source, const ProbePlan &plan) {
  return lookUp(source, plan.key(*symbols), [&] { return plan.build(*symbols); });
}

const Answer *Planner::lookUp(const Source &source, Type type, ModuleOp module) {
  return lookUp(source,
                {type.getAsOpaquePointer(), module->getRawDictionaryAttrs().getAsOpaquePointer()},
                [&] { return buildTypeProbe(type, module); });
}

bool Planner::flush() {
  // What is in a cache comes first, since it may bring up more questions for the same process.
  for (const bool mayRun : {false, true}) {
    bool isAnyAnswered = false;
    for (auto &[source, open] : questions) {
      if (mayRun)
        source->prepare(llvm::map_to_vector(open, [](Question &each) { return &each.probe; }),
                        model);
      llvm::erase_if(open, [&](Question &question) {
        *question.answer = source->recall(question.probe);
        isAnyAnswered |= question.answer->has_value();
        return question.answer->has_value();
      });
    }
    if (isAnyAnswered)
      return true;
  }
  return false;
}

void Planner::forgetSymbols() {
  symbols.emplace();
  // A key may hold the address of a symbol, which another op can have by now.
  for (auto entry = answers.begin(); entry != answers.end();) {
    const bool isStale = llvm::is_contained(entry->first.second, keyOfAddresses);
    entry = isStale ? answers.erase(entry) : std::next(entry);
  }
}

bool Planner::needsLowering(Operation *op) const {
  const auto isForeign = [&](Type type) { return isForeignType(type, model); };
  if (isa<UnrealizedConversionCastOp>(op))
    return false;
  return !semantics.find(op->getName().getStringRef()) ||
         ((llvm::any_of(op->getOperandTypes(), isForeign) ||
           llvm::any_of(op->getResultTypes(), isForeign)) &&
          !passesValuesOn(op, semantics) && !namesSymbol(op));
}

// A type that a lowering refuses has no value at run time, as a list of sizes may have none. An op
// that takes one can only be lowered together with the op that makes it.
bool Planner::absorbProducers(const Source &lowering, Operation *op, ProbePlan &plan,
                              unsigned depth) {
  bool isAnswered = true;
  for (OpOperand &operand : op->getOpOperands()) {
    Operation *producer = operand.get().getDefiningOp();
    const Type type = operand.get().getType();
    if (!isForeignType(type, model) || !isSelfContained(producer) ||
        depth == longestChainOfProducers)
      continue;
    const Answer *ofType = lookUp(lowering, type, op->getParentOfType<ModuleOp>());
    isAnswered &= ofType != nullptr;
    if (!ofType || ofType->outcome != Outcome::Refused)
      continue;
    ProbePlan alone{.op = producer, .dropsResults = true};
    const Answer *effects =
        absorbProducers(lowering, producer, alone, depth + 1) ? lookUp(lowering, alone) : nullptr;
    isAnswered &= effects != nullptr;
    const auto mayChange = [&](Value input) {
      return refersToMemory(input.getType(), model) || isForeignType(input.getType(), model);
    };
    if (effects && effects->definition && hasNoEffect(*effects->definition) &&
        llvm::none_of(alone.inputs(), mayChange)) {
      plan.absorbed.insert(&operand);
      plan.absorbed.insert_range(alone.absorbed);
    }
  }
  return isAnswered;
}

static bool hasPureRegions(Operation *op) {
  return op->getNumRegions() != 0 && !symbolNameOf(op) &&
         llvm::all_of(op->getRegions(), [](Region &region) {
           return llvm::all_of(region.getOps(), [](Operation &inner) {
             return leavesRegion(&inner) || isMemoryEffectFree(&inner);
           });
         });
}

/// The probes to try, in order, once a lowering has failed to define `first`.
static SmallVector<ProbePlan> fallbacksOf(const ProbePlan &first, Outcome outcome) {
  SmallVector<ProbePlan> plans;
  if (hasPureRegions(first.op))
    plans.emplace_back(first).hasLoopsAsHoles = true;
  // To give more to a lowering that merely keeps the op would only let a fold define it.
  if (outcome != Outcome::Refused)
    return plans;
  ProbePlan withConstants = first;
  for (OpOperand &operand : first.op->getOpOperands())
    if (isConstant(operand.get().getDefiningOp()))
      withConstants.absorbed.insert(&operand);
  // With only constants, the op's fold hook would define it.
  if (!withConstants.inputs().empty())
    plans.push_back(withConstants);
  if (first.op->getNumResults() != 0 && first.op->use_empty())
    plans.emplace_back(first).dropsResults = true;
  return plans;
}

Choice Planner::chooseForOp(Operation *op) {
  const StringRef name = op->getName().getStringRef();
  SmallVector<const Source *, 4> asked;
  for (const FileSource &file : sources.files)
    if (!file.definitionsOf(name).empty())
      asked.push_back(&file);
  if (!sources.lowerings.empty() && needsLowering(op))
    llvm::append_range(asked, llvm::make_pointer_range(sources.lowerings));
  if (asked.empty() || !canProbe(op))
    return {};
  if (llvm::count(definedOpsAt(op->getLoc()), name) >= mostNestedDefinitionsOfAnOp)
    return {.why = "it is defined in terms of itself"};

  SmallVector<std::string> reasons;
  for (const Source *source : asked) {
    ProbePlan first{op};
    if (source->isLowering() && !absorbProducers(*source, op, first, 0))
      return {};
    const Answer *answer = lookUp(*source, first);
    if (!answer || answer->definition)
      return answer ? Choice{first, source, *answer->definition} : Choice();
    reasons.push_back(source->isLowering() ? "under " + source->flag + ", " + answer->why
                                           : answer->why);
    if (!source->isLowering())
      continue;
    for (const ProbePlan &plan : fallbacksOf(first, answer->outcome))
      if (answer = lookUp(*source, plan); !answer || answer->definition)
        return answer ? Choice{plan, source, *answer->definition} : Choice();
  }
  return {.why = llvm::join(reasons, "; ")};
}

Choice Planner::chooseForType(Type type, ModuleOp module) {
  for (const Source &source : sources.lowerings) {
    const Answer *answer = lookUp(source, type, module);
    if (!answer)
      break;
    if (answer->definition &&
        isBridge(&answer->definition.get().getBody()->back().getRegion(0).front().front()))
      return {{}, &source, *answer->definition};
  }
  return {};
}

Choice Planner::chooseForArgument(Type type, ModuleOp module) {
  for (const FileSource &file : sources.files) {
    if (file.definitionsOf("").empty())
      continue;
    if (const Answer *answer = lookUp(file, type, module); !answer || answer->definition)
      return answer ? Choice{{}, &file, *answer->definition} : Choice();
  }
  return {};
}

} // namespace assay::definitions
