#include "verify/fingerprint/Fingerprints.h"

#include "interpreter/core/CallGraph.h"
#include "verify/coverage/ChangeCoverage.h"
#include "verify/fingerprint/SymbolicRun.h"
#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using fingerprints::Rules;
using fingerprints::SymbolicRun;
using Kind = KernelResult::Kind;

bool hasStaticLayout(core::BoundaryType type) {
  // Where a memref starts and ends in its buffer is dynamic, but no op can tell.
  constexpr size_t baseAndEnd = 2;
  return !type.shape() ||
         core::countDynamicNumbers(type.shape()) == (type.isMemRef() ? baseAndEnd : 0);
}

bool anyInstruction(const Kernel &kernel, Side side,
                    llvm::function_ref<bool(const core::Instruction &)> holds) {
  const core::Program &program = kernel.sides.program(side);
  return llvm::any_of(
      core::reachableFrom(program, kernel.function(side)),
      [&](core::FunctionId id) { return llvm::any_of(program.functions[id].code, holds); });
}

bool maySeeNaNBits(const Kernel &kernel) {
  const llvm::ArrayRef<core::BoundaryType> arguments = kernel.arguments();
  for (const auto [argument, type] : llvm::enumerate(arguments))
    for (const unsigned other : llvm::seq<unsigned>(argument))
      if (type.scalar != arguments[other].scalar && kernel.mayOverlap(argument, other))
        return true;
  return anyInstruction(kernel, Side::Output, [](const core::Instruction &each) {
    return each.opcode == core::Opcode::Reinterpret && each.op.operand.isFloat();
  });
}

bool isWhollyPoison(const InterfaceValue &datum) {
  const Elements *elements = datum.value.elements.get();
  if (!elements)
    return datum.value.isPoison();
  const std::vector<int64_t> changed = elements->changedPositions();
  return (!changed.empty() || elements->backgroundAt(0).isPoison()) &&
         llvm::all_of(changed, [&](int64_t position) { return elements->at(position).isPoison(); });
}

bool isPartlyHidden(const InterfaceValue &datum) {
  return datum.view && datum.view->isPartlyHidden;
}

class FingerprintProof {
public:
  FingerprintProof(const Kernel &kernel, const Limits &limits);

  KernelResult run();

private:
  /// Nothing if the rules have changed, and another attempt may do better.
  std::optional<KernelResult> attempt();
  std::optional<KernelResult> runSide(Runner &runner, SymbolicRun &data);
  KernelResult mismatch(std::string failure) const;
  KernelResult conclude(const Trace &input, const SymbolicRun &data) const;

  const Kernel &kernel;
  Limits limits;
  std::vector<core::Table> contents;
  Scenario scenario;
  Rules rules;
};

FingerprintProof::FingerprintProof(const Kernel &kernel, const Limits &limits)
    : kernel(kernel), limits(limits), contents(kernel.arguments().size()) {
  scenario.standIns = symbolicStandIns;
  Call &call = scenario.calls.emplace_back();
  call.entry = kernel.entry;
  for (const auto [type, table] : llvm::zip_equal(kernel.arguments(), contents)) {
    table.element = type.scalar.element();
    table.identity = &table;
    Elements symbols(table, symbolicStandIns);
    InterfaceValue &argument = call.arguments.emplace_back(InterfaceValue::zero(type));
    argument.value = type.shape() ? Value::array(std::move(symbols)) : symbols.at(0);
    argument.form = type.isPointer ? InterfaceValue::Form::NewObject : InterfaceValue::Form::Scalar;
  }
  rules.regroups = !kernel.floatsAreReal &&
                   anyInstruction(kernel, Side::Input, std::mem_fn(&core::Instruction::mayRegroup));
  const auto keepsZeroSigns = [](const core::Instruction &each) {
    return each.mayRegroup && !each.ignoresZeroSigns;
  };
  rules.laws = {.floatsAreReal = kernel.floatsAreReal,
                .ignoresZeroSigns = !anyInstruction(kernel, Side::Input, keepsZeroSigns),
                .ignoresNaNBits = kernel.floatsAreReal || !maySeeNaNBits(kernel)};
}

KernelResult FingerprintProof::mismatch(std::string failure) const {
  const size_t sizes = llvm::sum_of(llvm::map_range(kernel.arguments(), sizeCount), size_t{0});
  return {.kind = Kind::Mismatch,
          .failure = std::move(failure),
          .suspectSizes = {std::vector<int64_t>(sizes, 3)}};
}

std::optional<KernelResult> FingerprintProof::runSide(Runner &runner, SymbolicRun &data) {
  runner.setSymbolicData(&data);
  const Trace &trace = runner.replay(scenario, {}, limits);
  chargeForLastRun(runner);
  if (trace.outcome.kind == OutcomeKind::OutOfFuel ||
      trace.outcome.kind == OutcomeKind::OutOfMemory)
    return KernelResult{Kind::OutOfBudget};
  const bool readsChosenBits = !runner.choices().isRecordComplete();
  if (trace.outcome.kind == OutcomeKind::Unsupported || readsChosenBits ||
      hasAny(trace.pathTaint, core::Taint::Opaque | core::Taint::Aliased))
    return KernelResult{Kind::NotApplicable};
  return std::nullopt;
}

KernelResult FingerprintProof::conclude(const Trace &input, const SymbolicRun &data) const {
  if (llvm::any_of(input.data, isWhollyPoison))
    return {Kind::NotApplicable};
  const char *laws = kernel.floatsAreReal ? ", over the real numbers"
                     : rules.regroups     ? ", with the sums regrouped where the input allows it"
                                          : "";
  return {.kind = Kind::Proved,
          .explanation = {std::string("by fingerprints of one symbolic run") + laws},
          .needsAudit = data.hasGuards || showsPoison(input)};
}

std::optional<KernelResult> FingerprintProof::attempt() {
  const Sides &sides = kernel.sides;
  Runner input(sides.input, sides.interface);
  Runner output(sides.output, sides.interface);
  SymbolicRun before(kernel, contents, rules, nullptr);
  SymbolicRun after(kernel, contents, rules, &before);
  for (const auto &[runner, data] : {std::pair(&input, &before), {&output, &after}}) {
    std::optional<KernelResult> end = runSide(*runner, *data);
    if (end && end->kind == Kind::NotApplicable)
      return end;
    if (data->needsOrderedStores && !std::exchange(rules.ordersStores, true))
      return end;
    if (end || input.lastTrace().outcome.kind != OutcomeKind::Returned)
      return end.value_or(KernelResult());
  }
  // A write through one argument may reach a buffer that is lent through another.
  const auto lends = [](const core::Instruction &each) {
    return each.opcode == core::Opcode::Lend;
  };
  if ((rules.ordersStores && anyInstruction(kernel, Side::Output, lends)) ||
      llvm::any_of(output.lastTrace().data, isPartlyHidden))
    return KernelResult();

  const Comparison comparison = compareTraces(input.lastTrace(), output.lastTrace(), {});
  if (comparison.verdict == RunVerdict::Agreed && after.findExcess().empty()) {
    const bool mayMeetPoison = after.mayMakePoison || !kernel.assumes(Assumption::DefinedArguments);
    if (after.mayHaveCancelled() && mayMeetPoison && std::exchange(rules.laws.cancels, false))
      return std::nullopt;
    return conclude(input.lastTrace(), before);
  }
  if (const auto dropped = before.freedoms.without(after.freedoms);
      !dropped.empty() && rules.dropped.empty()) {
    rules.dropped = dropped;
    return std::nullopt;
  }
  if (comparison.verdict == RunVerdict::Agreed)
    return mismatch(after.findExcess().str());
  const std::optional<ElementDifference> &element = comparison.difference.elements.difference;
  if (!element)
    return mismatch("the sides compute different things");
  return mismatch(
      llvm::formatv("the sides compute element [{0}] in different ways",
                    llvm::make_range(element->indices.begin(), element->indices.end())));
}

KernelResult FingerprintProof::run() {
  while (true)
    if (std::optional<KernelResult> result = attempt())
      return std::move(*result);
}

} // namespace

KernelResult proveByFingerprints(const Kernel &kernel, const Limits &limits) {
  if (!llvm::all_of(kernel.arguments(), hasStaticLayout))
    return {};
  return FingerprintProof(kernel, limits).run();
}

} // namespace assay
