#pragma once

#include "support/CpuAlarm.h"
#include "verify/polyhedral/Isl.h"
#include "verify/polyhedral/Ranges.h"

#include "llvm/ADT/StringSet.h"

#include <memory>

namespace assay::polyhedral {

/// The sizes and integer arguments of a kernel, as parameters of isl that both sides share, and the
/// values of them that need no proof, because the input is undefined there.
class Parameters {
public:
  /// isl fails after about this much work.
  explicit Parameters(std::chrono::nanoseconds time);

  bool hasFailed() const { return isl_ctx_last_error(context.get()) != isl_error_none; }

  Val number(Wide value) const;
  Set universe(unsigned depth) const;
  Set nothing(unsigned depth) const;
  Affine constant(Wide value, unsigned depth) const;
  Affine dimension(unsigned position, unsigned depth) const;
  /// The parameter of this name, at depth 0. The first use states its range.
  Affine named(const std::string &name, const Range &range);
  static std::string nameOf(unsigned argument, unsigned part);
  /// A parameter that stands for an operation on functions of other parameters which is not affine.
  /// The operands are at depth 0.
  Affine opaque(const core::Operator &op, llvm::SmallVector<Affine, 2> operands,
                const Range &range);
  /// The floor of a quotient at depth 0. As a parameter it can appear in the equations of a map, as
  /// where a remainder loop starts.
  Affine quotient(const Affine &dividend, Wide divisor);

  /// Records that the input is undefined for the parameters of any instance in the set.
  void ruleOut(const Set &instances);
  /// Whether the set has no instance for the parameters that are left.
  bool isRuledOut(const Set &instances);
  /// The parameters that are left and for which the set has an instance.
  Set remaining(const Set &instances);
  /// Simple facts that hold for all the parameters that are left.
  const Set &facts() const { return simpleFacts; }

private:
  struct Opaque {
    core::Operator op;
    llvm::SmallVector<Affine, 2> operands;
    Affine value;
  };

  struct Quotient {
    Affine dividend;
    Wide divisor;
    Affine floor;
  };

  Affine parameter(const std::string &name) const;

  std::unique_ptr<isl_ctx, decltype(&isl_ctx_free)> context;
  CpuAlarm alarm;
  llvm::StringSet<> names;
  std::vector<Opaque> opaques;
  std::vector<Quotient> quotients;
  Set simpleFacts;
  /// Bounds with huge constants, which only slow isl down until a set turns out not to be empty.
  Set limits;
  Set undefined;
  /// The sets that are not yet a part of `undefined`.
  std::vector<Set> pending;
};

} // namespace assay::polyhedral
