#include "verify/induction/InductionContext.h"

namespace assay::prover {

Term HavocVariables::named(const Name &name, unsigned width) {
  const auto [found, isNew] = variables.try_emplace({name, width});
  if (isNew)
    found->second = name.role >= Role::Elements ? terms.table(width) : terms.variable(width);
  return found->second;
}

Term HavocVariables::approximation(uint32_t licence, Term exact) {
  return terms.lookUp(named({Role::Approximation, 0, licence, {}, {}}, terms.width(exact)), exact);
}

Term HavocVariables::roundsSoFar(const Invariant &invariant, core::ScalarType type, uint32_t step,
                                 Counter visit) {
  const Term rounds = visit.select(terms, [&](uint32_t number) {
    return named({Role::Rounds, step, number, invariant.primary().id, {}},
                 CandidateInvariant::widestCounter);
  });
  return type.width() == CandidateInvariant::widestCounter
             ? rounds
             : terms.convert(core::Primitive::Trunc, rounds, type);
}

SymbolicValue HavocVariables::anyValue(const Invariant &invariant, StateVariable var,
                                       ObjectId objectCount, uint32_t step, Counter visit) {
  const CandidateInvariant &candidate = invariant.candidates.at(var);
  const auto bitsAt = [&](uint32_t number) {
    const auto variable = [&](Role role, unsigned width) {
      return named({role, step, number, invariant.id, var}, width);
    };
    if (var.type.isArray())
      return arrays.supplied(variable(Role::Elements, var.type.element().width()),
                             candidate.mayHoldPoison ? variable(Role::ElementPoison, 1)
                                                     : Term::False);
    const Term bits = variable(Role::Bits, var.type.width());
    if (var.type != core::ScalarType::reference())
      return bits;
    std::optional<Term> pointer;
    for (const uint32_t referent : candidate.referents)
      if (const Term each = reference(terms, referent);
          referent <= objectCount || referent >= core::firstFunctionReference)
        pointer = pointer ? terms.ite(terms.equal(bits, each), each, *pointer) : each;
    return pointer.value_or(reference(terms, 0));
  };
  const auto poisonAt = [&](uint32_t number) {
    return candidate.mayBePoison ? named({Role::Poison, step, number, invariant.id, var}, 1)
                                 : Term::False;
  };
  const Term bits = visit.select(terms, bitsAt);
  return {bits, visit.select(terms, poisonAt)};
}

void HavocVariables::assume(const Invariant &invariant, State &state, Memory &memory, uint32_t step,
                            Counter visit, llvm::ArrayRef<SymbolicValue> arguments) {
  const auto valueOf = [&](StateVariable var, const CandidateInvariant &candidate,
                           SymbolicValue base) {
    if (candidate.form == CandidateInvariant::Form::Constant)
      return candidate.constant;
    if (candidate.form == CandidateInvariant::Form::Counting) {
      const Term gain =
          terms.apply(core::Primitive::Mul, roundsSoFar(invariant, var.type, step, visit),
                      candidate.constant.bits);
      return SymbolicValue{terms.apply(core::Primitive::Add, base.bits, gain), base.poison};
    }
    if (candidate.form == CandidateInvariant::Form::Free)
      return anyValue(invariant, var, memory.size(), step, visit);
    if (candidate.leader.var.kind == StateVariable::Kind::Argument)
      return arguments[candidate.leader.var.index];
    const Invariant &owner =
        candidate.leader.side == invariant.side ? invariant : *invariant.inputHalf;
    return anyValue(owner, candidate.leader.var, memory.size(), step, visit);
  };
  state.values.resize(invariant.values.size());
  for (const auto &[var, candidate] : invariant.candidates) {
    if (var.kind == StateVariable::Kind::Value)
      state.values[var.index] = valueOf(var, candidate, state.values[var.index]);
    else if (var.index <= memory.size() && memory.object(var.index).type == var.type)
      memory.store(state, var.index, valueOf(var, candidate, memory.read(state, var.index).value));
  }
}

static void findCodeOpenToCallbacks(InductionContext &context,
                                    llvm::ArrayRef<HistoryTraits> histories) {
  if (context.interface.assumed.has(Assumption::NoCallbacks) ||
      llvm::none_of(histories, std::mem_fn(&HistoryTraits::dependsOnHistory)))
    return;
  for (const Side side : bothSides) {
    const core::Program &program = context.program(side);
    core::ReachableCode code(program, core::ReachableCode::Calls::All);
    for (const auto [entry, traits] : llvm::enumerate(histories))
      if (traits.takesPartInHistory()) {
        context.entriesOpenToCallbacks.insert(entry);
        code.visitFrom(functionOf(program, context.interface, entry),
                       [&](const core::Function &function, const core::Instruction &) {
                         context.functionsOpenToCallbacks[side].insert(&function -
                                                                       program.functions.data());
                       });
      }
  }
}

InductionContext::InductionContext(const Sides &sides, const CheckOptions &options,
                                   llvm::ArrayRef<HistoryTraits> histories)
    : sides(sides), options(options), environment(terms), solver(terms, solverOptionsOf(options)),
      queries(terms, solver), havoc(terms, environment.arrays()), interface(sides.interface),
      calls{core::CallGraph(sides.input), core::CallGraph(sides.output)} {
  using enum core::EffectSet;
  const auto input = core::EffectSummary::ofAllFunctions(sides.input);
  const auto output = core::EffectSummary::ofAllFunctions(sides.output);
  seesNaNBits = input.may(ReadsFloatBits) || output.may(ReadsFloatBits);
  inputHasExclusions = input.may(Excludes);
  hasUnsupported = input.may(Unsupported) || output.may(Unsupported);
  if (input.may(CallsEnvironment))
    findCodeOpenToCallbacks(*this, histories);

  for (globalCount = 0; globalCount < sides.input.globals.size();)
    globalObjects.input.push_back(++globalCount);
  for (const auto [id, global] : llvm::enumerate(sides.output.globals)) {
    const core::Symbol *own = sides.output.findSymbol(global.name, core::Symbol::Kind::Global);
    const core::Symbol *other = sides.input.findSymbol(global.name, core::Symbol::Kind::Global);
    const bool isShared =
        own && own->id == id && other && sides.input.globals[other->id].type == global.type;
    globalObjects.output.push_back(isShared ? other->id + 1 : ++globalCount);
  }
  for (const Side side : bothSides)
    for (const auto [global, object] : llvm::zip_equal(program(side).globals, globalObjects[side]))
      if (global.type == core::ScalarType::reference())
        referenceGlobals[side].push_back(object);
}

bool InductionContext::makePublic(core::GlobalId inputGlobal) {
  const core::Global &global = sides.input.globals[inputGlobal];
  const std::optional<core::GlobalId> counterpart = sides.counterpartOf(inputGlobal);
  const auto isNamesake = [&](const Interface::Global &each) { return each.name == global.name; };
  if (!counterpart || llvm::any_of(interface.publicGlobals, isNamesake))
    return false;
  const core::Global &other = sides.output.globals[*counterpart];
  if (other.isMutable != global.isMutable || other.storage != global.storage ||
      other.declaredType != global.declaredType)
    return false;
  // Even in a closed world, the environment may write through a pointer that it was given.
  interface.publicGlobals.push_back(
      {global.name, global.type, global.isMutable, global.isMutable, global.declaredType});
  return true;
}

} // namespace assay::prover
