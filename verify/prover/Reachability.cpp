#include "verify/prover/Reachability.h"

#include "interpreter/core/ControlFlowInfo.h"
#include "interpreter/core/Layout.h"

namespace assay::prover {
namespace {

using core::BlockId;
using core::FunctionId;
using core::Instruction;
using core::Opcode;
using core::Slot;
using MaybeTerms = llvm::SmallVector<std::optional<Term>, 4>;

/// Goes through each block of a call once, in order. All paths share one set of registers, so an
/// assignment takes effect only under its block's condition.
class ConditionBuilder {
public:
  ConditionBuilder(const core::Program &program, Terms &terms, Reachability::Conditions &found)
      : program(program), terms(terms), found(found) {}

  void walkFrom(FunctionId root, const MaybeTerms &arguments);

private:
  struct Loop {
    size_t position;
    /// The index in `unknowns` of the first unknown of one iteration.
    size_t firstUnknown;
    /// For each register that the loop assigns: its value on entry, and the unknown that replaces
    /// it.
    llvm::SmallVector<std::tuple<Slot, Term, Term>> carried = {};
    bool isIrreducible = false;
  };

  struct Frame {
    FunctionId id;
    const core::Function &function;
    core::ControlFlowInfo flow;
    std::vector<std::optional<Term>> registers;
    /// By block: the condition that some edge seen so far leads there.
    std::vector<Term> guards;
  };

  Term unknown(unsigned width) { return unknowns.emplace_back(terms.variable(width)); }
  Term read(Frame &frame, Slot slot, core::ScalarType type) {
    std::optional<Term> &value = frame.registers[slot];
    return *(value = value ? *value : unknown(type.width()));
  }
  void walk(FunctionId id, const MaybeTerms &arguments, Term guard);
  Loop openLoop(Frame &frame, size_t position);
  void closeLoop(Frame &frame, const Loop &loop);
  /// Narrows `guard` to the runs that stay defined.
  void execute(Frame &frame, const Instruction &instruction, Term &guard);
  void call(Frame &frame, const Instruction &instruction, Term guard);

  const core::Program &program;
  Terms &terms;
  Reachability::Conditions &found;
  std::vector<Term> unknowns;
  llvm::SmallVector<FunctionId> stack;
  /// The functions that are walked once for all their calls, being recursive or too many to inline.
  llvm::SetVector<FunctionId> summarised;
  size_t instructions = 0;
};

ConditionBuilder::Loop ConditionBuilder::openLoop(Frame &frame, size_t position) {
  Loop loop{position, unknowns.size()};
  const llvm::ArrayRef<BlockId> blocks = frame.flow.blocksOfLoop(position);
  Term &guard = frame.guards[blocks.front()];
  for (const BlockId block : blocks.drop_front()) {
    loop.isIrreducible |= frame.guards[block] != Term::False;
    guard = terms.either(guard, frame.guards[block]);
  }
  llvm::SmallSetVector<Slot, 8> assigned;
  for (const BlockId block : blocks)
    for (const Instruction &each : frame.function.instructions(block))
      assigned.insert_range(accessesOf(frame.function, each).writes);
  for (const Slot slot : assigned)
    if (std::optional<Term> &value = frame.registers[slot]) {
      const Term any = terms.variable(terms.width(*value));
      loop.carried.emplace_back(slot, *value, any);
      value = terms.ite(guard, any, *value);
    }
  return loop;
}

void ConditionBuilder::closeLoop(Frame &frame, const Loop &loop) {
  const BlockId head = frame.flow.order[loop.position];
  const Term goesRound = frame.guards[head];
  Term twice = goesRound;
  if (!loop.isIrreducible) {
    // Each of the two rounds has unknowns of its own.
    Substitution first(terms, Substitution::Others::Stay);
    Substitution second(terms, Substitution::Others::Stay);
    for (const size_t index : llvm::seq(loop.firstUnknown, unknowns.size()))
      for (Substitution *round : {&first, &second})
        round->set(unknowns[index], terms.variable(terms.width(unknowns[index])));
    Term isInitial = Term::True;
    for (const auto &[slot, initial, any] : loop.carried) {
      first.set(any, initial);
      isInitial = terms.both(isInitial, terms.equal(any, initial));
    }
    for (const auto &[slot, initial, any] : loop.carried)
      second.set(any, first(*frame.registers[slot]));
    twice = terms.both(first(goesRound), second(goesRound));
    found.assumptions = terms.both(found.assumptions, terms.either(isInitial, first(goesRound)));
  }
  // To an outer loop, these are unknowns of its own round.
  for (const auto &[slot, initial, any] : loop.carried)
    unknowns.push_back(any);
  Term &repeated = found.repeated[{frame.id, head}];
  repeated = terms.either(repeated, twice);
}

void ConditionBuilder::call(Frame &frame, const Instruction &instruction, Term guard) {
  constexpr size_t deepest = 16;
  constexpr size_t mostInlined = 50'000;
  if (stack.size() >= deepest || instructions > mostInlined ||
      llvm::is_contained(stack, instruction.a)) {
    summarised.insert(instruction.a);
    return;
  }
  const auto valueOf = [&](core::Reg reg) { return frame.registers[reg.slot]; };
  walk(instruction.a, llvm::map_to_vector<4>(frame.function.list(instruction.b), valueOf), guard);
}

void ConditionBuilder::execute(Frame &frame, const Instruction &instruction, Term &guard) {
  constexpr core::ScalarType boolean = core::ScalarType::boolean();
  const core::Operator &op = instruction.op;
  const bool isInteger = !op.result.isFloat() && !op.result.isArray();
  const auto follow = [&](BlockId block, Term condition) {
    frame.guards[block] = terms.either(frame.guards[block], terms.both(guard, condition));
  };
  std::optional<Term> value;
  if (instruction.opcode == Opcode::ComputeNarrow) {
    const Term lhs = read(frame, instruction.a, op.operand);
    value = terms.apply(op, lhs, read(frame, instruction.b, op.operand));
  } else if (isInteger &&
             (instruction.opcode == Opcode::Copy || instruction.opcode == Opcode::PoisonIf)) {
    value = read(frame, instruction.a, op.result);
  } else if (isInteger && instruction.opcode == Opcode::Select) {
    const Term condition = read(frame, instruction.a, boolean);
    const Term ifTrue = read(frame, instruction.b, op.result);
    value = terms.ite(condition, ifTrue, read(frame, instruction.c, op.result));
  } else if (instruction.opcode == Opcode::UndefinedIf) {
    guard = terms.both(guard, terms.negate(read(frame, instruction.a, boolean)));
  } else if (instruction.opcode == Opcode::Jump) {
    follow(instruction.a, Term::True);
  } else if (instruction.opcode == Opcode::Branch) {
    const Term condition = read(frame, instruction.a, boolean);
    follow(instruction.b, condition);
    follow(instruction.c, terms.negate(condition));
  } else if (instruction.opcode == Opcode::Call) {
    call(frame, instruction, guard);
  }
  for (const Slot slot : accessesOf(frame.function, instruction).writes) {
    const Term fresh = value ? *value : unknown(frame.flow.types[slot].width());
    std::optional<Term> &held = frame.registers[slot];
    held = held ? terms.ite(guard, fresh, *held) : fresh;
  }
}

void ConditionBuilder::walk(FunctionId id, const MaybeTerms &arguments, Term guard) {
  const core::Function &function = program.functions[id];
  stack.push_back(id);
  instructions += function.code.size();
  Frame frame{id, function, core::ControlFlowInfo::of(function), {}, {}};
  frame.registers.resize(function.frame.size());
  frame.guards.resize(function.blocks.size(), Term::False);
  frame.guards.front() = guard;
  for (const core::Reg reg : function.constants)
    frame.registers[reg.slot] = terms.constant(core::readBits(&function.frame[reg.slot], reg.type));
  for (const auto [index, reg] : llvm::enumerate(function.parameters))
    frame.registers[reg.slot] = index < arguments.size() && arguments[index]
                                    ? *arguments[index]
                                    : unknown(reg.type.width());

  llvm::SmallVector<Loop> loops;
  for (const auto [position, block] : llvm::enumerate(frame.flow.order)) {
    if (frame.flow.loopEnd[position] != 0)
      loops.push_back(openLoop(frame, position));
    // From here on, the guard of a loop head collects only its back edges.
    if (Term own = std::exchange(frame.guards[block], Term::False); own != Term::False) {
      Term &entered = found.entered[{id, block}];
      entered = terms.either(entered, own);
      for (const Instruction &each : function.instructions(block))
        execute(frame, each, own);
    }
    while (!loops.empty() && frame.flow.loopEnd[loops.back().position] == position + 1)
      closeLoop(frame, loops.pop_back_val());
  }
  stack.pop_back();
}

void ConditionBuilder::walkFrom(FunctionId root, const MaybeTerms &arguments) {
  walk(root, arguments, Term::True);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t next = 0; next < summarised.size(); ++next)
    walk(summarised[next], {}, Term::True);
}

/// The sizes that the environment supplies are not negative.
MaybeTerms argumentsOf(const core::Signature &signature, Terms &terms) {
  constexpr unsigned sizeBits = 62;
  MaybeTerms arguments;
  for (const core::BoundaryType type : signature.arguments) {
    arguments.emplace_back();
    if (!type.shape())
      continue;
    const size_t first = arguments.size();
    arguments.resize(first + core::countDynamicNumbers(type.shape()));
    for (const size_t dim : llvm::seq(type.shape().getNumDynamicDims()))
      arguments[first + dim] =
          terms.convert(core::Primitive::ZExt, terms.variable(sizeBits), core::positionType);
  }
  return arguments;
}

} // namespace

bool Reachability::mayHitFrom(std::optional<EntryId> entry, const Probe &probe) {
  const auto [root, isNew] = roots.try_emplace({probe.side, entry});
  Conditions &conditions = root->second;
  if (isNew) {
    const core::Program &program = sides.program(probe.side);
    ConditionBuilder builder(program, terms, conditions);
    if (entry)
      builder.walkFrom(functionOf(program, sides.interface, *entry),
                       argumentsOf(sides.interface.entries[*entry].signature, terms));
    else
      for (const FunctionId initializer : program.initializers)
        builder.walkFrom(initializer, {});
  }
  const Term condition =
      (probe.kind == Probe::Kind::Repeats ? conditions.repeated : conditions.entered)
          .lookup({probe.function, probe.block});
  const Term formula = terms.both(condition, conditions.assumptions);
  const auto [answer, isOpen] = answers.try_emplace(formula);
  if (isOpen) {
    // Reachability only sharpens verdicts, so it gets a small part of the solver's time.
    constexpr int shareOfQuery = 64;
    constexpr int shareOfAll = 8;
    const Deadline start = Clock::now();
    const bool hasTime = spent < options.solverTime / shareOfAll;
    answer->second =
        !solver.refutes(formula, hasTime ? start + options.solverTime / shareOfQuery : start);
    spent += Clock::now() - start;
  }
  return answer->second;
}

bool Reachability::mayHit(llvm::ArrayRef<EntryId> entries, const Probe &probe) {
  if (terms.isFull())
    return true;
  if (entries.empty())
    return mayHitFrom(std::nullopt, probe);
  return llvm::any_of(entries, [&](EntryId entry) { return mayHitFrom(entry, probe); });
}

} // namespace assay::prover
