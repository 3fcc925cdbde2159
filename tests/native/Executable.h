#pragma once

#include "interpreter/core/Program.h"
#include "tests/native/Build.h"
#include "tests/native/Memory.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"

#include <memory>

namespace mlir {
class ExecutionEngine;
} // namespace mlir

namespace llvm {
class Module;
} // namespace llvm

namespace assay::native {

/// A module compiled to machine code. It runs in this process.
class Executable {
public:
  /// Only a check of `Build::Checked` gives `Undefined`.
  enum class Exit : uint8_t { Returned, Trapped, Abandoned, Undefined };

  /// Plays an external function: reads its arguments from the words, and leaves its results there.
  /// False abandons the call.
  using ExternalHandler = llvm::function_ref<bool(core::FunctionId, uint64_t *words)>;
  /// Is told each token that is printed: text, or else a number. Integers come in 65 bits, which
  /// hold both signed and unsigned ones, and floats as `f32` or `f64`. False abandons the call.
  using PrintHandler = llvm::function_ref<bool(llvm::StringRef text, const Value *number)>;

  /// `lowered` is the flattened module of `program`, in the LLVM dialect.
  static llvm::Expected<std::unique_ptr<Executable>>
  compile(mlir::ModuleOp lowered, const core::Program &program,
          llvm::ArrayRef<std::string> entrySymbols, Build build);
  ~Executable();

  /// Gives every global the bytes that it was compiled with, and frees all allocated memory.
  void reset();
  /// The words are the arguments, and then the results. A handler may call again.
  Exit call(llvm::StringRef entrySymbol, Words &words, ExternalHandler onExternal,
            PrintHandler onPrint);

  char *addressOf(llvm::StringRef globalSymbol) const { return globals.at(globalSymbol).address; }
  /// No address comes twice between resets, so an address tells which object it is.
  char *allocate(uint64_t bytes);

private:
  struct Entry {
    void (*thunk)(uint64_t *) = nullptr;
    size_t wordCount = 0;
  };

  struct Global {
    char *address = nullptr;
    bool isConstant = false;
    std::vector<char> firstBytes;
  };

  Executable();
  void exposeGlobals(llvm::Module &module);
  void connect(llvm::Module &module, const core::Program &program);
  llvm::Error findSymbols();

  std::unique_ptr<mlir::ExecutionEngine> engine;
  llvm::StringMap<Entry> entries;
  llvm::StringMap<Global> globals;
  llvm::BumpPtrAllocator heap;
  /// What new memory holds. It differs between builds, so that they disagree if a run shows it.
  char freshByte = 0;
};

} // namespace assay::native
