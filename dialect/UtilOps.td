// Every op of the util dialect. An op that declares no effects has unknown ones, so passes
// neither drop it nor move anything across it.

include "dialect/UtilFunctionOps.td"
include "dialect/UtilGlobalOps.td"

// Ops that make or hide a value.

def Util_OptimizationBarrierOp : Util_Op<"optimization_barrier"> {
  let summary = "Returns its operands; passes must not look through it";
  let arguments = (ins Variadic<AnyType>:$operands);
  let results = (outs Variadic<AnyType>:$results);
  let builders = [
    OpBuilder<(ins "::mlir::ValueRange":$operands), [{
      $_state.addOperands(operands);
      $_state.addTypes(operands.getTypes());
    }]>
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Util_UnfoldableConstantOp : Util_Op<"unfoldable_constant"> {
  let summary = "Returns its value; passes must not look through it";
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict custom<ValueAndType>($value, type($result))";
  let builders = [
    OpBuilder<(ins "::mlir::TypedAttr":$value), [{
      build($_builder, $_state, value.getType(), value);
    }]>
  ];
  let hasVerifier = 1;
}

// Not ConstantLike: folders merge constants by value, which would lose the other attributes.
def Util_BufferConstantOp : Util_Op<"buffer.constant", [Pure]> {
  let summary = "A read-only buffer";
  let arguments = (ins
    OptionalAttr<StrAttr>:$name,
    AnyAttr:$value,
    OptionalAttr<IndexAttr>:$alignment,
    OptionalAttr<StrAttr>:$mime_type);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "($name^)? attr-dict `:` type($result) `=` $value";
}

def Util_StringFormatOp : Util_Op<"string.format", [Pure]> {
  let summary = "Formats its operands into a new buffer";
  let arguments = (ins StrAttr:$format, Variadic<AnyType>:$args);
  let results = (outs Util_BufferType:$result);
  let assemblyFormat = "$format `(` $args `)` attr-dict `:` functional-type($args, $result)";
}
