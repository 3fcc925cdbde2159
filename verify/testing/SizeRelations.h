#pragma once

#include "verify/Sides.h"

#include <map>

namespace assay {

/// A constant plus multiples of an entry's sizes, which are numbered as `sizeCount` counts them.
struct LinearForm {
  std::map<unsigned, int64_t> factors = {};
  int64_t constant = 0;
};

/// The equalities that the input demands of an entry's sizes, solved: each size in terms of the
/// free ones. They only steer the choice of inputs, so they need not be exact.
class SizeRelations {
public:
  SizeRelations(const Sides &sides, EntryId entry);

  /// The sizes that may be chosen freely.
  llvm::ArrayRef<unsigned> freeSizes() const { return free; }
  bool isScalar(unsigned size) const { return scalars[size]; }
  /// All the sizes, given the free ones. Nothing if one would be negative.
  std::optional<std::vector<int64_t>> complete(llvm::ArrayRef<int64_t> chosen) const;

private:
  using Forms = llvm::SmallVector<std::optional<LinearForm>, 4>;

  /// Returns the function's results.
  Forms scan(const core::Program &program, core::FunctionId id, const Forms &arguments,
             unsigned depth);
  void requireZero(const LinearForm &form);

  std::vector<LinearForm> solved;
  std::vector<bool> scalars;
  std::vector<unsigned> free;
  /// In instructions, so that a deep tree of calls is not gone through.
  int64_t workLeft = 100'000;
};

} // namespace assay
