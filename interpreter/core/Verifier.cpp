#include "interpreter/core/Verifier.h"

#include "interpreter/core/ControlFlowInfo.h"
#include "interpreter/core/Layout.h"
#include "interpreter/core/Printer.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::core {
namespace {

/// Each check returns its complaint, or an empty string.
class FunctionVerifier {
public:
  FunctionVerifier(const Program &program, const Function &function)
      : program(program), function(function) {}

  std::string verify() {
    // The later checks, and the printer, follow the fields.
    for (const BlockId block : llvm::seq<BlockId>(function.blocks.size()))
      for (const Instruction &instruction : function.instructions(block))
        if (const std::string complaint = checkStructure(block, instruction); !complaint.empty())
          return blame(instruction, infoOf(instruction.opcode).name, complaint);

    flow = ControlFlowInfo::of(function);
    for (const Reg constant : function.constants) {
      flow.types[constant.slot] = constant.type;
      constants.insert(constant.slot);
    }
    unassigned.insert_range(flow.liveIn[0]);
    for (const Reg parameter : function.parameters)
      unassigned.erase(parameter.slot);
    for (const BlockId block : flow.order)
      for (const Instruction &instruction : function.instructions(block))
        if (const std::string complaint = checkRegisters(instruction); !complaint.empty())
          return blame(instruction, printInstruction(program, function, instruction), complaint);
    return "";
  }

private:
  std::string blame(const Instruction &instruction, llvm::StringRef text,
                    llvm::StringRef complaint) const {
    return llvm::formatv("the semantics of '{0}' emit invalid core IR: `{1}` {2}",
                         program.sites[instruction.site].op->getName(), text, complaint);
  }

  bool exists(Field field) const {
    using enum OperandRole;
    const auto [role, value] = field;
    if (isRegister(role))
      return value < function.frame.size();
    if (role == Arguments || role == Results)
      return value < function.lists.size();
    if (role == Block)
      return value != 0 && value < function.blocks.size() && function.blocks[value].size != 0;
    return (role != Global || value < program.globals.size()) &&
           (role != Table || value < program.tables.size()) &&
           (role != Function || value < program.functions.size()) &&
           (role != OpaqueEvent || value < program.opaqueEvents.size()) &&
           (role != Output || value < program.prints.size()) && (role != Unused || value == 0);
  }

  std::string checkStructure(BlockId block, const Instruction &instruction) const {
    const bool isLast = &instruction == &function.instructions(block).back();
    if (isTerminator(instruction.opcode) != isLast)
      return isLast ? "ends a block, but is no terminator" : "is a terminator inside a block";
    for (const auto [name, field] : llvm::zip(llvm::StringRef("abc"), instruction.fields()))
      if (!exists(field))
        return llvm::formatv("has a field {0} that names nothing it may name", name);
    return "";
  }

  /// The type that a register field must have.
  ScalarType typeFor(OperandRole role, const Instruction &instruction) const {
    using enum OperandRole;
    const Operator &op = instruction.op;
    switch (role) {
    case Operand:
      return op.operand;
    case Element:
      return op.result.element();
    case Array:
      return op.result.array();
    case Condition:
      return ScalarType::boolean();
    case Pointer:
      return ScalarType::reference();
    case Position:
      return positionType;
    case ArrayInOut:
      return flow.types[instruction.a].array();
    case StoredElement:
      return (instruction.find(ArrayInOut) ? flow.types[instruction.a] : op.operand).element();
    default:
      return op.result;
    }
  }

  std::string checkRegisters(const Instruction &instruction) const {
    const Accesses accesses = accessesOf(function, instruction);
    for (const Slot slot : accesses.reads)
      if (unassigned.contains(slot))
        return llvm::formatv("may read %{0} before it is assigned", slot);
    if (llvm::any_of(accesses.writes, [&](Slot slot) { return constants.contains(slot); }))
      return "writes a constant";
    for (const auto [role, slot] : instruction.fields())
      if (isRegister(role) && flow.types[slot] != typeFor(role, instruction))
        return llvm::formatv("has an operand of type {0} where it needs {1}",
                             flow.types[slot].name(), typeFor(role, instruction).name());
    if (const std::optional<FunctionId> callee = instruction.find(OperandRole::Function);
        callee &&
        !llvm::equal(function.list(instruction.b), program.functions[*callee].parameters,
                     [](Reg argument, Reg parameter) { return argument.type == parameter.type; }))
      return "passes other types than its callee takes";
    return "";
  }

  const core::Program &program;
  const core::Function &function;
  ControlFlowInfo flow;
  llvm::DenseSet<Slot> constants;
  /// The registers that some path from the entry reads before it writes them.
  llvm::DenseSet<Slot> unassigned;
};

} // namespace

void rejectSemantics(llvm::StringRef complaint) {
  llvm::outs().flush();
  llvm::errs() << "assay: " << complaint << '\n';
  std::_Exit(2);
}

llvm::Error verifyProgram(const Program &program) {
  for (const Function &function : program.functions)
    if (const std::string complaint = FunctionVerifier(program, function).verify();
        !complaint.empty())
      return llvm::createStringError(complaint);
  return llvm::Error::success();
}

} // namespace assay::core
