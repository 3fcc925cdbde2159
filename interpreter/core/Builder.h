#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::core {

/// Appends instructions to one function. After a terminator, `startBlock` must come next.
class Builder {
public:
  /// Starts the entry block.
  Builder(Program &program, Function &function);

  /// The op that the next instructions come from.
  void setSource(mlir::Operation *op);
  mlir::Operation *source() const { return sourceOp; }
  /// Emits what an opaque op may run any number of times.
  void inOpaqueRun(llvm::function_ref<void()> emit);
  bool isInOpaqueRun() const { return opaqueDepth > 0; }

  Reg constant(ScalarType type, const llvm::APInt &bits);
  /// `value` is sign-extended or truncated to the type.
  Reg integer(ScalarType type, int64_t value);
  Reg floating(ScalarType type, double value) { return constant(type, type.nearestFloat(value)); }
  Reg boolean(bool value) { return integer(ScalarType::boolean(), value); }
  Reg poison(ScalarType type);
  /// A value of an opaque type. Equal tokens stand for equal values.
  Reg token(ScalarType type, uint64_t identity);
  /// The bits of a one-word constant that is not poison.
  std::optional<uint64_t> knownBits(Reg reg) const;

  /// A register to be assigned, on every path, before it is read.
  Reg variable(ScalarType type);
  void assign(Reg target, Reg value);
  /// Reads all the values before it writes any target.
  void assign(llvm::ArrayRef<Reg> targets, llvm::ArrayRef<Reg> values);

  Reg apply(Primitive primitive, Reg lhs, Reg rhs);
  Reg apply(Primitive primitive, Reg operand) { return apply(primitive, operand, operand); }
  Reg convert(Primitive primitive, Reg operand, ScalarType type,
              llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven);
  /// Extends with `extension`, truncates, or does nothing, as the widths require.
  Reg resize(Primitive extension, Reg operand, ScalarType type);
  Reg multiplyAdd(Reg lhs, Reg rhs, Reg addend);
  Reg reinterpret(Reg operand, ScalarType type);
  Reg select(Reg condition, Reg ifTrue, Reg ifFalse);

  // Like every primitive, these give poison if either operand is poison.
  Reg negate(Reg condition) { return apply(Primitive::Xor, condition, boolean(true)); }
  Reg both(Reg lhs, Reg rhs) { return apply(Primitive::And, lhs, rhs); }
  Reg either(Reg lhs, Reg rhs) { return apply(Primitive::Or, lhs, rhs); }
  Reg equal(Reg lhs, Reg rhs) { return apply(Primitive::Equal, lhs, rhs); }
  Reg notEqual(Reg lhs, Reg rhs) { return negate(equal(lhs, rhs)); }
  Reg isZero(Reg value) { return equal(value, integer(value.type, 0)); }
  Reg isNegative(Reg value) { return apply(Primitive::SLess, value, integer(value.type, 0)); }

  Reg poisonIf(Reg condition, Reg value);
  /// Any value where `condition` holds, and `otherwise` elsewhere.
  Reg chooseIf(Reg condition, Reg otherwise);
  /// A value that only approximates `exact`, by the leave of the flag or op numbered `licence`.
  Reg approximate(Reg exact, uint32_t licence);
  /// Also undefined if `condition` is poison. Every `reason` must outlive the program.
  void undefinedIf(Reg condition, llvm::StringRef reason);
  void undefinedIfPoison(Reg value, llvm::StringRef reason) {
    undefinedIf(apply(Primitive::ULess, value, value), reason);
  }
  /// For a rule that the input is taken to keep, but whose breach is no fault of the output.
  void excludedIf(Reg condition, llvm::StringRef reason);

  Reg loadGlobal(GlobalId global);
  void storeGlobal(GlobalId global, Reg value);
  Reg addressOf(GlobalId global);
  Reg load(Reg pointer, ScalarType type);
  void store(Reg pointer, Reg value);

  Reg filledArray(Reg element);
  Reg constantArray(TableId table);
  Reg cloneArray(Reg array);
  Reg getElement(Reg array, Reg position);
  /// The array is a result of one of the first three, and has not been handed on.
  void setElement(Reg array, Reg position, Reg value);

  /// Takes over `contents`, an array as for `setElement`.
  Reg allocate(Storage storage, Reg contents, Reg length, llvm::Align alignment = {});
  /// The array of a live buffer. It must be cloned to outlast the next store.
  Reg loadBuffer(Reg pointer, ScalarType element);
  void storeElement(Reg pointer, Reg position, Reg value);
  void deallocate(Reg pointer, ScalarType element);
  /// From now on, a write to the buffer has no exact outcome, and what it aliases is not observed.
  void lend(Reg pointer, ScalarType element, Loan loan = Loan::Tensor);
  /// For what depends on whether a buffer is lent. `what` follows "no semantics for".
  void needOwn(Reg pointer, ScalarType element, llvm::StringRef what);
  Reg enterScope() { return produce(Opcode::EnterScope, ScalarType::reference(), 0); }
  void leaveScope(Reg token) { append(Opcode::LeaveScope, token.slot); }

  void call(FunctionId callee, llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// The same, for one of the functions that an indirect call may go to.
  void callCandidate(FunctionId callee, llvm::ArrayRef<Reg> arguments,
                     llvm::ArrayRef<Reg> results) {
    call(callee, arguments, results);
    function.code.back().isCandidate = true;
  }
  void event(llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// `what` follows "no semantics for".
  void opaqueEvent(std::string name, Signature signature, llvm::StringRef what,
                   llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results);
  /// Writes scalars to the program's output. `format` is any text around them.
  void print(llvm::StringRef format, llvm::ArrayRef<Reg> values = {});

  BlockId newBlock();
  void startBlock(BlockId block);
  bool isTerminated() const { return terminated; }

  void jump(BlockId target);
  void branch(Reg condition, BlockId ifTrue, BlockId ifFalse);
  /// Emits `taken`, which must end with a terminator, for when `condition` holds, and goes on
  /// with the other case.
  void leaveIf(Reg condition, llvm::function_ref<void()> taken);
  void returnValues(llvm::ArrayRef<Reg> values);
  void trap(llvm::StringRef message);
  void undefined(llvm::StringRef reason);
  void unsupported(llvm::StringRef what);

private:
  Reg compute(const Operator &op, Reg lhs, Reg rhs);
  /// Undefined if the buffer is dead.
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
  std::vector<bool> isKnown;
  mlir::Operation *sourceOp = nullptr;
  /// Made when the source op first needs it.
  std::optional<SiteId> sourceSite;
  unsigned opaqueDepth = 0;
  BlockId currentBlock = 0;
  bool terminated = true;
};

} // namespace assay::core
