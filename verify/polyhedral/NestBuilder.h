#pragma once

#include "interpreter/core/ControlFlowInfo.h"
#include "verify/polyhedral/NestWriter.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::polyhedral {

/// Executes one side's core IR symbolically, each instruction once, and writes a `Nest`. Calls are
/// inlined. A tensor is updated in place wherever its old value is dead, as bufferization would.
class NestBuilder : NestWriter {
public:
  /// With `ordersAccesses`, the arguments that may overlap are one state, which each store changes.
  NestBuilder(Nest &nest, const Kernel &kernel, Side side, bool ordersAccesses)
      : NestWriter(nest), kernel(kernel), side(side), program(kernel.sides.program(side)),
        ordersAccesses(ordersAccesses) {}

  /// Returns what has no place in a nest. Empty if nothing.
  std::string build();

private:
  struct Buffer {
    Array *array;
    core::Storage storage;
  };
  struct BufferStatus {
    const Expr *isDead;
    core::AliasKind aliasKind = core::AliasKind::None;

    bool operator==(const BufferStatus &) const = default;
  };
  using Registers = std::map<core::Slot, const Expr *>;
  /// What holds on one edge of the control flow.
  struct State {
    const Scope *scope;
    Registers registers;
    /// By buffer.
    std::map<unsigned, BufferStatus> buffers;
  };
  using Exprs = llvm::SmallVector<const Expr *>;

  /// One call.
  struct Frame {
    const core::Function &function;
    core::ControlFlowInfo flow;
    /// By block: its place in `flow.order`.
    std::vector<uint32_t> places = {};
    Registers constants = {};
    /// By place: the edges that wait for the block. The last place stands for the return.
    std::map<uint32_t, std::vector<State>> edges = {};
  };

  // NestBuilder.cpp: control flow.
  /// Nothing if the call never returns.
  std::optional<Exprs> call(core::FunctionId function, const Exprs &arguments);
  void runBlocks(Frame &frame, uint32_t begin, uint32_t end);
  void runBlock(Frame &frame, core::BlockId block);
  void leave(Frame &frame, core::BlockId target, const Scope *along);
  void branch(Frame &frame, const core::Instruction &instruction);
  void join(std::vector<State> edges);
  const Expr *merge(llvm::ArrayRef<State> edges, llvm::ArrayRef<const Expr *> values);

  // NestLoops.cpp.
  void runLoop(Frame &frame, uint32_t head);
  struct Carried {
    core::Slot slot;
    const Expr *initial;
    /// Null for an array or a pointer.
    Expr *placeholder = nullptr;
    Array *cell = nullptr;
    const Expr *read = nullptr;
  };
  std::vector<Carried> findCarried(const Frame &frame, uint32_t head);
  void closeLoop(Loop &loop, llvm::ArrayRef<Carried> carried, const State &atEntry);
  void resolve(Loop &loop, const Carried &carried, const Expr *next);
  void leaveLoop(const Loop &loop, State &exit, bool isOnlyExit);

  // NestInstructions.cpp.
  const Expr *get(const Frame &frame, core::Slot slot);
  Exprs get(const Frame &frame, llvm::ArrayRef<core::Reg> registers);
  /// `live` has the registers that later instructions read.
  const Expr *execute(const Frame &frame, const core::Instruction &instruction,
                      const llvm::DenseSet<core::Slot> &live);
  const Expr *executeOnArray(const Frame &frame, const core::Instruction &instruction,
                             const llvm::DenseSet<core::Slot> &live);
  const Expr *executeOnBuffer(const Frame &frame, const core::Instruction &instruction);
  const Expr *comparePointers(const Expr *lhs, const Expr *rhs);
  const Expr *contentsOf(core::GlobalId global);
  void setShape(Array &array, const Exprs &numbers);
  /// The array itself if nothing else can see it change, and a copy otherwise.
  Array *writable(const Expr *array, llvm::function_ref<bool(core::Slot)> isLive);
  const Expr *exprOf(Array *array);
  Array *arrayOf(const Expr *array);
  const Expr *addBuffer(Array *array, core::Storage storage);
  bool isOrdered(const Array &array) const;
  const Expr *load(Array *array, const Expr *position);

  // NestBoundary.cpp.
  void supply(unsigned argument, Exprs &values);
  void observe(const llvm::Twine &name, const Expr *value);
  void observeView(const std::string &name, Array *array, const Shape &view);
  void observeResult(const std::string &name, core::BoundaryType type,
                     llvm::ArrayRef<const Expr *> &values,
                     llvm::SmallVectorImpl<unsigned> &earlier);
  void observeArguments();

  /// Gives a value with which the caller can go on to its next check of `obstacle`.
  const Expr *giveUp(llvm::StringRef what, core::ScalarType type = {});

  const Kernel &kernel;
  const Side side;
  const core::Program &program;
  const bool ordersAccesses;
  std::string obstacle;
  size_t executed = 0;

  Registers registers;
  std::map<unsigned, BufferStatus> statuses;
  std::vector<Buffer> buffers;
  std::vector<Array *> numberedArrays;
  llvm::DenseMap<Array *, const Expr *> arrayExprs;
  llvm::DenseMap<core::GlobalId, const Expr *> globals;
  /// The values that waiting callers still need.
  Exprs heldByCallers;
  llvm::SmallVector<core::FunctionId> callStack;
  /// The state of the arguments that may overlap.
  Array *memory = nullptr;
};

} // namespace assay::polyhedral
