// The options that several passes take.
#ifndef ASSAY_PASSES_OPTIONS_TD
#define ASSAY_PASSES_OPTIONS_TD

include "mlir/Pass/PassBase.td"

def CountsOption : Option<"printCounts", "counts", "bool", "false",
                          "Print how often each rewrite fired, on standard error">;

def IndexWidthOption
    : Option<"indexWidth", "index-width", "::assay::IndexWidth", "::assay::IndexWidth::Bits64",
             "The width of `index` on the target", [{::llvm::cl::values(
               clEnumValN(::assay::IndexWidth::Bits32, "32", "32 bits"),
               clEnumValN(::assay::IndexWidth::Bits64, "64", "64 bits"))}]>;

def ClosedWorldOption : Option<"closedWorld", "closed-world", "bool", "false",
                               "Assume that the outside never writes a public global">;

def UninitializedOption
    : Option<"valueless", "uninitialized", "::assay::ValuelessGlobals",
             "::assay::ValuelessGlobals::Zero", "What a `util.global` without a value starts with",
             [{::llvm::cl::values(
               clEnumValN(::assay::ValuelessGlobals::Zero, "zero", "Zero"),
               clEnumValN(::assay::ValuelessGlobals::Undefined, "undefined", "Any value"))}]>;

#endif // ASSAY_PASSES_OPTIONS_TD
