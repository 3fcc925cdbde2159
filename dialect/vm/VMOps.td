// The part of IREE's vm dialect that holds integer code: modules, functions, globals, arithmetic,
// branches and calls.

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def VM_Dialect : Dialect {
  let name = "vm";
  let cppNamespace = "::assay::vm";
  let summary = "Integer code for IREE's virtual machine";
  let description = [{
    A subset of IREE's dialect of the same name. Other ops, types and attributes with its prefix are
    kept as opaque.
  }];
  let hasConstantMaterializer = 1;
  let extraClassDeclaration = [{
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser,
                                     ::mlir::Type type) const override;
  }];
}

class VM_Op<string mnemonic, list<Trait> traits = []> : Op<VM_Dialect, mnemonic, traits>;

// Modules and functions.

def VM_ModuleOp : VM_Op<"module", [
  IsolatedFromAbove, SingleBlockImplicitTerminator<"ModuleTerminatorOp">, Symbol, SymbolTable
]> {
  let arguments = (ins OptionalAttr<StrAttr>:$sym_visibility, SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "custom<Visibility>($sym_visibility) $sym_name attr-dict-with-keyword $body";
}

def VM_ModuleTerminatorOp : VM_Op<"module_terminator", [HasParent<"ModuleOp">, Terminator]> {
  let assemblyFormat = "attr-dict";
}

class VM_FunctionOp<string mnemonic, dag moreArguments = (ins)>
    : VM_Op<mnemonic, [FunctionOpInterface, HasParent<"ModuleOp">, IsolatedFromAbove]> {
  let arguments = !con((ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs), moreArguments);
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{
    ::mlir::Region *getCallableRegion() { return isExternal() ? nullptr : &getBody(); }
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() { return getFunctionType().getResults(); }
    /// In this dialect, a public function may have no body.
    bool isDeclaration() { return false; }
  }];
  let hasCustomAssemblyFormat = 1;
}

def VM_FuncOp : VM_FunctionOp<"func">;

def VM_ImportOp : VM_FunctionOp<"import", (ins UnitAttr:$is_optional)> {
  let summary = "A function of another module";
  let hasVerifier = 1;
}

def VM_ExportOp : VM_Op<"export", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Lets other modules call a function";
  let arguments = (ins FlatSymbolRefAttr:$function_ref, StrAttr:$export_name);
  let assemblyFormat = [{
    $function_ref `` custom<ExportName>(ref($function_ref), $export_name) attr-dict-with-keyword
  }];
}

def VM_InitializerOp : VM_Op<"initializer", [HasParent<"ModuleOp">, IsolatedFromAbove]> {
  let summary = "Code that runs once at start-up, in module order";
  let arguments = (ins OptionalAttr<TypeAttrOf<FunctionType>>:$function_type);
  let regions = (region MinSizedRegion<1>:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
  let hasVerifier = 1;
}

// Control flow.

def VM_CallOp : VM_Op<"call", [CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let arguments = (ins
    FlatSymbolRefAttr:$callee,
    Variadic<AnyType>:$operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)";
  let extraClassDeclaration = [{
    ::mlir::CallInterfaceCallable getCallableForCallee() { return getCalleeAttr(); }
    void setCalleeFromCallable(::mlir::CallInterfaceCallable callee) {
      setCalleeAttr(::llvm::cast<::mlir::FlatSymbolRefAttr>(
          ::llvm::cast<::mlir::SymbolRefAttr>(callee)));
    }
    ::mlir::OperandRange getArgOperands() { return getOperands(); }
    ::mlir::MutableOperandRange getArgOperandsMutable() { return getOperandsMutable(); }
  }];
}

// As in IREE, the operands need not match the function's results.
def VM_ReturnOp : VM_Op<"return", [
  ParentOneOf<["FuncOp", "InitializerOp"]>, Pure, ReturnLike, Terminator
]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def VM_FailOp : VM_Op<"fail", [Terminator]> {
  let summary = "Fails the call with a status";
  let arguments = (ins I32:$status, OptionalAttr<StrAttr>:$message);
  let assemblyFormat = "$status (`,` $message^)? attr-dict";
}

def VM_BranchOp : VM_Op<"br", [DeclareOpInterfaceMethods<BranchOpInterface>, Pure, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}

def VM_CondBranchOp : VM_Op<"cond_br", [
  AttrSizedOperandSegments,
  DeclareOpInterfaceMethods<BranchOpInterface, ["getSuccessorForOperands"]>,
  Pure, Terminator
]> {
  let summary = "Takes the first edge unless the condition is zero";
  let arguments = (ins
    I32:$condition, Variadic<AnyType>:$trueDestOperands, Variadic<AnyType>:$falseDestOperands);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition `,` $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
}

// Constants and globals.

class VM_NamingOp<string mnemonic, code name, list<Trait> traits = [], code more = "">
    : VM_Op<mnemonic, traits # [DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let extraClassDefinition = [{
    void $cppClass::getAsmResultNames(::mlir::OpAsmSetValueNameFn setName) {
      setName(getResult(), }] # name # [{);
    }
  }] # more;
}

multiclass VM_StateOps<string t, I type, Attr value> {
  def ConstOp : VM_NamingOp<"const." # t, "nameOfConstant(getValueAttr())", [ConstantLike, Pure], [{
    ::mlir::OpFoldResult $cppClass::fold(FoldAdaptor) { return getValueAttr(); }
  }]> {
    let arguments = (ins value:$value);
    let results = (outs type:$result);
    let assemblyFormat = "$value attr-dict";
    let hasFolder = 1;
  }

  def ZeroOp : VM_NamingOp<"const." # t # ".zero", "\"zero\"", [ConstantLike, Pure], [{
    ::mlir::OpFoldResult $cppClass::fold(FoldAdaptor) { return ::mlir::IntegerAttr::get(getType(), 0); }
  }]> {
    let results = (outs type:$result);
    let assemblyFormat = "attr-dict";
    let hasFolder = 1;
  }

  def GlobalOp : VM_Op<"global." # t, [
    HasParent<"ModuleOp">, Symbol,
    PredOpTrait<"the global holds an " # t, CPred<[{
      getType().isSignlessInteger(}] # type.bitwidth # [{) &&
      (!getInitialValueAttr() || getInitialValueAttr().getType() == getType())}]>>
  ]> {
    let arguments = (ins
      OptionalAttr<StrAttr>:$sym_visibility,
      SymbolNameAttr:$sym_name,
      TypeAttr:$type,
      UnitAttr:$is_mutable,
      OptionalAttr<TypedAttrInterface>:$initial_value);
    let assemblyFormat = [{
      custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name attr-dict
      custom<TypeAndValue>($type, $initial_value)
    }];
  }

  defvar verifiesGlobal = [{
    ::llvm::LogicalResult $cppClass::verifySymbolUses(::mlir::SymbolTableCollection &symbols) {
      return verifyAccess(*this, getGlobalAttr(), "vm.global.}] # t # [{", symbols);
    }
  }];

  def LoadOp : VM_NamingOp<"global.load." # t, "getGlobal()", [
    DeclareOpInterfaceMethods<SymbolUserOpInterface>, MemoryEffects<[MemRead]>
  ], verifiesGlobal> {
    let arguments = (ins FlatSymbolRefAttr:$global, UnitAttr:$is_immutable);
    let results = (outs type:$result);
    let assemblyFormat = "(`immutable` $is_immutable^)? $global attr-dict `:` type($result)";
  }

  def StoreOp : VM_Op<"global.store." # t, [
    DeclareOpInterfaceMethods<SymbolUserOpInterface>, MemoryEffects<[MemWrite]>
  ]> {
    let arguments = (ins type:$value, FlatSymbolRefAttr:$global);
    let assemblyFormat = "$value `,` $global attr-dict `:` type($value)";
    let extraClassDefinition = verifiesGlobal;
  }
}

defm VM_I32 : VM_StateOps<"i32", I32, I32Attr>;
defm VM_I64 : VM_StateOps<"i64", I64, I64Attr>;
