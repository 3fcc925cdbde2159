#pragma once

#include "fuzz/mutate/Mutator.h"
#include "harness/input/Contexts.h"

#include <random>

namespace assay {

/// A source is what libFuzzer holds for a module: either its text, or the bytes from which the
/// generator makes it.
bool isText(llvm::StringRef source);

/// A module to test, with its source.
struct FuzzInput {
  /// Prints the module on first use: printing costs more than generating, and few modules need it.
  const std::string &text() const;

  /// Declared first, so that it outlives the module.
  std::shared_ptr<mlir::MLIRContext> context;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string source;
  bool isMutant = false;
  mutable std::string printed = {};
};
using FuzzInputPtr = std::shared_ptr<const FuzzInput>;

/// Makes the modules that libFuzzer tests, by generating new ones and by mutating corpus entries.
/// It starts a new context now and then, since a context never frees what it has uniqued.
class InputFactory {
public:
  /// The arguments must outlive the factory.
  InputFactory(const ContextFactory &contexts, const Generator &generator,
               const Examples *examples = nullptr)
      : mutator(generator), contexts(contexts), generator(generator), examples(examples) {}

  FuzzInputPtr generate(llvm::ArrayRef<uint8_t> bytes);
  FuzzInputPtr generate(uint64_t seed);
  /// Returns null unless `text` is one valid module. The input last handed out is not parsed again.
  FuzzInputPtr read(llvm::StringRef text);
  /// A mutant of `parent`, crossed with `mate` unless that is empty, or else a new module.
  FuzzInputPtr mutateOrGenerate(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed);
  /// Remembers the input whose source goes to libFuzzer next, which will pass it back for the test.
  void handOut(FuzzInputPtr candidate) { last = std::move(candidate); }

  Mutator mutator;
  /// Makes every source a text, for a corpus that libFuzzer itself writes.
  bool printsAll = false;
  /// Called with the source from which the next module is about to be made.
  std::function<void(llvm::StringRef)> onSource = [](llvm::StringRef) {};

private:
  void renewContextIfDue();
  FuzzInputPtr adopt(mlir::OwningOpRef<mlir::ModuleOp> module, bool isMutant) const;
  mlir::OwningOpRef<mlir::ModuleOp> moduleOf(llvm::StringRef source) const;
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text) const;

  const ContextFactory &contexts;
  const Generator &generator;
  /// Null if there are none.
  const Examples *examples;
  std::shared_ptr<mlir::MLIRContext> context;
  std::optional<ExampleModules> exampleModules;
  uint64_t modulesInContext = 0;
  FuzzInputPtr last;
  /// The corpus entry at the start of libFuzzer's current chain of mutations, and its module.
  std::string ancestorSource;
  FuzzInputPtr ancestor;
};

} // namespace assay
