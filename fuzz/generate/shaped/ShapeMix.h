#pragma once

#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Facts.h"
#include "fuzz/generate/Table.h"

namespace assay::generate {

enum class Container : uint8_t { Tensor, Vector, MemRef };

/// The most elements of a new shaped value, which keeps runs short.
constexpr int64_t maxElements = 24;

/// Whether only the modules that go beyond scalars use the dialect.
bool isShapedDialect(llvm::StringRef name);
/// Appends the dialects that the shaped ones among `dialects` cannot do without.
void addPrerequisites(llvm::SmallVectorImpl<llvm::StringRef> &dialects);

/// A static shape with at least one element, and at most `maxElements`.
Shape drawNewShape(Choices &choices, unsigned rank);

/// The part of a `SwarmConfig` that goes beyond scalars. It is empty for a scalar module.
struct ShapeMix {
  static ShapeMix draw(Choices &choices, const Table &table, bool allowsPoison);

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

} // namespace assay::generate
