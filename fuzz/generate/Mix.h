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
/// Whether values of the type are plain numbers, unlike memrefs and handles, so that passing poison
/// on does no harm.
inline bool isData(mlir::Type type) { return isScalar(type) || isTensorOrVector(type); }

/// One module's configuration for swarm testing: its aim, types, weights of entries and rates,
/// drawn from the first bytes. With a few types and a part of the table, a module's ops connect and
/// repeat, which is what makes rewrites fire. All rates are percentages.
class Mix {
public:
  Mix(Choices &choices, const Table &table, mlir::Builder builder);

  bool hasType(TypeFilter filter) const { return llvm::any_of(types, filter); }
  /// An entry of `role`, by weight. Null if the table has none.
  const Entry *drawEntry(Choices &choices, Role role) const;
  /// A statement of arith, index or math, by weight. Null if the table has none.
  const Entry *drawArithmetic(Choices &choices) const { return arithmetic.draw(choices); }

  /// Like `drawArithmetic`, but regardless of weight. The table must have such a statement.
  const Entry *drawAnyArithmetic(Choices &choices) const { return arithmetic.drawEvenly(choices); }

  /// Null if the module has no aim.
  const Aim *aim = nullptr;

  /// The types that the module computes in.
  llvm::SmallVector<mlir::Type, 3> types;
  /// `types`, `i1`, and a few more types that only casts lead to.
  llvm::SmallVector<mlir::Type, 8> castTypes;

  /// How often an operand is a constant.
  unsigned constantRate;
  /// How often an op gets flags or operands that may make it yield poison.
  unsigned poisonRate;
  /// How often a precaution against undefined behaviour is left out.
  unsigned riskRate;
  /// How often a float op gets fast-math flags that make it inexact.
  unsigned inexactRate;
  /// Whether guards and counters of type `index` use the index dialect rather than arith.
  bool prefersIndexDialect;

  ShapeMix shaped;

private:
  class Lottery {
  public:
    void add(const Entry &entry, unsigned weight);
    /// Gives the entry that `roll` selects a third of all draws, whatever its weight.
    void favour(size_t roll);
    /// Null if there are no entries.
    const Entry *draw(Choices &choices) const;
    const Entry *drawEvenly(Choices &choices) const { return choices.among(tickets).entry; }

  private:
    struct Ticket {
      /// The weights of this entry and all earlier ones.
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

/// The precondition that one of the module's types passes `filter`.
Precondition needsType(TypeFilter filter);

} // namespace assay::generate
