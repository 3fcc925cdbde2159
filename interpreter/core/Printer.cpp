#include "interpreter/core/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::core {
namespace {

constexpr std::array primitiveNames = {
#define ASSAY_PRIMITIVE(name, traits) llvm::StringLiteral(#name),
#include "interpreter/core/Primitives.def"
};

std::string escape(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printEscapedString(text, out);
  return escaped;
}

std::string spellBits(ScalarType type, const llvm::APInt &bits) {
  if (type == ScalarType::boolean())
    return bits.isZero() ? "false" : "true";
  if (!type.isFloat())
    return llvm::toString(bits, 10, /*Signed=*/true);
  llvm::SmallString<32> text;
  type.toFloat(bits).toString(text);
  return text.str().str();
}

std::string spellType(ScalarType type) {
  return type == ScalarType::reference() ? "ptr" : type.name();
}

class FunctionPrinter {
public:
  FunctionPrinter(const Program &program, const Function &function)
      : program(program), function(function) {
    for (const Reg constant : function.constants)
      constantTypes[constant.slot] = constant.type;
  }

  void print(llvm::raw_ostream &out) const {
    const auto declare = [&](Reg reg) { return spell(reg.slot) + ": " + spellType(reg.type); };
    out << (function.name.empty() ? "initializer" : "function @" + escape(function.name)) << '('
        << llvm::join(llvm::map_range(function.parameters, declare), ", ") << ") {\n";
    const mlir::Operation *lastSource = nullptr;
    for (const BlockId block : llvm::seq<BlockId>(function.blocks.size())) {
      out << '^' << block << ":\n";
      for (const Instruction &instruction : function.instructions(block)) {
        if (mlir::Operation *source = program.sites[instruction.site].op;
            source && std::exchange(lastSource, source) != source)
          out << "  // " << escape(source->getName().getStringRef()) << '\n';
        out << "  " << spell(instruction) << '\n';
      }
    }
    out << "}\n";
  }

  std::string spell(const Instruction &instruction) const {
    const OpcodeInfo &info = infoOf(instruction.opcode);
    const Operator &op = instruction.op;
    const bool computes =
        instruction.opcode == Opcode::Compute || instruction.opcode == Opcode::ComputeNarrow;
    llvm::SmallVector<std::string> fields;
    for (const Field field : instruction.fields())
      if (field.role != OperandRole::Unused)
        fields.push_back(spell(field));
    if (computes && isUnary(op.primitive))
      fields.pop_back();
    if (op.rounding != llvm::RoundingMode::NearestTiesToEven)
      fields.push_back(llvm::spell(op.rounding).str());
    if (const llvm::StringRef reason = program.sites[instruction.site].reason; !reason.empty())
      fields.push_back('"' + escape(reason) + '"');

    std::string text = info.hasResult ? spell(instruction.result) + " = " : "";
    text += computes ? primitiveNames[static_cast<size_t>(op.primitive)] : info.name;
    if (!fields.empty())
      text += " " + llvm::join(fields, ", ");
    return info.hasResult ? text + " : " + spellType(op.result) : text;
  }

private:
  /// A constant stands in place of its register.
  std::string spell(Slot slot) const {
    const auto constant = constantTypes.find(slot);
    if (constant == constantTypes.end())
      return "%" + std::to_string(slot);
    const Word &word = function.frame[slot];
    if (hasAny(word.taint, Taint::Poison | Taint::Opaque))
      return hasAny(word.taint, Taint::Poison) ? "poison" : "opaque";
    return spellBits(constant->second, readBits(&word, constant->second));
  }

  std::string spell(Field field) const {
    using enum OperandRole;
    const auto [role, value] = field;
    if (isRegister(role))
      return spell(value);
    if (role == Arguments || role == Results) {
      const auto slots =
          llvm::map_range(function.list(value), [&](Reg reg) { return spell(reg.slot); });
      return (role == Results ? "into (" : "(") + llvm::join(slots, ", ") + ")";
    }
    if (role == Global || role == Function)
      return "@" +
             escape(role == Global ? program.globals[value].name : program.functions[value].name);
    if (role == Output)
      return '"' + escape(program.prints[value].name) + '"';
    return (role == Block ? "^" : "#") + std::to_string(value);
  }

  const core::Program &program;
  const core::Function &function;
  llvm::DenseMap<Slot, ScalarType> constantTypes;
};

std::string spellInitialValue(const Global &global) {
  if (global.table)
    return "#" + std::to_string(*global.table);
  switch (global.initial) {
  case InitialValue::Constant:
    return global.type.isArray() ? "zeros" : spellBits(global.type, global.constant);
  case InitialValue::Choice:
    return "any";
  case InitialValue::Extern:
    return "extern";
  case InitialValue::Poison:
    return "poison";
  }
  llvm_unreachable("every initial value is listed");
}

} // namespace

void printProgram(llvm::raw_ostream &out, const Program &program) {
  for (const auto [id, table] : llvm::enumerate(program.tables))
    out << llvm::formatv("table #{0} : {1} x {2}\n", id, table.size, spellType(table.element));
  for (const Global &global : program.globals)
    out << llvm::formatv("{0}global @{1} = {2} : {3}\n", global.isMutable ? "mutable " : "",
                         escape(global.name), spellInitialValue(global), spellType(global.type));
  for (const Function &function : program.functions)
    FunctionPrinter(program, function).print(out);
}

std::string printInstruction(const Program &program, const Function &function,
                             const Instruction &instruction) {
  return FunctionPrinter(program, function).spell(instruction);
}

} // namespace assay::core
