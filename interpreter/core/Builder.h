// The memory model of the core IR.
//
//     register             object                  array
//     i32, f32, ...
//     tensor, vector ----------------------------> [ ... e0 e1 e2 ... ]
//     pointer -----------> variable: one value
//     memref ------------> buffer ---------------> [ ... e0 e1 e2 ... ]
//
// - A register holds a scalar, an array or a pointer, any of which may be poison.
// - An array is a value with an element at every position, and no size. Sizes, strides and offsets
//   travel beside it in further registers (see Layout.h).
// - An object is mutable memory: a global, an allocation, or what the environment passes in.
// - A buffer is an object that holds an array. It is *lent* once it may or may not share its memory
//   with another value, as after `bufferization.to_tensor`.
// - The environment may pass in a buffer that *overlays* another: the same bytes at another element
//   type. It may also make one element of what it passes in read-only.
// - A handle is the number by which the environment, and so both sides of a check, know a shared
//   object (see scenario/Scenario.h). Addresses are never observable, but aliasing is.
#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::core {

/// Emits core IR into one function, as `mlir::OpBuilder` emits ops. An op's semantics are written
/// by calling it: compute the result with total primitives, then state the poison and the undefined
/// behaviour. For example, an unsigned division:
///
///     b.undefinedIf(b.isZero(rhs), "division by zero");
///     return b.apply(Primitive::UDiv, lhs, rhs);
///
/// Narrow integer constants are folded on the way. After a terminator, `startBlock` must come next.
class Builder {
public:
  /// Starts the entry block.
  Builder(Program &program, Function &function);

  /// Sets the MLIR op that reports will name for the next instructions.
  void setSource(mlir::Operation *op);
  mlir::Operation *source() const { return sourceOp; }
  /// Unless `holds`, ends the process with status 2 and blames the rule of the source op. A faulty
  /// rule makes every verdict worthless, and no later step could repair its code.
  void require(bool holds, const char *expectation) const {
    if (!holds)
      rejectRule(expectation);
  }
  /// Calls `emit`, and records that an opaque op may run the emitted code any number of times.
  void inOpaqueRun(llvm::function_ref<void()> emit);
  bool isInOpaqueRun() const { return opaqueDepth > 0; }
  /// Whether the source op may compute as on real numbers, whatever its flags say.
  bool isRealArithmetic = false;
  /// See `Model::keepsStructure`.
  bool keepsStructure = false;

  Reg constant(ScalarType type, const llvm::APInt &bits);
  /// `value` is sign-extended or truncated to the type.
  Reg integer(ScalarType type, int64_t value);
  Reg floating(ScalarType type, double value) { return constant(type, type.nearestFloat(value)); }
  Reg boolean(bool value) { return integer(ScalarType::boolean(), value); }
  Reg poison(ScalarType type);
  /// A value of an opaque type. Equal tokens stand for equal values.
  Reg token(ScalarType type, uint64_t identity);
  /// The bits of `reg`, if it is a constant of at most 64 bits and is not poison.
  std::optional<uint64_t> knownBits(Reg reg) const;

  /// A new register, which must be assigned on every path before it is read.
  Reg variable(ScalarType type);
  void assign(Reg target, Reg value);
  /// A parallel assignment: reads all the values before it writes any target.
  void assign(llvm::ArrayRef<Reg> targets, llvm::ArrayRef<Reg> values);

  /// Applies a primitive (see Primitives.def) to operands of one type.
  Reg apply(Primitive primitive, Reg lhs, Reg rhs);
  Reg apply(Primitive primitive, Reg operand) { return apply(primitive, operand, operand); }
  /// Applies a unary primitive that needs a result type or a rounding mode.
  Reg convert(Primitive primitive, Reg operand, ScalarType type,
              llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven);
  /// Extends with `extension`, truncates, or does nothing, as the widths require.
  Reg resize(Primitive extension, Reg operand, ScalarType type);
  /// A product that is a part of a position.
  Reg scaleIndex(Reg index, Reg stride);
  /// `lhs * rhs + addend` on floats, rounded once.
  Reg multiplyAdd(Reg lhs, Reg rhs, Reg addend);
  /// The same bits at another type of the same width.
  Reg reinterpret(Reg operand, ScalarType type);
  /// Poison in the arm that is not selected does not reach the result.
  Reg select(Reg condition, Reg ifTrue, Reg ifFalse);

  // Shorthands for primitives. Each gives poison if any operand is poison, with no short circuit.
  Reg negate(Reg condition) { return apply(Primitive::Xor, condition, boolean(true)); }
  Reg both(Reg lhs, Reg rhs) { return apply(Primitive::And, lhs, rhs); }
  Reg either(Reg lhs, Reg rhs) { return apply(Primitive::Or, lhs, rhs); }
  Reg equal(Reg lhs, Reg rhs) { return apply(Primitive::Equal, lhs, rhs); }
  Reg notEqual(Reg lhs, Reg rhs) { return negate(equal(lhs, rhs)); }
  Reg isZero(Reg value) { return equal(value, integer(value.type, 0)); }
  Reg isNegative(Reg value) { return apply(Primitive::SLess, value, integer(value.type, 0)); }

  /// Poison where `condition` is true or poison, and `value` elsewhere.
  Reg poisonIf(Reg condition, Reg value);
  /// A nondeterministic choice of any value where `condition` holds, and `otherwise` elsewhere.
  Reg chooseIf(Reg condition, Reg otherwise);
  /// Some value near `exact`. `licence` numbers the flag or the op that allows the error: equal
  /// values under equal licences are approximated alike.
  Reg approximate(Reg exact, uint32_t licence);
  /// `approximate` for a step of a sum or a product that may be grouped in another way.
  Reg regroup(Reg step, bool ignoresZeroSigns);
  /// Undefined behaviour if `condition` is true or poison. Here and below, the text of a reason
  /// must outlive the program.
  void undefinedIf(Reg condition, llvm::StringRef reason);
  void undefinedIfPoison(Reg value, llvm::StringRef reason) {
    undefinedIf(apply(Primitive::ULess, value, value), reason);
  }
  /// For an op without semantics, where `condition` is an unknown that only a proof can weigh.
  void perhapsUndefinedIf(Reg condition, llvm::StringRef what) {
    appendWithReason(Opcode::PerhapsUndefinedIf, what, condition.slot);
  }
  /// States a precondition. A scenario in which `condition` holds is left out of the comparison,
  /// and unlike undefined behaviour that is never held against the output.
  void excludedIf(Reg condition, llvm::StringRef reason);

  Reg loadGlobal(GlobalId global);
  void storeGlobal(GlobalId global, Reg value);
  Reg addressOf(GlobalId global);
  /// `load` and `store` access a whole object. Both are undefined for a null or poison pointer.
  Reg load(Reg pointer, ScalarType type);
  void store(Reg pointer, Reg value);

  /// `filledArray`, `constantArray` and `cloneArray` each give a fresh array.
  Reg filledArray(Reg element);
  Reg constantArray(TableId table);
  Reg cloneArray(Reg array);
  /// Describes the view that a fresh array is made for. Strides that are not constants must keep
  /// its elements apart.
  void shape(Reg array, Reg offset, llvm::ArrayRef<Reg> sizes, llvm::ArrayRef<Reg> strides);
  Reg getElement(Reg array, Reg position);
  /// Writes in place, so `array` must be fresh: no other register or object may hold it yet.
  void setElement(Reg array, Reg position, Reg value);

  /// Gives a pointer to a new buffer, which takes over the fresh array `contents`.
  Reg allocate(Storage storage, Reg contents, Reg length, llvm::Align alignment = {});
  /// Whether two buffers of different element types are the same bytes.
  Reg overlays(Reg pointer, Reg other);
  /// The array of a live buffer. Clone it to keep it past the next store.
  Reg loadBuffer(Reg pointer, ScalarType element);
  void storeElement(Reg pointer, Reg position, Reg value);
  void deallocate(Reg pointer, ScalarType element);
  /// Marks the buffer as possibly aliasing another value. A later write to it has no exact outcome,
  /// so Assay neither proves nor reports what depends on that write.
  void lend(Reg pointer, ScalarType element, AliasKind aliasKind = AliasKind::Tensor);
  /// States that the code which follows has semantics only if the buffer is not lent. `what`
  /// completes the message "no semantics for".
  void needOwn(Reg pointer, ScalarType element, llvm::StringRef what);
  /// `leaveScope` frees the stack buffers that were allocated since its token was made.
  Reg enterScope() { return produce(Opcode::EnterScope, ScalarType::reference(), 0); }
  void leaveScope(Reg token) { append(Opcode::LeaveScope, token.slot); }

  void call(FunctionId callee, llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// Like `call`, for one of the functions that an indirect call may go to.
  void callCandidate(FunctionId callee, llvm::ArrayRef<Reg> arguments,
                     llvm::ArrayRef<Reg> results) {
    call(callee, arguments, results);
    function.code.back().isCandidate = true;
  }
  /// Calls the environment, as the body of an external function.
  void event(llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// Calls the environment for an op without semantics. Events with equal names stand for equal
  /// ops. `what` completes the message "no semantics for".
  void opaqueEvent(std::string name, Signature signature, llvm::StringRef what,
                   llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// Writes scalars to the program's output. `format` is any text around them.
  void print(llvm::StringRef format, llvm::ArrayRef<Reg> values = {});

  BlockId newBlock();
  void startBlock(BlockId block);
  bool isTerminated() const { return terminated; }

  void jump(BlockId target);
  void branch(Reg condition, BlockId ifTrue, BlockId ifFalse);
  /// Emits `if (condition) taken();` and continues in the other branch. `taken` must end with a
  /// terminator.
  void leaveIf(Reg condition, llvm::function_ref<void()> taken);
  void returnValues(llvm::ArrayRef<Reg> values);
  /// Ends the scenario with a failed assertion, which is defined and observable behaviour.
  void trap(llvm::StringRef message);
  void undefined(llvm::StringRef reason);
  /// Ends the block at code that Assay cannot model. `what` completes "no semantics for".
  void unsupported(llvm::StringRef what);

private:
  [[noreturn]] void rejectRule(const char *expectation) const;
  Reg compute(const Operator &op, Reg lhs, Reg rhs);
  /// Also emits the checks that the pointer is valid and the buffer is live.
  Reg storageOf(Reg pointer, ScalarType element);
  Reg isStorage(Reg storage, Storage kind) {
    return equal(storage, integer(storageType, static_cast<int64_t>(kind)));
  }
  Reg produce(Opcode opcode, ScalarType type, uint32_t a, uint32_t b = 0, uint32_t c = 0);
  Instruction &append(Opcode opcode, uint32_t a = 0, uint32_t b = 0, uint32_t c = 0);
  void appendWithReason(Opcode opcode, llvm::StringRef reason, uint32_t a = 0);
  uint32_t addList(llvm::ArrayRef<Reg> registers);

  Program &program;
  Function &function;
  /// By slot: whether `knownBits` has an answer.
  std::vector<bool> isKnown;
  mlir::Operation *sourceOp = nullptr;
  /// Made when the source op first needs it.
  std::optional<SiteId> sourceSite;
  unsigned opaqueDepth = 0;
  BlockId currentBlock = 0;
  bool terminated = true;
};

} // namespace assay::core
