#pragma once

#include "fuzz/mutate/Mutator.h"
#include "harness/input/Contexts.h"

#include <random>

namespace assay {

/// A source is the text of a module, or else bytes of which the generator makes one.
bool isText(llvm::StringRef source);

/// A module to test, with the source that stands for it in libFuzzer.
struct Candidate {
  /// Printing costs more than generating, and few modules are ever read.
  const std::string &text() const;

  /// First, so that it outlives the module.
  std::shared_ptr<mlir::MLIRContext> context;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string source;
  bool isMutant = false;
  mutable std::string printed = {};
};
using CandidatePtr = std::shared_ptr<const Candidate>;

/// Makes the modules that libFuzzer tests: some new, and some from those that it has kept. It moves
/// on to a new context now and then, since a context never frees what it has uniqued.
class Breeder {
public:
  /// Both must outlive it.
  Breeder(const ContextFactory &contexts, const Generator &generator)
      : mutator(generator), contexts(contexts), generator(generator) {}

  CandidatePtr generate(llvm::ArrayRef<uint8_t> bytes);
  CandidatePtr generate(uint64_t seed);
  /// Null if it is not one valid module. The text that was handed out last is not parsed again.
  CandidatePtr read(llvm::StringRef text);
  /// A mutant of `parent`, crossed with `mate` unless that is empty, or else a new module.
  CandidatePtr breed(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed);
  /// libFuzzer is about to get its source, and will bring that back.
  void handOut(CandidatePtr candidate) { last = std::move(candidate); }

  Mutator mutator;
  /// Makes every source text, for a corpus that libFuzzer itself writes.
  bool printsAll = false;
  /// Hears of the bytes or the text that the next module is made from.
  std::function<void(llvm::StringRef)> onSource = [](llvm::StringRef) {};

private:
  void renewContextIfDue();
  CandidatePtr adopt(mlir::OwningOpRef<mlir::ModuleOp> module, bool isMutant) const;
  mlir::OwningOpRef<mlir::ModuleOp> revive(llvm::StringRef source) const;
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text) const;

  const ContextFactory &contexts;
  const Generator &generator;
  std::shared_ptr<mlir::MLIRContext> context;
  uint64_t modulesInContext = 0;
  CandidatePtr last;
  /// The kept input from which libFuzzer's present row of mutations started, and that parsed.
  std::string ancestorSource;
  CandidatePtr ancestor;
};

} // namespace assay
