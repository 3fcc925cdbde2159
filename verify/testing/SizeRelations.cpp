#include "verify/testing/SizeRelations.h"

#include "interpreter/core/Arrangement.h"
#include "verify/testing/Sampler.h"

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Primitive;
using Math = core::ConcreteArithmetic;

/// `lhs + factor * rhs`
static LinearForm addScaled(LinearForm lhs, int64_t factor, const LinearForm &rhs) {
  lhs.constant = Math::add(lhs.constant, Math::multiply(factor, rhs.constant));
  for (const auto [size, own] : rhs.factors)
    lhs.factors[size] = Math::add(lhs.factors[size], Math::multiply(factor, own));
  std::erase_if(lhs.factors, [](const auto &entry) { return entry.second == 0; });
  return lhs;
}

static std::optional<LinearForm> apply(Primitive primitive, const LinearForm &lhs,
                                       const LinearForm &rhs) {
  switch (primitive) {
  case Primitive::Add:
    return addScaled(lhs, 1, rhs);
  case Primitive::Sub:
    return addScaled(lhs, -1, rhs);
  case Primitive::Mul:
    if (lhs.factors.empty())
      return addScaled({}, lhs.constant, rhs);
    return rhs.factors.empty() ? std::optional(addScaled({}, rhs.constant, lhs)) : std::nullopt;
  case Primitive::ZExt:
  case Primitive::SExt:
  case Primitive::Trunc:
    return lhs;
  default:
    return std::nullopt;
  }
}

SizeRelations::SizeRelations(const Sides &sides, EntryId entry) {
  Forms arguments;
  for (const core::BoundaryType type : sides.interface.entries[entry].signature.arguments) {
    const size_t first = arguments.size() + (type.shape() ? 1 : 0);
    arguments.resize(arguments.size() + 1 +
                     (type.shape() ? core::countDynamicNumbers(type.shape()) : 0));
    for (const size_t index : llvm::seq(sizeCount(type))) {
      const auto size = static_cast<unsigned>(solved.size());
      solved.emplace_back().factors[size] = 1;
      arguments[first + index] = solved.back();
      scalars.push_back(!type.shape());
    }
  }
  if (!solved.empty())
    scan(sides.input, functionOf(sides.input, sides.interface, entry), arguments, 0);
  for (const auto [size, form] : llvm::enumerate(solved))
    if (form.factors.contains(size))
      free.push_back(size);
}

void SizeRelations::requireZero(const LinearForm &form) {
  LinearForm zero{.constant = form.constant};
  for (const auto [size, factor] : form.factors)
    zero = addScaled(zero, factor, solved[size]);
  // Solving for a size that the others add up to keeps it from being negative.
  std::optional<std::pair<unsigned, int64_t>> pivot;
  size_t fewestAlike = std::numeric_limits<size_t>::max();
  for (const auto [size, factor] : zero.factors) {
    const auto isAlike = [&](int64_t other) { return other != 0 && (other > 0) == (factor > 0); };
    const size_t alike =
        llvm::count_if(llvm::make_second_range(zero.factors), isAlike) + isAlike(zero.constant);
    if ((factor == 1 || factor == -1) && alike <= fewestAlike) {
      pivot = {size, factor};
      fewestAlike = alike;
    }
  }
  if (pivot)
    for (LinearForm &each : solved)
      if (const auto found = each.factors.find(pivot->first); found != each.factors.end())
        each = addScaled(each, Math::multiply(found->second, -pivot->second), zero);
}

// A register keeps the first value that the code gives it, which for a loop is the initial one.
SizeRelations::Forms SizeRelations::scan(const core::Program &program, core::FunctionId id,
                                         const Forms &arguments, unsigned depth) {
  constexpr unsigned deepest = 8;
  const core::Function &function = program.functions[id];
  llvm::DenseMap<core::Slot, LinearForm> forms;
  // The registers that say whether a form is zero, or that it is not.
  llvm::DenseMap<core::Slot, std::pair<LinearForm, bool>> tests;
  const auto bind = [&](llvm::ArrayRef<core::Reg> registers, const Forms &values) {
    for (const auto [reg, value] : llvm::zip(registers, values))
      if (value)
        forms.try_emplace(reg.slot, *value);
  };
  const auto formOf = [&](core::Slot slot) {
    return forms.contains(slot) ? std::optional(forms.at(slot)) : std::nullopt;
  };
  const auto formsOf = [&](uint32_t list) {
    return llvm::map_to_vector<4>(function.list(list),
                                  [&](core::Reg reg) { return formOf(reg.slot); });
  };
  const auto require = [&](core::Slot condition, bool value) {
    if (tests.contains(condition) && tests.at(condition).second == value)
      requireZero(tests.at(condition).first);
  };
  for (const core::Reg reg : function.constants)
    if (!reg.type.isFloat() && reg.type.words() == 1)
      forms[reg.slot].constant =
          llvm::SignExtend64(function.frame[reg.slot].bits, reg.type.width());
  bind(function.parameters, arguments);

  Forms results;
  workLeft -= static_cast<int64_t>(function.code.size());
  for (const Instruction &each : function.code) {
    const std::optional<LinearForm> lhs = formOf(each.a);
    if (each.opcode == Opcode::Copy && lhs && !lhs->factors.empty()) {
      forms.try_emplace(each.result, *lhs);
    } else if (each.opcode == Opcode::ComputeNarrow) {
      const std::optional<LinearForm> rhs = formOf(each.b);
      if (each.op.primitive == Primitive::Xor && tests.contains(each.a) && rhs)
        tests.insert({each.result, {tests.at(each.a).first, !tests.at(each.a).second}});
      else if (each.op.primitive == Primitive::Equal && lhs && rhs)
        tests[each.result] = {addScaled(*lhs, -1, *rhs), true};
      else if (lhs && rhs)
        bind(core::Reg{each.result, each.op.result}, {apply(each.op.primitive, *lhs, *rhs)});
    } else if (each.opcode == Opcode::UndefinedIf) {
      require(each.a, false);
    } else if (each.opcode == Opcode::Branch) {
      for (const bool value : {false, true})
        if (function.instructions(value ? each.c : each.b).back().opcode == Opcode::Trap)
          require(each.a, value);
    } else if (each.opcode == Opcode::Call && depth < deepest && workLeft > 0) {
      bind(function.list(each.c), scan(program, each.a, formsOf(each.b), depth + 1));
    } else if (each.opcode == Opcode::Return) {
      results = formsOf(each.b);
    }
  }
  return results;
}

std::optional<std::vector<int64_t>> SizeRelations::complete(llvm::ArrayRef<int64_t> chosen) const {
  std::vector<int64_t> sizes;
  for (const LinearForm &form : solved) {
    int64_t size = form.constant;
    for (const auto [own, value] : llvm::zip_equal(free, chosen))
      if (const auto found = form.factors.find(own); found != form.factors.end())
        size = Math::add(size, Math::multiply(found->second, value));
    if (!llvm::isUInt<32>(size))
      return std::nullopt;
    sizes.push_back(size);
  }
  return sizes;
}

} // namespace assay
