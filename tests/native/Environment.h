#pragma once

#include "interpreter/scenario/Scenario.h"
#include "tests/native/Executable.h"

namespace assay::native {

/// The positions that an object has.
struct Span {
  int64_t first = 0;
  int64_t end = 0;

  auto positions() const { return llvm::seq(first, end); }
};

/// Plays a scenario against native code, and keeps the objects that it shares with that code.
class Environment {
public:
  /// Resets the executable, and gives its externs their values.
  Environment(Executable &executable, const Interface &interface, const Scenario &scenario);

  /// Makes the writes, and returns the data as words.
  Words supply(llvm::ArrayRef<Write> writes, llvm::ArrayRef<InterfaceValue> data,
               llvm::ArrayRef<core::BoundaryType> types);

  /// The handle of the object that starts there. A new one gets the next, and null is 0.
  Handle share(Cells cells, Span span);
  Cells cellsOf(Handle handle) const { return objects[handle - 1].cells(); }
  Span spanOf(Handle handle) const { return objects[handle - 1].span; }

private:
  struct Object {
    Cells place;
    Span span = {0, 1};
    /// Set for a global whose `place` holds the descriptor of a tensor.
    mlir::RankedTensorType tensor = nullptr;

    Cells cells() const;
  };

  static Span spanOfMemRefs(const Scenario &scenario);
  Object objectOf(const Interface::Global &global) const;
  /// The cells start at position 0.
  Cells allocate(const Value &contents, Span span);
  Descriptor allocateTensor(const Value &contents, llvm::ArrayRef<int64_t> sizes);
  void write(const Object &object, const Value &value);
  void append(Words &words, const InterfaceValue &datum, core::BoundaryType type);

  Executable &executable;
  std::vector<Object> objects;
  /// A buffer that the environment makes has room for every memref of the scenario, as any may
  /// alias it.
  Span bufferSpan;
};

} // namespace assay::native
