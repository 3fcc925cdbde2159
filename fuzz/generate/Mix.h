// What sets one module apart from the next. With a few types and a part of the table, a module's
// ops connect and repeat, which is what makes rewrites fire.
#pragma once

#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Table.h"
#include "fuzz/generate/shaped/ShapeMix.h"

#include "mlir/IR/Builders.h"

#include <array>

namespace assay::generate {

using TypeFilter = bool (*)(mlir::Type);

inline bool isAnyType(mlir::Type) { return true; }
inline bool isInteger(mlir::Type type) { return llvm::isa<mlir::IntegerType>(type); }
inline bool isIndex(mlir::Type type) { return llvm::isa<mlir::IndexType>(type); }
inline bool isIntegerOrIndex(mlir::Type type) { return isInteger(type) || isIndex(type); }
inline bool isFloat(mlir::Type type) {
  return type.isF32() || type.isF64() || type.isF16() || type.isBF16();
}
inline bool isScalar(mlir::Type type) { return isIntegerOrIndex(type) || isFloat(type); }
inline bool isTensorOrVector(mlir::Type type) {
  return llvm::isa<mlir::RankedTensorType, mlir::VectorType>(type);
}
/// Whether values of the type are plain numbers, so that passing poison on does no harm.
inline bool isData(mlir::Type type) { return isScalar(type) || isTensorOrVector(type); }

class Mix {
public:
  Mix(Choices &choices, const Table &table, mlir::Builder builder);

  bool hasType(TypeFilter filter) const { return llvm::any_of(types, filter); }
  /// Null if the table has no entry in that role.
  const Entry *drawEntry(Choices &choices, Role role) const;
  /// A statement that only computes; null if the table has none.
  const Entry *drawArithmetic(Choices &choices) const { return arithmetic.draw(choices); }

  /// The same, whatever the weights. The table must have one.
  const Entry *drawAnyArithmetic(Choices &choices) const { return arithmetic.drawEvenly(choices); }

  /// Null if the module has none.
  const Aim *aim = nullptr;

  /// The types that the module computes in.
  llvm::SmallVector<mlir::Type, 3> types;
  /// Those, `i1`, and a few more that only casts lead to.
  llvm::SmallVector<mlir::Type, 8> castTypes;

  /// How often, in percent, an operand is a constant.
  unsigned constantRate;
  /// How often an op that may yield poison is left free to.
  unsigned poisonRate;
  /// How often a precaution against undefined behaviour is left out.
  unsigned riskRate;
  /// How often a float op is allowed to be inexact.
  unsigned inexactRate;
  /// Whether guards and counters of type `index` use the dialect of that name.
  bool prefersIndexDialect;

  ShapeMix shaped;

private:
  class Lottery {
  public:
    void add(const Entry &entry, unsigned weight);
    /// Gives one of its entries, whatever its weight, a third of the draws.
    void favour(size_t roll);
    /// Null if it is empty.
    const Entry *draw(Choices &choices) const;
    const Entry *drawEvenly(Choices &choices) const { return choices.among(tickets).entry; }

  private:
    struct Ticket {
      /// Its own weight and that of all before it.
      unsigned runningWeight;
      const Entry *entry;
    };
    std::vector<Ticket> tickets;
  };
  using LotteryByRole = std::array<Lottery, llvm::to_underlying(Role::Statement) + 1>;

  void chooseTypes(Choices &choices, const Table &table, mlir::Builder builder);
  void chooseShaped(Choices &choices, const Table &table, mlir::Builder builder);
  void chooseWeights(unsigned seed, const Table &table);
  void chooseAim(Choices &choices, const Table &table);

  LotteryByRole plain;
  LotteryByRole aimed;
  Lottery arithmetic;
};

/// For entries that need one of the module's types to pass `filter`.
Precondition needsType(TypeFilter filter);

} // namespace assay::generate
