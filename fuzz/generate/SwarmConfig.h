// Swarm testing: what sets one module apart from the next.
#pragma once

#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Table.h"
#include "fuzz/generate/Types.h"

#include "mlir/IR/Builders.h"

#include <array>

namespace assay::generate {

/// Whether only the modules that go beyond scalars use the dialect.
bool isShapedDialect(llvm::StringRef name);
/// Appends the dialects that the shaped ones among `dialects` cannot do without.
void addPrerequisites(llvm::SmallVectorImpl<llvm::StringRef> &dialects);

/// A static shape with at least one element, and at most `maxElements`.
Shape drawNewShape(Choices &choices, unsigned rank);

/// The part of a `SwarmConfig` that goes beyond scalars. It is empty for a scalar module.
struct ShapedConfig {
  static ShapedConfig draw(Choices &choices, const Table &table, bool allowsPoison);

  bool isScalar() const { return dialects.empty(); }
  bool uses(llvm::StringRef dialect) const { return llvm::is_contained(dialects, dialect); }
  bool has(Container container) const { return llvm::is_contained(containers, container); }
  /// Whether the module uses every shaped dialect that the entry needs.
  bool allows(const Entry &entry) const;

  llvm::SmallVector<llvm::StringRef, 8> dialects;
  llvm::SmallVector<Container, 3> containers;
  /// The shapes that most new values have, so that they fit together.
  llvm::SmallVector<Shape, 3> shapes;
  /// How often, in percent, a size, an offset or a stride is dynamic.
  unsigned dynamicRate = 0;
  /// Whether memrefs may hold poison. They alias, so this holds for all of them or for none.
  bool memoryMayHoldPoison = false;
};

/// One module's configuration for swarm testing: its aim, types, weights of entries and rates,
/// drawn from the first bytes. With a few types and a part of the table, a module's ops connect and
/// repeat, which is what makes rewrites fire. All rates are percentages.
class SwarmConfig {
public:
  SwarmConfig(Choices &choices, const Table &table, mlir::Builder builder);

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

  ShapedConfig shaped;

private:
  class WeightedEntries {
  public:
    void add(const Entry &entry, unsigned weight);
    /// Gives the entry that `roll` selects a third of all draws, whatever its weight.
    void favour(size_t roll);
    /// Null if there are no entries.
    const Entry *draw(Choices &choices) const;
    const Entry *drawEvenly(Choices &choices) const { return choices.among(items).entry; }

  private:
    struct Item {
      /// The weights of this entry and all earlier ones.
      unsigned runningWeight;
      const Entry *entry;
    };
    std::vector<Item> items;
  };
  using EntriesByRole = std::array<WeightedEntries, llvm::to_underlying(Role::Statement) + 1>;

  void chooseTypes(Choices &choices, const Table &table, mlir::Builder builder);
  void chooseShaped(Choices &choices, const Table &table, mlir::Builder builder);
  void chooseWeights(unsigned seed, const Table &table);
  void chooseAim(Choices &choices, const Table &table);

  EntriesByRole plain;
  EntriesByRole aimed;
  WeightedEntries arithmetic;
};

/// The precondition that one of the module's types passes `filter`.
Precondition needsType(TypeFilter filter);

} // namespace assay::generate
