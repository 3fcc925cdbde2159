// Structured control flow for rules to build with.
#pragma once

#include "interpreter/semantics/IntegerRules.h"
#include "interpreter/semantics/Positions.h"

namespace assay {

struct LoopBounds {
  core::Reg lower;
  core::Reg upper;
  core::Reg step;
  Signedness signedness = Signedness::Signed;
};

/// Ends the current block by going on to the next iteration.
using NextIteration = llvm::function_ref<void()>;

/// A loop of the program, with its undefined behaviour. `body` must end with a terminator.
void countedLoop(core::Builder &b, const LoopBounds &bounds,
                 llvm::function_ref<void(core::Reg counter, NextIteration)> body);
/// Such loops inside each other, the first outermost.
void nestedLoops(core::Builder &b, llvm::ArrayRef<LoopBounds> bounds,
                 llvm::function_ref<void(llvm::ArrayRef<core::Reg> counters, NextIteration)> body);

/// Runs `body` on each index of a shape, in row-major order. It emits `body` once.
void forEachIndex(core::Builder &b, llvm::ArrayRef<core::Reg> sizes,
                  llvm::function_ref<void(llvm::ArrayRef<core::Reg> indices)> body);

/// Undefined if the condition is poison.
void runIf(core::Builder &b, core::Reg condition, llvm::function_ref<void()> body);
/// `compute()` where the condition holds, without running it elsewhere.
core::Reg computeIf(core::Builder &b, core::Reg condition, llvm::function_ref<core::Reg()> compute,
                    core::Reg otherwise);

} // namespace assay
