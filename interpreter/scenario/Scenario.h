#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Layout.h"
#include "interpreter/core/Program.h"
#include "interpreter/machine/Choices.h"
#include "interpreter/machine/Value.h"

#include <string>
#include <vector>

namespace assay {

/// The functions and globals of a module that the environment can touch. They are listed by name,
/// so one interface serves both sides of a check.
struct Interface {
  struct Entry {
    std::string name;
    core::Signature signature;
    /// See `core::Function::noAliasArguments`.
    llvm::SmallVector<unsigned, 0> noAliasArguments = {};
  };

  struct Global {
    std::string name;
    core::ScalarType type;
    /// A pointer that the environment supplies may point at the global.
    bool isMutable = false;
    /// The environment may write the global.
    bool isWritable = false;
    /// The MLIR type, if it is shaped or opaque. Otherwise null.
    mlir::Type declaredType = nullptr;
  };

  std::vector<Entry> entries;
  std::vector<Global> publicGlobals;
  /// The globals whose initial contents the environment supplies.
  std::vector<Global> externs;
  /// The environment does nothing that breaks one of these.
  AssumptionSet assumed;

  /// Every function that can be called, private ones too, and every public global.
  static Interface of(const core::Program &program, const Model &model);

  /// Whether the argument overlaps no other argument and no global.
  bool isDistinct(const Entry &entry, unsigned position) const {
    return assumed.has(Assumption::DistinctArguments) ||
           llvm::is_contained(entry.noAliasArguments, position);
  }
  /// Whether a call only borrows the buffers that it gets, and hands over those that it returns.
  /// The rule is not about pointers to scalars, whose handles are counted among the buffers'.
  bool borrowsBuffers(const core::Signature &signature) const {
    return assumed.has(Assumption::BorrowedBuffers) && !signature.hasScalarPointer();
  }

  void addEntry(const core::Function &function) {
    entries.push_back({function.name, *function.signature, function.noAliasArguments});
  }
  void addPublicGlobal(const core::Global &global, const Model &model);
  void addExternsOf(const core::Program &program);
};

/// Names an object that the environment can reach, in a way that both sides share: the interface's
/// public globals from 1, then other objects in the order in which they are first passed in or out.
using Handle = uint32_t;

/// Which elements of an array a shaped value has.
struct View {
  /// Null for the contents of a shared object, which have only sizes.
  mlir::ShapedType type = nullptr;
  core::ConcreteLayout layout = {};
  /// The environment sees only a part of this shared buffer, or the buffer may alias another.
  bool isPartlyHidden = false;
  /// The tensor is poison as a whole, so the output need not even keep its sizes.
  bool isWhollyPoison = false;
  /// For a buffer that is handed over: it is not new, so its receiver must not free or write it.
  bool isUnowned = false;

  /// The view in which every dynamic size is zero.
  static View smallest(mlir::ShapedType type);
  /// The position of a memref's element in its buffer.
  int64_t positionOf(llvm::ArrayRef<int64_t> indices) const;
};

/// A value that passes between the program and the environment. Pointers appear as handles, so
/// values of the two sides can be compared.
struct InterfaceValue {
  enum class Form : uint8_t {
    /// A scalar. Also a tensor, a vector or a buffer's contents, whose value is an array.
    Scalar,
    /// A pointer or a memref. The value is a handle, or zero for null.
    Pointer,
    /// A pointer to an object that the environment makes now, or to a buffer that is handed over
    /// to it under `Assumption::BorrowedBuffers`. The value is the contents.
    NewObject,
  };

  Form form = Form::Scalar;
  Value value;
  /// Set for every shaped value, but for the contents of a buffer that the environment made, which
  /// has no fixed length.
  std::optional<View> view = std::nullopt;
  /// For an object that the environment makes: a position that must not be written.
  std::optional<int64_t> readOnly = std::nullopt;

  static InterfaceValue zero(core::BoundaryType type);
};

using InterfaceValues = llvm::SmallVector<InterfaceValue, 4>;

/// A store by the environment to a shared object.
struct Write {
  Handle handle = 0;
  /// In an array, poison stands for an element that the write leaves alone.
  Value value;
};

/// A call into the program that an external function makes.
struct Callback {
  /// An index into `Interface::entries`.
  uint32_t entry = 0;
  InterfaceValues arguments;
};

/// What the environment does during one external call: it calls back, and then either ends the
/// program, or writes and returns.
struct Reply {
  std::string callee;
  InterfaceValues results;
  std::vector<Write> writes;
  std::vector<Callback> callbacks = {};
  bool exits = false;
};

/// A call from the environment into the program.
struct Call {
  /// The writes that come before the call.
  std::vector<Write> writes;
  /// An index into `Interface::entries`.
  uint32_t entry = 0;
  InterfaceValues arguments;
  /// The `n`th external call takes the `n`th reply if the callee matches, and zeros otherwise.
  /// The external calls that callbacks make are counted too.
  std::vector<Reply> replies;
};

struct ExternValue {
  /// An index into `Interface::externs`.
  uint32_t global = 0;
  Value value;
};

/// Everything that decides a run: start-up, then a sequence of calls, with the environment's
/// replies and writes. A counterexample is a scenario.
struct Scenario {
  std::vector<ExternValue> externs;
  std::vector<Reply> startUpReplies;
  std::vector<Call> calls;
  /// In a check, the choices of the output. The input may make whichever choices match.
  std::vector<Choice> choices;
  /// Seeds the numbers that stand in for the elements of elided constants. Zero gives zeros. It has
  /// no spelling, since no witness rests on such elements.
  uint32_t standIns = 0;
};

} // namespace assay
