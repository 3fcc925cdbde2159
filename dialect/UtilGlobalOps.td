// Globals and the ops that access them.

include "dialect/UtilBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Util_GlobalOp : Util_Op<"global", [Symbol]> {
  let summary = "A variable that keeps its value between calls";
  let arguments = (ins
    OptionalAttr<StrAttr>:$sym_visibility,
    SymbolNameAttr:$sym_name,
    TypeAttr:$type,
    UnitAttr:$is_mutable,
    OptionalAttr<TypedAttrInterface>:$initial_value,
    OptionalAttr<Util_InliningPolicyAttr>:$inlining_policy);
  let assemblyFormat = [{
    custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name attr-dict
    custom<TypeAndValue>($type, $initial_value)
  }];
  let builders = [
    OpBuilder<(ins "::llvm::StringRef":$name, "bool":$isMutable, "::mlir::Type":$type,
                   CArg<"::mlir::TypedAttr", "{}">:$initialValue), [{
      build($_builder, $_state, /*sym_visibility=*/nullptr, name, type, isMutable, initialValue,
            /*inlining_policy=*/nullptr);
    }]>
  ];
  let hasVerifier = 1;
}

def Util_GlobalLoadOp : Util_Op<"global.load", [
  DeclareOpInterfaceMethods<ConditionallySpeculatable>,
  DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
  DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>,
  DeclareOpInterfaceMethods<SymbolUserOpInterface>
]> {
  let summary = "Reads a global; with `immutable`, the read has no effect and may move";
  let arguments = (ins FlatSymbolRefAttr:$global, UnitAttr:$is_immutable);
  let results = (outs AnyType:$result);
  let assemblyFormat = "(`immutable` $is_immutable^)? $global attr-dict `:` type($result)";
  let builders = [
    OpBuilder<(ins "GlobalOp":$global, CArg<"bool", "false">:$isImmutable), [{
      build($_builder, $_state, global.getType(), global.getSymName(), isImmutable);
    }]>
  ];
}

def Util_GlobalStoreOp : Util_Op<"global.store", [
  DeclareOpInterfaceMethods<SymbolUserOpInterface>
]> {
  let summary = "Writes a global";
  let arguments = (ins AnyType:$value, FlatSymbolRefAttr:$global);
  let assemblyFormat = "$value `,` $global attr-dict `:` type($value)";
  let builders = [
    OpBuilder<(ins "::mlir::Value":$value, "GlobalOp":$global), [{
      build($_builder, $_state, value, global.getSymName());
    }]>
  ];
  let hasCanonicalizeMethod = 1;
}

def Util_GlobalAddressOp : Util_Op<"global.address", [
  Pure,
  DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>,
  DeclareOpInterfaceMethods<SymbolUserOpInterface>
]> {
  let summary = "Returns a pointer to a global";
  let arguments = (ins FlatSymbolRefAttr:$global, UnitAttr:$is_immutable);
  let results = (outs Util_PtrType:$result);
  let assemblyFormat = [{
    (`immutable` $is_immutable^)? $global attr-dict `:` qualified(type($result))
  }];
  let builders = [
    OpBuilder<(ins "GlobalOp":$global, CArg<"bool", "false">:$isImmutable), [{
      build($_builder, $_state, PtrType::get(global.getType()), global.getSymName(), isImmutable);
    }]>
  ];
}

def Util_GlobalLoadIndirectOp : Util_Op<"global.load.indirect"> {
  let summary = "Reads a global through a pointer";
  let arguments = (ins Util_PtrType:$pointer, UnitAttr:$is_immutable);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    (`immutable` $is_immutable^)? $pointer attr-dict
    `:` qualified(type($pointer)) `->` type($result)
  }];
  let builders = [
    OpBuilder<(ins "::mlir::Value":$pointer, CArg<"bool", "false">:$isImmutable), [{
      build($_builder, $_state, ::llvm::cast<PtrType>(pointer.getType()).getPointee(), pointer,
            isImmutable);
    }]>
  ];
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}

def Util_GlobalStoreIndirectOp : Util_Op<"global.store.indirect"> {
  let summary = "Writes a global through a pointer";
  let arguments = (ins AnyType:$value, Util_PtrType:$pointer);
  let assemblyFormat = [{
    $value `,` $pointer attr-dict `:` type($value) `->` qualified(type($pointer))
  }];
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}
