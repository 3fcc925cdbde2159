// The util dialect, with its types and attributes.

#ifndef ASSAY_DIALECT_UTILBASE_TD
#define ASSAY_DIALECT_UTILBASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"

def Util_Dialect : Dialect {
  let name = "util";
  let cppNamespace = "::assay::util";
  let summary = "Globals, initializers and functions, as in IREE's util dialect";
  let description = [{
    A subset of IREE's dialect of the same name. Ops, types and attributes outside the subset
    are kept as opaque.
  }];
  // Inlining a function of several blocks turns its returns into branches.
  let dependentDialects = ["::mlir::cf::ControlFlowDialect"];
  let extraClassDeclaration = [{
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser,
                                     ::mlir::Type type) const override;
    void printAttribute(::mlir::Attribute attr, ::mlir::DialectAsmPrinter &printer) const override;
    ::mlir::Type parseType(::mlir::DialectAsmParser &parser) const override;
    void printType(::mlir::Type type, ::mlir::DialectAsmPrinter &printer) const override;
  }];
}

class Util_Op<string mnemonic, list<Trait> traits = []> : Op<Util_Dialect, mnemonic, traits>;

def Util_PtrType : TypeDef<Util_Dialect, "Ptr"> {
  let mnemonic = "ptr";
  let summary = "pointer to a global";
  let parameters = (ins "::mlir::Type":$pointee);
  let assemblyFormat = "`<` $pointee `>`";
  let builders = [
    TypeBuilderWithInferredContext<(ins "::mlir::Type":$pointee), [{
      return $_get(pointee.getContext(), pointee);
    }]>
  ];
}

def Util_BufferType : OpaqueType<"util", "buffer", "!util.buffer">;

def Util_UninitializedAttr : AttrDef<Util_Dialect, "Uninitialized", [TypedAttrInterface]> {
  let mnemonic = "uninitialized";
  let summary = "an initial value that permits arbitrary contents";
  let parameters = (ins AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "";
  let builders = [
    AttrBuilderWithInferredContext<(ins "::mlir::Type":$type), [{
      return $_get(type.getContext(), type);
    }]>
  ];
}

def Util_InlineNeverAttr : AttrDef<Util_Dialect, "InlineNever"> {
  let mnemonic = "inline.never";
  let summary = "#util.inline.never";
}

def Util_InlineAlwaysAttr : AttrDef<Util_Dialect, "InlineAlways"> {
  let mnemonic = "inline.always";
  let summary = "#util.inline.always";
}

def Util_InliningPolicyAttr : AnyAttrOf<[
  Util_InlineNeverAttr,
  Util_InlineAlwaysAttr,
  Attr<CPred<"::llvm::isa<::mlir::OpaqueAttr>($_self)">, "an opaque attribute">
]>;

#endif // ASSAY_DIALECT_UTILBASE_TD
