#pragma once

#include "interpreter/core/Layout.h"
#include "interpreter/core/Program.h"
#include "interpreter/machine/Choices.h"
#include "interpreter/machine/Value.h"

#include <string>
#include <vector>

namespace assay {

/// Names an object that the outside can reach, in a way that both sides share: the interface's
/// public globals from 1, then other objects in the order in which they cross the boundary.
using Handle = uint32_t;

/// Which elements of an array a shaped value has.
struct View {
  /// Null for the contents of a shared object, which have only sizes.
  mlir::ShapedType type = nullptr;
  core::ConcreteLayout layout = {};
  /// For a shared buffer that the outside sees only a part of, or that may stand for another.
  bool isVeiled = false;
  /// For a tensor that is poison as a whole, so that not even its sizes need be kept.
  bool isSpoilt = false;

  /// With every dynamic size zero.
  static View smallest(mlir::ShapedType type);
  /// For a memref.
  int64_t positionOf(llvm::ArrayRef<int64_t> indices) const;
};

/// A value that crosses the boundary.
struct Datum {
  enum class Form : uint8_t {
    /// Or a tensor, a vector or a buffer's contents, whose value is an array.
    Scalar,
    /// Or a memref. The value is a handle, or zero for null.
    Pointer,
    /// A pointer to an object that the outside makes now. The value is its contents.
    NewObject,
  };

  Form form = Form::Scalar;
  Value value;
  /// For every shaped value. A buffer that the outside made has no end, and its contents have none.
  std::optional<View> view = std::nullopt;

  static Datum zero(core::BoundaryType type);
};

using Data = llvm::SmallVector<Datum, 4>;

struct Write {
  Handle handle = 0;
  /// Where an array holds poison, it leaves the element alone.
  Value value;
};

/// What the outside does during one external call.
struct Reply {
  std::string callee;
  Data results;
  std::vector<Write> writes;
};

struct Call {
  /// Made before the call.
  std::vector<Write> writes;
  /// An index into `Interface::entries`.
  uint32_t entry = 0;
  Data arguments;
  /// In order. An external call that has none of its own name gets zeros.
  std::vector<Reply> replies;
};

struct ExternValue {
  /// An index into `Interface::externs`.
  uint32_t global = 0;
  Value value;
};

/// Everything that decides a run: start-up, then a sequence of calls. A witness is one of these.
struct Scenario {
  std::vector<ExternValue> externs;
  std::vector<Reply> startUpReplies;
  std::vector<Call> calls;
  /// In a check these are the output's. The input may make any that suit it.
  std::vector<Choice> choices;
};

} // namespace assay
