#include "verify/induction/CutPoints.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/CheckResult.h"

#include "mlir/IR/AsmState.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

Invariant &CutPoints::add(Invariant::Kind kind, Side side, LoopSite site, Invariant *inputHalf) {
  const auto id = static_cast<uint32_t>(invariants.size());
  Invariant &invariant = invariants.emplace_back(Invariant{kind, side, id, site, inputHalf});
  if (inputHalf)
    inputHalf->outputHalves.push_back(&invariant);
  return invariant;
}

Invariant &CutPoints::loop(Side side, LoopSite site) {
  Invariant *&invariant = ofLoops[side][site];
  if (invariant)
    return *invariant;
  invariant = &add(Invariant::Kind::Loop, side, site, nullptr);
  invariant->isSyncPoint = false;
  const ControlFlowInfo &flow = flowOf(side, site.function);
  for (const auto [index, slot] : llvm::enumerate(flow.liveIn[site.head]))
    invariant->values.push_back(
        {StateVariable::Kind::Value, static_cast<uint32_t>(index), flow.types[slot]});
  return *invariant;
}

static std::vector<StateVariable> variablesOf(StateVariable::Kind kind,
                                              llvm::ArrayRef<core::Reg> registers) {
  std::vector<StateVariable> vars;
  for (const auto [index, reg] : llvm::enumerate(registers))
    vars.push_back({kind, static_cast<uint32_t>(index), reg.type});
  return vars;
}

void CutPoints::summarise(core::FunctionId input, core::FunctionId output) {
  Summary inputHalf;
  for (const auto &[side, id] : {std::pair(Side::Input, input), std::pair(Side::Output, output)}) {
    const core::Function &function = context.program(side).functions[id];
    const Summary summary{&add(Invariant::Kind::Call, side, {id}, inputHalf.call),
                          &add(Invariant::Kind::Return, side, {id}, inputHalf.result)};
    summary.call->values = variablesOf(StateVariable::Kind::Value, function.parameters);
    summary.result->arguments = variablesOf(StateVariable::Kind::Argument, function.parameters);
    for (const core::Instruction &instruction : function.code)
      if (instruction.opcode == core::Opcode::Return)
        summary.result->values =
            variablesOf(StateVariable::Kind::Value, function.list(instruction.b));
    inputHalf = summaries[side][id] = summary;
  }
}

std::optional<core::EffectSummary> CutPoints::boundedEffectsOf(Side side,
                                                               core::FunctionId function) const {
  const Side other = otherThan(side);
  core::EffectSummary both = effects[side][function];
  const core::Function &own = context.program(side).functions[function];
  if (const core::Symbol *namesake =
          context.program(other).findSymbol(own.name, core::Symbol::Kind::Function))
    both |= effects[other][namesake->id];
  using enum core::EffectSet;
  if (configuration.isThorough || both.may(LoadsIndirectly | StoresIndirectly | Opaque))
    return std::nullopt;
  return both;
}

CutPoints::CutPoints(const InductionContext &context, const InductionConfig &config)
    : context(context), configuration(config) {
  for (const Side side : bothSides) {
    const core::Program &program = context.program(side);
    std::vector<std::optional<unsigned>> positions(program.globals.size());
    for (const auto [position, global] : llvm::enumerate(context.interface.publicGlobals))
      positions[program.findSymbol(global.name)->id] = position;
    effects[side] = core::EffectSummary::ofEachFunction(
        program, context.calls[side], [&](core::GlobalId global) { return positions[global]; });
  }
  ofModule.input = &add(Invariant::Kind::Module, Side::Input, {}, nullptr);
  ofModule.output = &add(Invariant::Kind::Module, Side::Output, {}, ofModule.input);

  for (const auto &[copy, origin] : config.loops->origins) {
    if (config.unpaired.contains(origin))
      continue;
    Invariant &input = loop(Side::Input, origin);
    Invariant &output = loop(Side::Output, copy);
    input.isSyncPoint = output.isSyncPoint = true;
    output.inputHalf = &input;
    input.outputHalves.push_back(&output);
  }

  const Sides &sides = context.sides;
  std::vector<size_t> inlinedSize(sides.input.functions.size());
  for (const core::CallGraph::Cycle &cycle : context.calls.input.bottomUp())
    for (const core::FunctionId input : cycle.functions) {
      const core::Function &function = sides.input.functions[input];
      size_t size = function.code.size();
      for (const core::FunctionId callee : calleesOf(function))
        size = llvm::SaturatingAdd(size, inlinedSize[callee]);
      const std::optional<core::FunctionId> output = findCounterpart(function, sides.output);
      if (output && (cycle.isRecursive || size > config.largestInlined))
        summarise(input, *output);
      else
        inlinedSize[input] = size;
    }
}

static llvm::StringRef nameOf(Side side) { return side == Side::Input ? "input" : "output"; }

static const core::Function &functionOf(const Invariant &invariant,
                                        const InductionContext &context) {
  return context.program(invariant.side).functions[invariant.site.function];
}

std::string nameCut(const Invariant &invariant, const InductionContext &context) {
  if (invariant.kind == Invariant::Kind::Module)
    return "the end of each call";
  const core::Function &function = functionOf(invariant, context);
  const std::string name =
      function.name.empty() ? "an initializer" : "@" + spellName(function.name);
  if (invariant.kind != Invariant::Kind::Loop)
    return (invariant.kind == Invariant::Kind::Call ? "each call of " : "each return from ") + name;
  const core::SiteId head = function.instructions(invariant.site.head).front().site;
  const SourceSite site = SourceSite::of(context.program(invariant.side).sites[head].op);
  return llvm::formatv("the {0}'s loop in {1}{2}", nameOf(invariant.side), name,
                       site.line == 0 ? "" : " at line " + std::to_string(site.line));
}

namespace {

/// Puts one cut's invariants into words.
class Explainer {
public:
  Explainer(const CutPoints &cutPoints, const InductionContext &context)
      : cutPoints(cutPoints), context(context) {
    for (const Side side : bothSides)
      for (const auto [global, object] :
           llvm::zip_equal(context.program(side).globals, context.globalObjects[side]))
        globals[side][object] = &global;
  }

  void addClauses(const Invariant &invariant, std::vector<std::string> &clauses) const;

private:
  std::string nameRegister(const Invariant &invariant, core::Slot slot) const;
  std::string name(const Invariant &invariant, StateVariable var) const;
  std::optional<std::string> spellConstant(core::ScalarType type, SymbolicValue value) const;
  std::string spellFact(const Invariant &invariant, const RangeFact &fact) const;
  void addUnchanged(const Invariant &invariant, std::vector<std::string> &clauses) const;

  const CutPoints &cutPoints;
  const InductionContext &context;
  BySide<std::map<ObjectId, const core::Global *>> globals;
};

} // namespace

std::string Explainer::nameRegister(const Invariant &invariant, core::Slot slot) const {
  const core::Function &function = functionOf(invariant, context);
  for (const auto &[holder, argument] : function.blockArguments)
    if (holder == slot) {
      std::string text;
      llvm::raw_string_ostream out(text);
      argument.printAsOperand(out, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
      return text;
    }
  return "internal value " + std::to_string(slot);
}

std::string Explainer::name(const Invariant &invariant, StateVariable var) const {
  const auto nameOnItsSide = [&]() -> std::string {
    if (var.kind == StateVariable::Kind::Object)
      return globals[invariant.side].contains(var.index)
                 ? "@" + spellName(globals[invariant.side].at(var.index)->name)
                 : "object " + std::to_string(var.index - context.globalCount);
    if (invariant.kind == Invariant::Kind::Loop)
      return nameRegister(invariant, cutPoints.flowOf(invariant.side, invariant.site.function)
                                         .liveIn[invariant.site.head][var.index]);
    const bool isResult =
        invariant.kind == Invariant::Kind::Return && var.kind == StateVariable::Kind::Value;
    return (isResult ? "result " : "argument ") + std::to_string(var.index);
  };
  return (nameOf(invariant.side) + " " + nameOnItsSide()).str();
}

std::optional<std::string> Explainer::spellConstant(core::ScalarType type,
                                                    SymbolicValue value) const {
  if (value.poison == Term::True)
    return "poison";
  const llvm::APInt *bits = context.terms.valueOf(value.bits);
  if (!bits || value.poison != Term::False || type.isArray() ||
      type == core::ScalarType::reference())
    return std::nullopt;
  return spell(Value{type, *bits});
}

std::string Explainer::spellFact(const Invariant &invariant, const RangeFact &fact) const {
  const std::string subject = name(invariant, fact.subject);
  if (fact.relation == RangeFact::Relation::SameLowBits)
    return llvm::formatv("{0} keeps its value modulo {1}", subject, 1U << fact.lowBits);
  std::string bound = "its first value";
  if (const auto *other = std::get_if<StateVariable>(&fact.bound))
    bound = name(invariant, *other);
  if (const auto *constant = std::get_if<llvm::APInt>(&fact.bound))
    bound = llvm::toString(*constant, 10, fact.isSigned);
  constexpr std::array signs{"<", "<=", ">=", ">"};
  return llvm::formatv("{0} {1}{2} {3}", subject, signs[static_cast<size_t>(fact.relation)],
                       fact.isSigned ? "" : "u", bound);
}

// An unchanged variable is listed only if the program could have changed it.
void Explainer::addUnchanged(const Invariant &invariant, std::vector<std::string> &clauses) const {
  if (invariant.kind == Invariant::Kind::Loop) {
    const core::Function &function = functionOf(invariant, context);
    const ControlFlowInfo &flow = cutPoints.flowOf(invariant.side, invariant.site.function);
    const size_t start = llvm::find(flow.order, invariant.site.head) - flow.order.begin();
    for (const StateVariable var : invariant.values) {
      const auto writes = [&](core::BlockId block) {
        return llvm::any_of(function.instructions(block), [&](const core::Instruction &each) {
          return each.result == flow.liveIn[invariant.site.head][var.index];
        });
      };
      if (!invariant.candidates.contains(var) && llvm::any_of(flow.blocksOfLoop(start), writes))
        clauses.push_back(name(invariant, var) + " never changes");
    }
  }
  if (invariant.kind != Invariant::Kind::Module)
    return;
  for (const auto &[id, global] : globals[invariant.side])
    if (const StateVariable var = invariant.base->variableOf(id);
        !invariant.candidates.contains(var)) {
      const auto constant = spellConstant(var.type, invariant.base->cell(id).value);
      clauses.push_back(name(invariant, var) +
                        (constant ? " = " + *constant : " keeps its value from start-up"));
    }
}

void Explainer::addClauses(const Invariant &invariant, std::vector<std::string> &clauses) const {
  addUnchanged(invariant, clauses);
  for (const auto &[var, candidate] : invariant.candidates) {
    if (candidate.form == CandidateInvariant::Form::Constant)
      clauses.push_back(name(invariant, var) + " = " +
                        spellConstant(var.type, candidate.constant).value_or("a constant"));
    if (candidate.form == CandidateInvariant::Form::Counting)
      clauses.push_back(name(invariant, var) + " increases by " +
                        *spellConstant(var.type, candidate.constant) + " in each iteration");
    if (candidate.form == CandidateInvariant::Form::EqualTo)
      clauses.push_back(
          name(invariant, var) + " = " +
          name(candidate.leader.side == invariant.side ? invariant : *invariant.inputHalf,
               candidate.leader.var));
  }
  for (const RangeFact &fact : invariant.facts)
    if (llvm::none_of(
            invariant.facts,
            [&](const RangeFact &other) { return &other != &fact && other.implies(fact); }) &&
        !fact.isTrivial())
      clauses.push_back(spellFact(invariant, fact));
}

std::vector<std::string> explain(const CutPoints &cutPoints, const InductionContext &context) {
  const Explainer explainer(cutPoints, context);
  std::vector<std::string> lines;
  for (const Invariant &invariant : cutPoints.all()) {
    if (invariant.inputHalf || !invariant.isReached)
      continue;
    std::string cut = nameCut(invariant, context);
    std::vector<std::string> clauses;
    explainer.addClauses(invariant, clauses);
    for (const Invariant *outputHalf : invariant.outputHalves) {
      if (!outputHalf->isReached)
        continue;
      if (invariant.kind == Invariant::Kind::Loop)
        cut += " and " + nameCut(*outputHalf, context);
      explainer.addClauses(*outputHalf, clauses);
    }
    if (!invariant.isSyncPoint)
      clauses.emplace_back(invariant.side == Side::Input ? "it has no effect" : "it ends");
    if (!clauses.empty())
      lines.push_back("at " + cut + ": " + llvm::join(clauses, "; "));
  }
  return lines;
}

} // namespace assay::prover
