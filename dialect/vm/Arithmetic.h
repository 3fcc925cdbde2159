// The vm dialect has an op for each operation and width. They differ only in their names and types,
// so they are rows of a table.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <array>

namespace assay::vm {

struct ArithmeticOpInfo {
  llvm::StringLiteral name;
  /// The width of each operand. Zero where there is none.
  std::array<uint8_t, 3> operands;
  uint8_t result;
  /// The name that IREE prints for the result, if any.
  llvm::StringLiteral resultName = "";

  constexpr unsigned operandCount() const { return 3 - std::ranges::count(operands, 0); }
};

// clang-format off
#define ASSAY_VM_ARITHMETIC(N)                                                                     \
  {"vm.add.i" #N, {N, N}, N}, {"vm.sub.i" #N, {N, N}, N}, {"vm.mul.i" #N, {N, N}, N},              \
  {"vm.div.i" #N ".s", {N, N}, N}, {"vm.div.i" #N ".u", {N, N}, N},                                \
  {"vm.rem.i" #N ".s", {N, N}, N}, {"vm.rem.i" #N ".u", {N, N}, N},                                \
  {"vm.min.i" #N ".s", {N, N}, N}, {"vm.min.i" #N ".u", {N, N}, N},                                \
  {"vm.max.i" #N ".s", {N, N}, N}, {"vm.max.i" #N ".u", {N, N}, N},                                \
  {"vm.fma.i" #N, {N, N, N}, N}, {"vm.abs.i" #N, {N}, N}, {"vm.not.i" #N, {N}, N},                 \
  {"vm.and.i" #N, {N, N}, N}, {"vm.or.i" #N, {N, N}, N}, {"vm.xor.i" #N, {N, N}, N},               \
  {"vm.shl.i" #N, {N, 32}, N},                                                                     \
  {"vm.shr.i" #N ".s", {N, 32}, N}, {"vm.shr.i" #N ".u", {N, 32}, N},                              \
  {"vm.select.i" #N, {32, N, N}, N}, {"vm.cmp.nz.i" #N, {N}, 32, "nz"},                            \
  {"vm.cmp.eq.i" #N, {N, N}, 32, "eq"}, {"vm.cmp.ne.i" #N, {N, N}, 32, "ne"},                      \
  {"vm.cmp.lt.i" #N ".s", {N, N}, 32, "slt"}, {"vm.cmp.lt.i" #N ".u", {N, N}, 32, "ult"},          \
  {"vm.cmp.lte.i" #N ".s", {N, N}, 32, "slte"}, {"vm.cmp.lte.i" #N ".u", {N, N}, 32, "ulte"},      \
  {"vm.cmp.gt.i" #N ".s", {N, N}, 32, "sgt"}, {"vm.cmp.gt.i" #N ".u", {N, N}, 32, "ugt"},          \
  {"vm.cmp.gte.i" #N ".s", {N, N}, 32, "sgte"}, {"vm.cmp.gte.i" #N ".u", {N, N}, 32, "ugte"}

constexpr auto arithmeticOps = std::to_array<ArithmeticOpInfo>({
  ASSAY_VM_ARITHMETIC(32), ASSAY_VM_ARITHMETIC(64),
  {"vm.trunc.i32.i8", {32}, 32}, {"vm.trunc.i32.i16", {32}, 32}, {"vm.trunc.i64.i32", {64}, 32},
  {"vm.ext.i8.i32.s", {32}, 32}, {"vm.ext.i8.i32.u", {32}, 32},
  {"vm.ext.i16.i32.s", {32}, 32}, {"vm.ext.i16.i32.u", {32}, 32},
  {"vm.ext.i32.i64.s", {32}, 64}, {"vm.ext.i32.i64.u", {32}, 64},
});
// clang-format on

#undef ASSAY_VM_ARITHMETIC

} // namespace assay::vm
