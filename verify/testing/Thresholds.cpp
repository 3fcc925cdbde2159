#include "verify/testing/Thresholds.h"

#include <map>

namespace assay {

/// With whether each steers a loop: as its step or bound, or as a divisor.
static std::map<int64_t, bool> thresholdsOf(const core::Program &program) {
  constexpr uint64_t largest = 1 << 24;
  constexpr unsigned widest = 16;
  using enum core::Primitive;
  std::map<int64_t, bool> found;
  for (const core::Function &function : program.functions) {
    llvm::DenseMap<core::Slot, int64_t> constants;
    for (const core::Reg reg : function.constants)
      if (const llvm::APInt magnitude = core::readBits(&function.frame[reg.slot], reg.type).abs();
          !reg.type.isFloat() && reg.type != core::storageType && magnitude.ugt(1) &&
          magnitude.ule(largest))
        found.try_emplace(constants[reg.slot] = static_cast<int64_t>(magnitude.getZExtValue()));
    llvm::DenseSet<core::Slot> variables;
    for (const core::Instruction &each : function.code)
      if (each.opcode == core::Opcode::Copy)
        variables.insert(each.result);
    for (const auto [index, each] : llvm::enumerate(function.code)) {
      if (each.opcode != core::Opcode::ComputeNarrow)
        continue;
      const core::Primitive primitive = each.op.primitive;
      // A counted loop checks its step for overflow straight after it has added it.
      const core::Instruction &next = function.code[index + 1];
      const bool isStep = primitive == Add && variables.contains(each.a) && next.a == each.result &&
                          (next.opcode == core::Opcode::Copy || next.b == each.a);
      if (constants.contains(each.b) &&
          (isStep || llvm::is_contained({SLess, SDiv, UDiv, SRem, URem}, primitive)))
        found[constants.at(each.b)] = true;
      // A counter that is cut down to a few bits wraps there.
      if (const unsigned width = each.op.result.width();
          primitive == Trunc && width > 1 && width <= widest)
        found[int64_t{1} << (width - 1)] = found[int64_t{1} << width] = true;
    }
  }
  return found;
}

std::vector<Threshold> findThresholds(const Sides &sides) {
  const std::map<int64_t, bool> before = thresholdsOf(sides.input);
  const std::map<int64_t, bool> after = thresholdsOf(sides.output);
  std::map<int64_t, bool> all;
  for (const auto &[value, steers] :
       llvm::concat<const std::pair<const int64_t, bool>>(before, after))
    all[value] |= steers;

  // An unrolled loop has hundreds of constants, so each group is thinned out, from its largest
  // down.
  constexpr size_t mostInGroup = 12;
  std::map<std::pair<bool, bool>, std::vector<int64_t>> groups;
  for (const auto [value, steers] : llvm::reverse(all))
    groups[{before.contains(value) != after.contains(value), steers}].push_back(value);
  std::vector<Threshold> thresholds;
  for (const auto &[kind, values] : groups)
    for (size_t index = 0; index < values.size();
         index += llvm::divideCeil(values.size(), mostInGroup))
      thresholds.push_back({values[index], kind.first, kind.second});
  std::ranges::reverse(thresholds);
  // Some runs are long whatever the constants are, since a limit may be a product or a shift.
  for (const int64_t value : {4, 20, 300, 4'200, 70'000})
    thresholds.push_back({value, /*isNew=*/value > 300, /*steersLoop=*/true});
  return thresholds;
}

} // namespace assay
