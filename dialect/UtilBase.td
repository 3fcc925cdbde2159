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
    The ops of IREE's dialect of the same name. Other ops, types and attributes with its prefix are
    kept as opaque.
  }];
  // Inlining makes branches, and folding makes constants and poison.
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::ub::UBDialect"
  ];
  let hasConstantMaterializer = 1;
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

def Util_BufferType : TypeDef<Util_Dialect, "Buffer"> {
  let mnemonic = "buffer";
  let summary = "reference to bytes";
}

def Util_ObjectType : TypeDef<Util_Dialect, "Object"> {
  let mnemonic = "object";
  let summary = "reference to an object of any type";
}

def Util_VariantType : TypeDef<Util_Dialect, "Variant"> {
  let mnemonic = "variant";
  let summary = "value of any type, which a list spells `?`";
}

def Util_ListType : TypeDef<Util_Dialect, "List"> {
  let mnemonic = "list";
  let summary = "reference to a list";
  let parameters = (ins "::mlir::Type":$elementType);
  let hasCustomAssemblyFormat = 1;
}

def Util_Scalar : AnyTypeOf<[Index, AnyInteger, AnyFloat, AnyComplex]>;

def Util_IntAssumptionAttr : AttrDef<Util_Dialect, "IntAssumption"> {
  let mnemonic = "int.assumption";
  let summary = "bounds and a divisor of an unsigned integer";
  let parameters = (ins
    OptionalParameter<"std::optional<uint64_t>">:$umin,
    OptionalParameter<"std::optional<uint64_t>">:$umax,
    OptionalParameter<"std::optional<uint64_t>">:$udiv);
  let assemblyFormat = "`<` struct(params) `>`";
}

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
