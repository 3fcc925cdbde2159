#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <array>
#include <cstdint>
#include <string>

namespace assay {

/// Something that many passes rely on, and that MLIR does not write into the IR. None holds unless
/// the user grants it. docs/assumptions.md has an example of each.
enum class Assumption : uint8_t {
  DistinctArguments,
  DefinedArguments,
  WritableArguments,
  BorrowedBuffers,
  NoCallbacks,
  TensorIndicesInBounds,
  SmallIndices,
  RealArithmetic,
};

struct AssumptionInfo {
  Assumption assumption;
  /// The name in flags, JSON, findings and baselines.
  llvm::StringLiteral name;
  /// Completes the sentence "proved if ...".
  llvm::StringLiteral condition;
};

inline constexpr std::array<AssumptionInfo, 8> assumptionTable{{
    {Assumption::DistinctArguments, "distinct-arguments", "the memref arguments do not overlap"},
    {Assumption::DefinedArguments, "defined-arguments", "the arguments are not poison"},
    {Assumption::WritableArguments, "writable-arguments",
     "all memory that is passed in may be written"},
    {Assumption::BorrowedBuffers, "borrowed-buffers",
     "a call only borrows the buffers that it gets, and hands over those that it returns"},
    {Assumption::NoCallbacks, "no-callbacks", "no external function calls back into the module"},
    {Assumption::TensorIndicesInBounds, "tensor-indices-in-bounds",
     "the input never indexes outside a tensor"},
    {Assumption::SmallIndices, "small-indices",
     "the indices of affine ops and parallel loops are too small to overflow"},
    {Assumption::RealArithmetic, "real-arithmetic", "floats may be treated as real numbers"},
}};

constexpr const AssumptionInfo &infoOf(Assumption assumption) {
  return assumptionTable[static_cast<size_t>(assumption)];
}

/// A set of assumptions, such as `{Assumption::DistinctArguments, Assumption::NoCallbacks}`.
class AssumptionSet {
public:
  constexpr AssumptionSet() = default;
  constexpr AssumptionSet(std::initializer_list<Assumption> members) {
    for (const Assumption member : members)
      bits |= 1U << static_cast<unsigned>(member);
  }
  static constexpr AssumptionSet all() { return AssumptionSet((1U << assumptionTable.size()) - 1); }

  constexpr bool empty() const { return bits == 0; }
  constexpr bool has(Assumption member) const { return !(*this & AssumptionSet{member}).empty(); }
  /// In the order of the table.
  llvm::SmallVector<Assumption> members() const;

  constexpr AssumptionSet operator|(AssumptionSet other) const {
    return AssumptionSet(bits | other.bits);
  }
  constexpr AssumptionSet operator&(AssumptionSet other) const {
    return AssumptionSet(bits & other.bits);
  }
  constexpr AssumptionSet operator-(AssumptionSet other) const {
    return AssumptionSet(bits & ~other.bits);
  }
  constexpr AssumptionSet &operator|=(AssumptionSet other) { return *this = *this | other; }
  constexpr bool operator==(const AssumptionSet &) const = default;

private:
  constexpr explicit AssumptionSet(uint32_t bits) : bits(bits) {}

  uint32_t bits = 0;
};

/// The names with commas between them, as `--assume` takes them.
std::string spell(AssumptionSet assumptions);
/// Reads what `spell` writes, and "all". The error names an unknown word, and lists the right ones.
llvm::Expected<AssumptionSet> parseAssumptions(llvm::StringRef text);

} // namespace assay
