// Functions, initializers, and the ops that enter and leave them.

include "dialect/UtilBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Util_TiesAttr : TypedArrayAttrBase<IndexAttr, "array of operand positions">;

class Util_BodyOp<string mnemonic, list<Trait> traits = []>
    : Util_Op<mnemonic, traits # [AffineScope, AutomaticAllocationScope, IsolatedFromAbove]> {
  let skipDefaultBuilders = 1;
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

// Not a callable, and so not a FunctionOpInterface either: MLIR's dataflow analyses take a
// callable that has neither a name nor a caller for dead code, and `sccp` would then ignore the
// arguments that an initializer passes to a private function.
def Util_InitializerOp : Util_BodyOp<"initializer"> {
  let summary = "Code that runs once at start-up, in module order";
  let arguments = (ins
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region MinSizedRegion<1>:$body);
  let builders = [OpBuilder<(ins)>];
  let extraClassDeclaration = [{
    /// A new initializer has no block, like a new function.
    ::mlir::Block *addEntryBlock() { return &getBody().emplaceBlock(); }
  }];
  let hasCanonicalizeMethod = 1;
}

def Util_FuncOp : Util_BodyOp<"func", [FunctionOpInterface]> {
  let summary = "A function; without a body, an external one";
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<Util_TiesAttr>:$tied_operands,
    OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    OptionalAttr<Util_InliningPolicyAttr>:$inlining_policy);
  let regions = (region AnyRegion:$body);
  let builders = [OpBuilder<(ins "::llvm::StringRef":$name, "::mlir::FunctionType":$type)>];
  let extraClassDeclaration = [{
    ::mlir::Region *getCallableRegion() { return isExternal() ? nullptr : &getBody(); }
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() { return getFunctionType().getResults(); }
    bool isDeclaration() { return isExternal(); }
  }];
}

def Util_CallOp : Util_Op<"call", [
  CallOpInterface,
  DeclareOpInterfaceMethods<SymbolUserOpInterface>
]> {
  let summary = "Calls a `util.func`";
  let arguments = (ins
    FlatSymbolRefAttr:$callee,
    Variadic<AnyType>:$operands,
    OptionalAttr<Util_TiesAttr>:$tied_operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let builders = [
    OpBuilder<(ins "FuncOp":$callee, CArg<"::mlir::ValueRange", "{}">:$operands), [{
      build($_builder, $_state, callee.getResultTypes(), callee.getSymName(), operands,
            callee.getTiedOperandsAttr(), /*arg_attrs=*/nullptr, /*res_attrs=*/nullptr);
    }]>
  ];
  let extraClassDeclaration = [{
    ::mlir::CallInterfaceCallable getCallableForCallee() { return getCalleeAttr(); }
    void setCalleeFromCallable(::mlir::CallInterfaceCallable callee) {
      setCalleeAttr(::llvm::cast<::mlir::FlatSymbolRefAttr>(
          ::llvm::cast<::mlir::SymbolRefAttr>(callee)));
    }
    ::mlir::OperandRange getArgOperands() { return getOperands(); }
    ::mlir::MutableOperandRange getArgOperandsMutable() { return getOperandsMutable(); }
  }];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Util_ReturnOp : Util_Op<"return", [
  ParentOneOf<["FuncOp", "InitializerOp", "HoistableConversionOp"]>, Pure, ReturnLike, Terminator
]> {
  let summary = "Leaves a function, an initializer or a conversion";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
  let hasVerifier = 1;
}

class Util_UnreachableOpBase<string mnemonic, list<Trait> traits = []> : Util_Op<mnemonic, traits> {
  let arguments = (ins OptionalAttr<StrAttr>:$message);
  let assemblyFormat = "`` custom<Message>($message) attr-dict";
  let builders = [
    OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::StringAttr()); }]>,
    OpBuilder<(ins "::llvm::StringRef":$message), [{
      build($_builder, $_state, $_builder.getStringAttr(message));
    }]>
  ];
}

def Util_UnreachableOp : Util_UnreachableOpBase<"unreachable", [Terminator]> {
  let summary = "Ends a block that is undefined behaviour to reach";
}

def Util_ScfUnreachableOp : Util_UnreachableOpBase<"scf.unreachable"> {
  let summary = "`util.unreachable` for regions that must end in their own terminator";
  let hasCanonicalizeMethod = 1;
}
