#pragma once

#include "interpreter/semantics/Shaped.h"

namespace assay {

enum class Combiner : uint8_t {
  Add,
  Multiply,
  And,
  Or,
  Xor,
  MinSigned,
  MinUnsigned,
  MaxSigned,
  MaxUnsigned,
  Minimum,
  Maximum,
  MinNumber,
  MaxNumber,
};

/// By the name of a kind of `vector` or of `arith`, such as "maxsi" or "maxs".
std::optional<Combiner> combinerNamed(llvm::StringRef kind);

/// Whether it combines floats, or else integers. Sums and products do both.
bool suits(Combiner combiner, bool isFloat);

/// Honours the fast-math flags of the op that is being lowered.
core::Reg combine(core::Builder &b, Combiner combiner, core::Reg lhs, core::Reg rhs);
core::Reg neutralElement(core::Builder &b, Combiner combiner, core::ScalarType type);

/// Accumulates terms whose order is left open. A sum or product of floats then has no exact answer,
/// unless it is of whole numbers so small that no order rounds.
class UnorderedReduction {
public:
  /// `initial` is a whole tensor or vector.
  UnorderedReduction(Lowering &lowering, Combiner combiner, const Shaped &initial);

  /// Takes in the product of the factors, if `isActive`.
  void add(Indices indices, llvm::ArrayRef<core::Reg> factors, core::Reg isActive);
  Shaped finish();

private:
  core::Reg isWhole(core::Reg value);

  Lowering &lowering;
  Combiner combiner;
  Shaped results;
  /// The same reduction of the terms' magnitudes, where rounding could matter.
  std::optional<Shaped> magnitudes;
  std::optional<Shaped> areWhole;
};

} // namespace assay
